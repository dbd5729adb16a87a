package io.github.ocs4j.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Other people's software, which is not in this repository. Each test is skipped unless system properties name the
 * folders that it needs.
 */
class OutsideSoftwareTest {
    /** {@code assets/aros} of CopperlineHQ/Copperline. */
    private static final String AROS = "ocs4j.aros";

    /** A checkout of alpine9000/amiga_examples. */
    private static final String EXAMPLES = "ocs4j.examples";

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

    @TestFactory
    Stream<DynamicTest> arosBootsEachDiskToItsPicture() throws IOException {
        Path list = Path.of(System.getProperty("ocs4j.shared", ""), "conformance", "programs.tsv");
        assumeTrue(Files.exists(list), "no " + list);
        return Files.readAllLines(list).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .map(row -> dynamicTest(row[0], () -> {
                    Machine machine = aros().disk(read(EXAMPLES, row[0])).build();
                    assertThat(hash(MachineTest.run(machine, 2000))).isEqualTo(row[1]);
                }));
    }
}
