package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.ocs4j.regression.Picture;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputTest extends CommandFixture {
    private static byte[] starting(String signature, int length) {
        return Arrays.copyOf(signature.getBytes(US_ASCII), length);
    }

    static Stream<Arguments> badFiles() throws IOException {
        return Stream.of(
                arguments("empty.chip", new byte[0], "is empty"),
                arguments("short.chip", Arrays.copyOf(chip(0), 100), "truncated"),
                arguments("long.chip", Arrays.copyOf(chip(0), 600_000), "more than the 512 KiB of chip RAM"),
                arguments("cut.chip.gz", Arrays.copyOf(gzip(chip(0)), 30), "gzip data is truncated"),
                arguments("bomb.chip.gz", gzip(new byte[17 << 20]), "unpacks to more than the limit of 16 MiB"),
                arguments(
                        "notes.chip", "Some notes.\n".repeat(500).getBytes(US_ASCII), "is text, not a chip RAM image"),
                arguments(
                        "picture.chip",
                        Picture.ofArgb(1, 1, new int[1]).toPng(),
                        "is a PNG picture, not a chip RAM image"),
                arguments("short.rom", Arrays.copyOf(rom(0), 100_000), "256"),
                arguments("locked.rom", starting("AMIROMTYPE1", (256 << 10) + 11), "encrypted"),
                arguments("program.rom", executable("4E75 0000"), "is a hunk executable, not a ROM"),
                arguments("short.adf", starting("DOS", 5000), "5000"),
                arguments("packed.adf", starting("DMS!", 5000), "DMS archive"),
                arguments("cut.exe", Arrays.copyOf(executable("4E75 0000"), 30), "trunc"),
                arguments("cut.state", starting("OCS4JSNP", 40), "damaged"),
                arguments("cut.iff", starting("FORM\0\0\1\0ILBM", 14), ""),
                arguments("unknown", new byte[9000], "is not a ROM, disk image"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badFiles")
    void aBadFileGetsOneLineAndDoesNotStopTheOthers(String name, byte[] content, String cause) throws IOException {
        file(name, content);
        file("good.chip", chip(0x0F0));

        assertThat(ocs4j("run", "./" + name, "./good.chip", "--frames", "2", "--out", "./o", "--dump", "png,wav"))
                .isEqualTo(2);

        assertThat(err)
                .hasLineCount(1)
                .startsWith("ocs4j: " + name + ": ")
                .contains(cause)
                .doesNotContain("Exception");
        assertThat(list("o")).containsExactlyInAnyOrder("good.png", "good.wav");
    }

    @Test
    void anOversizedFileIsRefusedUnread() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("big.adf").toFile(), "rw")) {
            sparse.setLength(17 << 20);
        }

        assertThat(ocs4j("run", "./big.adf")).isEqualTo(2);
        assertThat(err).isEqualTo("ocs4j: big.adf: is larger than the limit of 16 MiB\n");
    }

    @Test
    void aBadRomIsNamedBesideTheDiskThatNeedsIt() throws IOException {
        file("a.adf", starting("DOS", 901_120));
        file("kick.rom", starting("AMIROMTYPE1", 500));

        assertThat(ocs4j("run", "./a.adf", "--rom", "./kick.rom")).isEqualTo(2);
        assertThat(err).isEqualTo("ocs4j: a.adf: kick.rom: is an encrypted ROM: decrypt it first\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fly | there is no command "fly"
            run | Missing required parameter
            run ./a.chip --fps 3 | Unknown option
            run ./a.chip --frames 0 | --frames: must be from 1
            run ./a.chip --frames many | --frames: "many" is not a whole number
            run ./a.chip --dump png,jpeg | --dump: there is no format "jpeg"
            run ./a.chip --chip 3M | --chip: must be 256k, 512k, 1M or 2M
            run ./a.chip --slow 100k | --slow: slow RAM
            run ./a.chip --copper 000 | keep it from the shell
            run ./a.chip --break write=COLOUR | there is no register or symbol
            run ./a.chip --out ./a.chip | a.chip is a file, not a folder
            run ./missing.chip | missing.chip: no such file
            run ./ | is a folder, not a file
            demo nothing | there is no demo "nothing"
            bench ./a.chip ./a.chip | takes one file
            verify ./a.chip | Missing required option
            verify ./a.chip --refs ./r --shard 3/2 | --shard: must be from 1 to 2
            verify ./a.chip --refs ./r --out ./r --dump png | dumps would replace references
            compare ./a.chip ./a.chip ./a.chip | ./a.chip
            explain ./a.chip --pixel 1 | --pixel: "1" does not have the form X,Y
            explain ./a.chip --pixel 0,285 | a.chip: pixel 0,285 is outside the picture
            """)
    void badUsageGetsOneLine(String line, String cause) throws IOException {
        file("a.chip", chip(0));

        assertThat(ocs4j(line.split(" "))).isEqualTo(2);

        assertThat(err).hasLineCount(1).startsWith("ocs4j: ").contains(cause.replace("./", ""));
        assertThat(out).isEmpty();
    }
}
