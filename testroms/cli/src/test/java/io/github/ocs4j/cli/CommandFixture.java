package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command on files in a temporary folder. */
abstract class CommandFixture {
    @TempDir
    Path folder;

    String out;
    String err;

    /** Returns the exit code. An argument that starts with ./ is a path in the folder, which the output leaves out. */
    int ocs4j(String... args) {
        ByteArrayOutputStream stdout = new ByteArrayOutputStream();
        ByteArrayOutputStream stderr = new ByteArrayOutputStream();
        int status = Main.run(
                Arrays.stream(args)
                        .map(arg -> arg.startsWith("./")
                                ? folder.resolve(arg.substring(2)).toString()
                                : arg)
                        .toArray(String[]::new),
                new PrintStream(stdout, true, UTF_8),
                new PrintStream(stderr, true, UTF_8));
        out = relative(stdout);
        err = relative(stderr);
        return status;
    }

    private String relative(ByteArrayOutputStream output) {
        String separator = folder.getFileSystem().getSeparator();
        return output.toString(UTF_8).replace(folder + separator, "").replace(System.lineSeparator(), "\n");
    }

    Path file(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    void text(String name, String content) throws IOException {
        file(name, content.getBytes(UTF_8));
    }

    String[] list(String subfolder) {
        return folder.resolve(subfolder).toFile().list();
    }

    int background(String dump) {
        return Picture.read(folder.resolve(dump)).pixel(300, 200);
    }

    static byte[] chip(int colour) {
        return chip(0x1000, colour);
    }

    /** Returns a chip RAM image that is black down to line 100, and of one colour below. */
    static byte[] chip(int address, int colour) {
        CopperList list = CopperList.builder()
                .move(Register.COLOR00, 0)
                .waitFor(100, 0)
                .move(Register.COLOR00, colour)
                .build();
        ByteBuffer image = ByteBuffer.allocate(address + list.size()).position(address);
        Arrays.stream(list.words()).forEach(word -> image.putChar((char) word));
        return image.array();
    }

    /** Returns a ROM that sets the background, sends "A" to the serial port and waits. */
    static byte[] rom(int colour) {
        return rom(String.format("33FC%04X00DFF180 33FC014100DFF030 60FE", colour));
    }

    static byte[] rom(String code) {
        return Arrays.copyOf(hex("1111 4EF9 00FC0008" + code), 256 << 10);
    }

    /** Returns an executable of four bytes of code, which have the symbol "boom". */
    static byte[] executable(String code) {
        return hex("000003F3 00000000 00000001 00000000 00000000 00000001 000003E9 00000001" + code
                + "000003F0 00000001 626F6F6D 00000000 00000000 000003F2");
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    static byte[] gzip(byte[] data) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream packer = new GZIPOutputStream(packed)) {
            packer.write(data);
        }
        return packed.toByteArray();
    }
}
