package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.regression.Picture;
import java.nio.file.Path;

/** Holds the manual's pictures to the code that draws them. With {@code -Docs4j.repaint=true} it writes them. */
public final class ManualPictures {
    static final Path DOCS = Path.of(System.getProperty("ocs4j.root"), "docs");

    private ManualPictures() {}

    /** Fails unless a file, named from docs/, holds the picture. */
    public static void assertShows(String name, Picture picture) {
        Path file = DOCS.resolve(name);
        if (Boolean.getBoolean("ocs4j.repaint")) {
            picture.write(file);
        }
        assertThat(Picture.read(file))
                .withFailMessage("docs/%s is stale: run this test with -Docs4j.repaint=true, and look at it", name)
                .isEqualTo(picture);
    }

    /** Doubles a dump's lines, which makes its pixels about square. */
    public static Picture onAMonitor(Picture dump) {
        return Picture.weave(dump, dump);
    }
}
