package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any bytes give a result or an {@link AssetException} of one line. A build replays the seeds; with JAZZER_FUZZ=1 in
 * the environment, the one test that is selected fuzzes.
 */
class ParserFuzzTest {
    static Stream<byte[]> ilbmSeeds() throws IOException {
        return Stream.of(
                Samples.resource("version1/base.iff"),
                Samples.form("ILBM", Samples.bmhd(4, 3, 1, 3, 0, 0), "BODY e000 a000 e000"),
                Samples.form("ILBM", Samples.bmhd(9, 1, 6, 1, 1, 0), "CAMG 00000800", "BODY f3aa"),
                Samples.form("PBM ", Samples.bmhd(2, 1, 8, 2, 0, 0), "CMAP 102030", "BODY 0001"));
    }

    static Stream<byte[]> pngSeeds() throws IOException {
        return Stream.of(
                Samples.resource("version1/hook.png"),
                Samples.png(2, 1, 2, 0, "00 60", "tRNS 0002"),
                Samples.png(1, 1, 8, 2, "00 010203", "tRNS 000100020003"),
                Samples.png(1, 2, 16, 6, "01 0001000200037fff 04 5555555555558000"));
    }

    static Stream<byte[]> animationSeeds() throws IOException {
        return Stream.<byte[]>of(Samples.resource("version1/crane.json"));
    }

    @MethodSource("ilbmSeeds")
    @FuzzTest(maxDuration = "60s")
    void ilbm(byte[] data) {
        picture(data);
    }

    @MethodSource("pngSeeds")
    @FuzzTest(maxDuration = "60s")
    void png(byte[] data) {
        picture(Samples.withChecksums(data.clone()));
    }

    @MethodSource("animationSeeds")
    @FuzzTest(maxDuration = "60s")
    void animation(byte[] data) {
        try {
            AnimationFile file = AnimationReader.read(data, name -> IndexedImage.parse(new int[] {0}, "0"));
            if (file.hasFigure()) {
                assertThat(file.figure().limbs())
                        .filteredOn(limb -> limb.hinge() == null)
                        .hasSize(1);
            }
        } catch (AssetException e) {
            assertThat(e.getMessage()).hasLineCount(1);
        }
    }

    private static void picture(byte[] data) {
        IndexedImage image;
        try {
            image = Pictures.decode(data);
        } catch (AssetException e) {
            assertThat(e.getMessage()).hasLineCount(1);
            return;
        }
        assertThat(image.toArgb().length).isEqualTo(image.width() * image.height());
    }
}
