package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import io.github.ocs4j.assets.AnimationFile;
import io.github.ocs4j.assets.Artwork;
import io.github.ocs4j.assets.AssetException;
import io.github.ocs4j.assets.Assets;
import io.github.ocs4j.assets.Flipbook;
import io.github.ocs4j.assets.Fonts;
import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.assets.Sounds;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.regression.Input;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Scenario;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One catch serves for a bad file, whichever module reads it. */
class BadFileTest {
    /** An empty file, and files that begin as a known kind and go on wrongly. */
    private static final List<byte[]> BAD = Stream.concat(
                    Stream.of(""),
                    Stream.of(
                                    "\0\0\3\363",
                                    "DOS\0",
                                    "UAE-1ADF",
                                    "PK\3\4",
                                    "DMS!",
                                    "\40\0-lh5-",
                                    "\37\213",
                                    "FORM\0\0\1\0ILBM",
                                    "\211PNG\r\n\32\n",
                                    "GIF89a",
                                    "RIFF\0\1\0\0WAVE",
                                    "{")
                            .map(start -> start + "?".repeat(101)))
            .map(text -> text.getBytes(StandardCharsets.ISO_8859_1))
            .toList();

    @TempDir
    Path folder;

    static Stream<Named<Consumer<byte[]>>> readersOfBytes() {
        return Stream.of(
                named("ROM", bytes -> Machine.builder().rom(bytes)),
                named("extension ROM", bytes -> Machine.builder().extensionRom(bytes)),
                named("executable", bytes -> Machine.builder().executable(bytes)),
                named("archive to run", bytes -> Machine.builder().archive(bytes)),
                named("archive", Archive::unpack),
                named("disk", Disk::new),
                named("machine's snapshot", Machine::load),
                named("chipset's snapshot", Chipset::load),
                named("picture", bytes -> Assets.decode(bytes, Pictures::decode)),
                named("true colour", bytes -> Assets.decode(bytes, Pictures::decodeTrueColour)),
                named("artwork", bytes -> Assets.decode(bytes, Artwork::decode)),
                named("flipbook", bytes -> Assets.decode(bytes, Flipbook::decode)),
                named("font", bytes -> Assets.decode(bytes, Fonts::decode)),
                named("sound", bytes -> Assets.decode(bytes, Sounds::decodeChannels)));
    }

    static Stream<Named<Consumer<Path>>> readersOfPaths() {
        return Stream.of(
                named("reference", Picture::read),
                named("scenario", file -> Scenario.of(file).start()),
                named("disk to insert", file -> Input.insertDisk(0, file)),
                named("picture", file -> Assets.read(file, Pictures::read)),
                named("palette", file -> Assets.read(file, Ilbm::readColours)),
                named("artwork", file -> Assets.read(file, Artwork::read)),
                named("flipbook", file -> Assets.read(file, Flipbook::read)),
                named("font", file -> Assets.read(file, Fonts::read)),
                named("sound", file -> Assets.read(file, Sounds::read)),
                named("figure", file -> Assets.read(file, AnimationFile::read)),
                named("a user's own", file -> Assets.read(file, path -> Pictures.decode(Files.readAllBytes(path)))));
    }

    @ParameterizedTest
    @MethodSource("readersOfBytes")
    void badBytesGetOneLine(Consumer<byte[]> reader) {
        assertThat(BAD)
                .allSatisfy(bytes -> assertThatThrownBy(() -> reader.accept(bytes))
                        .isInstanceOf(BadFileException.class)
                        .message()
                        .hasLineCount(1));
    }

    @ParameterizedTest
    @MethodSource("readersOfPaths")
    void badOrMissingFileIsNamedOnce(Consumer<Path> reader) throws IOException {
        Path file = folder.resolve("bad.bin");
        assertThatThrownBy(() -> reader.accept(file))
                .isInstanceOf(BadFileException.class)
                .hasMessage(file + ": no such file");
        for (byte[] bytes : BAD) {
            Files.write(file, bytes);
            assertThatThrownBy(() -> reader.accept(file))
                    .isInstanceOf(BadFileException.class)
                    .message()
                    .containsOnlyOnce(file + ": ");
        }
    }

    @Test
    void goodAssetIsReturnedAndABadOneKeepsItsCheckedException() {
        Path file = folder.resolve("dot.png");
        Picture dot = Picture.ofArgb(3, 1, new int[3]);
        assertThatThrownBy(() -> Pictures.read(file)).isInstanceOf(AssetException.class);
        assertThatThrownBy(() -> Assets.read(file, Pictures::read)).hasCauseInstanceOf(AssetException.class);
        dot.write(file);
        assertThat(Assets.read(file, Pictures::read).width()).isEqualTo(3);
        assertThat(Assets.decode(dot.toPng(), Pictures::decode).width()).isEqualTo(3);
    }
}
