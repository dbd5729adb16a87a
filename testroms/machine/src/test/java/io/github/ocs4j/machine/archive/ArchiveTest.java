package io.github.ocs4j.machine.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.hunk.HunkWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With {@code -Docs4j.dms} naming a folder of DMS files of one disk, and its ADF, every packing mode is checked. */
class ArchiveTest {
    private static final int CYLINDER = 11_264;
    private static final byte[] PROGRAM = executable(0x60FE_0000);
    private static final byte[] DISK = disk();

    /** jLHA's -lh5- archive of {@link #text}, with a header of level 2. */
    private static final byte[] LH5 = Base64.getDecoder()
            .decode(
                    "IwAtbGg1LVcAAAC9BAAAgDguayACP0IABQAAZH0EAAF0AAAAOUuOkh/2P9AO5gPT/oT7A5CRBDcBTqoD7qCPKYlG/2AACG29dNlF"
                            + "g3yCAr2Qc0I5XhUPUPG2s3BmzeM4s6TNueNRd1/zo0pmXuEp00W+x68B14D/4DAA");

    private static byte[] text() {
        return ascii(IntStream.range(0, 40)
                .mapToObj(i -> "line " + i * i % 17 + " of a text that repeats\n")
                .collect(Collectors.joining()));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] executable(int code) {
        return new HunkWriter(1).longs(HunkWriter.CODE, 1, code, HunkWriter.END).bytes();
    }

    private static byte[] disk() {
        byte[] adf = Arrays.copyOf(ascii("DOS\0"), 80 * CYLINDER);
        Arrays.fill(adf, 2 * CYLINDER, 3 * CYLINDER, (byte) 7);
        return adf;
    }

    private static byte[] zip(Object... namesAndContents) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(file)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                out.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                out.write((byte[]) namesAndContents[i + 1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** Stores one file under a header of level 0. */
    private static byte[] lha(String name, byte[] contents) {
        ByteBuffer file = ByteBuffer.allocate(25 + name.length() + contents.length);
        file.order(ByteOrder.LITTLE_ENDIAN).putShort((short) (22 + name.length()));
        file.put(ascii("-lh0-")).putInt(contents.length).putInt(contents.length).put(new byte[6]);
        file.put((byte) name.length()).put(ascii(name)).putShort((short) Bytes.crc(contents, 0, contents.length));
        return file.put(1, (byte) Bytes.sum(file.array(), 2, 22 + name.length()))
                .put(contents)
                .array();
    }

    /** Stores cylinder 0 of {@link #DISK}, and gives cylinder 2 as packed data. */
    private static byte[] dms(int mode, byte[] packed) {
        ByteBuffer file = ByteBuffer.allocate(96 + CYLINDER + packed.length).put(ascii("DMS!"));
        file.position(54).putShort((short) Bytes.crc(file.array(), 4, 50));
        cylinder(file, 0, 0, Arrays.copyOf(DISK, CYLINDER));
        return cylinder(file, 2, mode, packed).array();
    }

    private static ByteBuffer cylinder(ByteBuffer file, int number, int mode, byte[] packed) {
        int start = file.position();
        int sum = Bytes.sum(DISK, number * CYLINDER, CYLINDER);
        int crc = Bytes.crc(packed, 0, packed.length);
        for (int word : new int[] {0x5452, number, 0, packed.length, 5, CYLINDER, 0x600 | mode, sum, crc}) {
            file.putShort((short) word);
        }
        byte[] header = new byte[18];
        file.get(start, header);
        return file.putShort((short) Bytes.crc(header, 0, 18)).put(packed);
    }

    private static byte[] simpleDms() {
        return dms(1, HexFormat.of().parseHex("90ff072c00"));
    }

    private static void assertRefused(byte[] archive, String... parts) {
        assertThatThrownBy(() -> Archive.unpack(archive))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void eachFormatGivesThePlainDisk() {
        assertThat(Archive.unpack(zip("readme.txt", text(), "game/Disk.ADF", DISK, "__MACOSX/._Disk.ADF", text())))
                .isEqualTo(DISK);
        assertThat(Archive.unpack(lha("disk", DISK))).isEqualTo(DISK);
        assertThat(Archive.unpack(simpleDms())).isEqualTo(DISK);
        assertThat(Archive.unpack(zip("disk.dms", simpleDms()))).isEqualTo(DISK);
    }

    /** The five bytes of the run, each as a one and its eight bits. */
    @Test
    void dmsUnpacksQuickBeforeItsRuns() {
        assertThat(Archive.unpack(dms(2, HexFormat.of().parseHex("c87fe0f2c800"))))
                .isEqualTo(DISK);
    }

    @Test
    void dmsUnpacksOtherPeoplesFilesInEveryMode() throws IOException {
        String folder = System.getProperty("ocs4j.dms");
        assumeTrue(folder != null, "-Docs4j.dms is not set");
        for (String mode : List.of("none", "simple", "quick", "medium", "deep", "heavy1", "heavy2")) {
            assertThat(Archive.unpack(Files.readAllBytes(Path.of(folder, "test_C1_" + mode + ".dms"))))
                    .isEqualTo(Files.readAllBytes(Path.of(folder, "test_C1.adf")));
        }
    }

    @Test
    void lhaUnpacksHuffmanBlocks() {
        assertThat(Lha.read(LH5).get("t")).isEqualTo(text());
    }

    @Test
    void programIsToldFromItsHelpersAndSeesOnlyItsOwnFolder() throws IOException {
        byte[] other = executable(0);
        Unpacked unpacked = Unpacked.of(zip(
                "a/Game", PROGRAM, "a/libs/x.library", other, "a/Data/level", text(), "c/type", other, "up", text()));
        assertThat(unpacked.content()).isEqualTo(PROGRAM);
        Node folder = unpacked.folder().orElseThrow();
        assertThat(folder.children()).extracting(Node::name).containsExactly("Data", "Game", "libs");
        assertThat(folder.find("data/LEVEL").orElseThrow().contents()).isEqualTo(text());
    }

    @Test
    void archiveWithoutJustOneThingToRunSaysWhatItHolds() {
        assertRefused(zip("1.adf", DISK, "2.adf", DISK), "2 disks", "1.adf", "2.adf");
        assertRefused(zip("one", PROGRAM, "two", PROGRAM), "2 programs");
        assertRefused(LH5, "no disk image and no hunk executable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../game", "a/../../game", "/game", "..\\game", "DH0:game"})
    void nameThatLeadsOutsideIsRefused(String name) {
        assertRefused(zip(name, PROGRAM), "outside");
        assertRefused(lha(name, PROGRAM), "outside");
    }

    @Test
    void sizeIsLimitedOverAllFiles() {
        assertRefused(zip("a", new byte[9 << 20], "b", new byte[9 << 20]), "16 MiB");
        byte[] huge = LH5.clone();
        huge[14] = 0x7F;
        assertRefused(huge, "16 MiB");
    }

    @Test
    void damageAndTruncationAreNamed() {
        for (byte[] archive : List.of(zip("game", PROGRAM), lha("game", PROGRAM), simpleDms())) {
            assertRefused(Arrays.copyOf(archive, archive.length * 3 / 5), "truncated");
        }
        byte[] flipped = simpleDms();
        flipped[flipped.length - 1] ^= 1;
        assertRefused(flipped, "cylinder 2", "CRC");
    }

    static Stream<byte[]> seeds() {
        Random random = new Random(1);
        return Stream.of(zip("game", PROGRAM), lha("game", PROGRAM), LH5, simpleDms())
                .flatMap(sound -> IntStream.range(0, 12).mapToObj(changes -> {
                    byte[] seed = sound.clone();
                    for (int i = 0; i < changes / 3; i++) {
                        seed[random.nextInt(seed.length)] = (byte) random.nextInt();
                    }
                    return seed;
                }));
    }

    /** Checksums would stop most inputs early, so each is also given as the packed data of every method. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void anyBytesUnpackOrAreRefusedInOneLine(byte[] data) {
        byte[] packed = Arrays.copyOf(data, Math.min(data.length, 30_000));
        List<byte[]> files = new ArrayList<>(List.of(data));
        IntStream.rangeClosed(0, 6).forEach(mode -> files.add(dms(mode, packed)));
        for (char method : "157".toCharArray()) {
            byte[] file = lha("a", packed);
            file[1] = (byte) (file[1] + method - file[5]);
            file[5] = (byte) method;
            files.add(file);
        }
        for (byte[] file : files) {
            try {
                assertThat(Archive.unpack(file)).isNotNull();
            } catch (BadFileException refusal) {
                assertThat(refusal.getMessage()).hasLineCount(1);
            }
        }
    }
}
