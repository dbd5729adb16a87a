package io.github.ocs4j.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Other people's software, which is not in this repository. Each test is skipped unless system properties name the
 * folders that it needs; docs/evidence.md says what to fetch.
 */
class OutsideSoftwareTest {
    /** {@code assets/aros} of CopperlineHQ/Copperline. */
    private static final String AROS = "ocs4j.aros";

    /** A checkout of alpine9000/amiga_examples. */
    private static final String EXAMPLES = "ocs4j.examples";

    /** A checkout of nicodex/amiga-ocs-cpubltro. */
    private static final String CPUBLTRO = "ocs4j.cpubltro";

    /** A checkout of pawelmat/Amiga-Eire. */
    private static final String EIRE = "ocs4j.eire";

    private static byte[] read(String property, String file) throws IOException {
        String folder = System.getProperty(property);
        assumeTrue(folder != null, "-D" + property + " is not set");
        return Files.readAllBytes(Path.of(folder, file));
    }

    private static Machine.Builder aros() throws IOException {
        return Machine.builder()
                .rom(read(AROS, "aros-amiga-m68k-rom.bin"))
                .extensionRom(read(AROS, "aros-amiga-m68k-ext.bin"))
                .slowRam(512 * 1024);
    }

    /** The first 16 digits of SHA-256 over the dump's red, green and blue, four bits to a byte. */
    private static String hash(Machine machine) throws NoSuchAlgorithmException {
        Frame frame = machine.chipset().frame();
        Crop crop = machine.chipset().video().dump();
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        for (int y = 0; y < crop.height(); y++) {
            for (int x = 0; x < crop.width(); x++) {
                int rgb = frame.pixel(crop.x() + x, crop.y() + y);
                sha.update(new byte[] {(byte) (rgb >> 8), (byte) (rgb >> 4 & 15), (byte) (rgb & 15)});
            }
        }
        return HexFormat.of().formatHex(sha.digest(), 0, 8);
    }

    /** The picture is interlaced, and the hash is of the field that vAmiga 4.5 shows at frame 1,500. */
    @Test
    void arosBootsToItsLogo() throws Exception {
        Machine machine = MachineTest.run(aros().build(), 1500);
        assertThat(List.of(hash(machine), hash(MachineTest.run(machine, 1)))).contains("1df55bae721bac64");
    }

    /** The hashes are of vAmiga 4.5's frame 100, on a PAL machine. */
    @ParameterizedTest
    @CsvSource({"cpubltro-pal.rom, 316ac34997211f85", "cpubltro-ntsc.rom, 1a6995b4d255df8a"})
    void cpuRacesTheBeamToDrawABall(String rom, String expected) throws Exception {
        Machine machine = Machine.builder().rom(read(CPUBLTRO, rom)).build();
        assertThat(hash(MachineTest.run(machine, 100))).isEqualTo(expected);
    }

    @Test
    void introPlaysFromItsDiskWithMusic() throws Exception {
        assertPlaysWithMusic(aros().disk(read(EIRE, "release/eire.adf")), 3500);
    }

    private static void assertPlaysWithMusic(Machine.Builder parts, int start) throws NoSuchAlgorithmException {
        Machine machine = MachineTest.run(parts.build(), start);
        IntSummaryStatistics sound = new IntSummaryStatistics();
        machine.chipset().ports().addSoundListener(8000, (samples, frames) -> sound.accept(samples[0]));
        Set<String> pictures = new HashSet<>();
        for (int i = 0; i < 10; i++) {
            pictures.add(hash(MachineTest.run(machine, 20)));
        }
        assertThat(pictures).hasSize(10);
        assertThat(sound.getMax() - sound.getMin()).isGreaterThan(4000);
    }

    @Test
    void arosFindsFastRamAndWritesASectorThroughTheDrive() throws Exception {
        ByteBuffer adf = ByteBuffer.allocate(901_120).putInt(0x444F5300).position(12);
        // DoIO of CMD_WRITE, 512 bytes from the ROM to offset $10000, then of CMD_UPDATE
        adf.put(HexFormat.of()
                .parseHex("2449" + "337c0003001c" + "237c000002000024" + "237c00f800000028" + "237c00010000002c"
                        + "4eaefe38" + "224a" + "337c0004001c" + "4eaefe38" + "60fe"));
        long sum = 0;
        for (int at = 0; at < 1024; at += 4) {
            sum += Integer.toUnsignedLong(adf.getInt(at));
        }
        adf.putInt(4, ~(int) (sum + (sum >> 32)));
        Machine machine = aros().fastRam(2 << 20).disk(adf.array()).build();
        StringBuilder log = new StringBuilder();
        machine.addSerialListener(log::appendCodePoint);
        MachineTest.run(machine, 800);

        assertThat(log).contains("00200020 - 00400000");
        adf.put(0x10000, read(AROS, "aros-amiga-m68k-rom.bin"), 0, 512);
        assertThat(Arrays.mismatch(machine.diskImage().orElseThrow(), adf.array()))
                .isNegative();
    }

    /**
     * The examples that show a still picture, each with the hash of the frame on which vAmiga 4.5 and PUAE 5.3.0 agree.
     */
    static List<Arguments> stillPictures() {
        return List.of(
                arguments("001.simple_image/bin/image.adf", "e0e37dfd19d8a77f"),
                arguments("002.sprite_display/bin/sprite.adf", "f5c08305d23375a3"),
                arguments("004.copper_bars/bin/copper_bars.adf", "f7fd4ee0a733931e"),
                arguments("006.simple_blit/bin/blit.adf", "4f098599e8494e1c"),
                arguments("011.ehb_mode/bin/ehb_mode.adf", "4879e84adb8af32f"),
                arguments("012.ham_mode/bin/ham_mode.adf", "383ce846728c633a"),
                arguments("017.dual_playfield/bin/dual_playfield_mode.adf", "920a7101de167f68"));
    }

    @ParameterizedTest
    @MethodSource("stillPictures")
    void arosBootsEachDiskToItsPicture(String disk, String expected) throws Exception {
        Machine machine = aros().disk(read(EXAMPLES, disk)).build();
        assertThat(hash(MachineTest.run(machine, 2000))).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("stillPictures")
    void eachDiskShowsTheSamePictureWithNoRom(String disk, String expected) throws Exception {
        Machine machine = Machine.builder().disk(read(EXAMPLES, disk)).build();
        assertThat(hash(MachineTest.run(machine, 50))).isEqualTo(expected);
    }

    @Test
    void eirePlaysWithMusicWithNoRom() throws Exception {
        assertPlaysWithMusic(Machine.builder().executable(read(EIRE, "release/eire")), 2000);
        assertPlaysWithMusic(Machine.builder().disk(read(EIRE, "release/eire.adf")), 2000);
    }

    @Test
    void eiresExecutableBootsOnAros() throws Exception {
        assertPlaysWithMusic(aros().executable(read(EIRE, "release/eire")), 3500);
    }
}
