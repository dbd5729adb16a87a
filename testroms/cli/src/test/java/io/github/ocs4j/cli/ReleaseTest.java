package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds options, module exports and stored files to release 0.1.0. Classes and members are japicmp's part. */
class ReleaseTest extends CommandFixture {
    private static final Path RELEASED = Path.of(System.getProperty("ocs4j.root"), "testroms", "released");
    private static final Pattern OPTION_COLUMN = Pattern.compile("(?m)^ {2,6}((-\\w, )?-\\S+)");

    private static String stored(String name) {
        return RELEASED.resolve("files").resolve(name).toString();
    }

    static Stream<String> commands() throws IOException {
        return Files.readAllLines(RELEASED.resolve("options.txt")).stream().filter(line -> !line.startsWith("#"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandKeepsItsOptionsAndWhetherTheyTakeAValue(String line) {
        List<String> words = List.of(line.split(" "));

        assertThat(ocs4j(words.get(0), "--help")).isZero();

        assertThat(OPTION_COLUMN
                        .matcher(out)
                        .results()
                        .flatMap(match -> Stream.of(match.group(1).split(", ")))
                        .map(option -> option.replaceFirst("=.*", "=")))
                .containsAll(words.subList(1, words.size()));
    }

    @Test
    void theCommandKeepsItsOwnOptionsItsDemosAndItsDumps() throws IOException {
        assertThat(List.of("--version", "-V", "--help", "-h", "help")).allMatch(option -> ocs4j(option) == 0);
        assertThat(ocs4j("demo")).isZero();
        assertThat(out.lines().map(line -> line.strip().replaceFirst(" .*", "")))
                .contains("bobs", "vsprites", "walker", "tanks", "doublebuffer", "clips", "mixer", "bugs");

        file("a.chip", chip(0xF80));
        String dumps = "png,raw,slots,dma,profile,bus,ram,state,gif,wav";
        assertThat(ocs4j("run", "./a.chip", "--frames", "2", "--out", "./out", "--dump", dumps))
                .isZero();
        assertThat(list("out"))
                .contains("a.png a.raw a.slots a.dma.png a.profile a.bus.tsv a.ram a.state a.gif a.wav".split(" "));
    }

    private static Map<String, ModuleDescriptor> modules() throws IOException {
        Map<String, ModuleDescriptor> today = new HashMap<>();
        for (URL url : Collections.list(ReleaseTest.class.getClassLoader().getResources("module-info.class"))) {
            try (InputStream in = url.openStream()) {
                ModuleDescriptor module = ModuleDescriptor.read(in);
                today.put(module.name(), module);
            }
        }
        return today;
    }

    /** A modular project has its test-scoped libraries on the class path, which no qualified export reaches. */
    @Test
    void whatOneLibraryExportsToAnotherIsOpenAtRunTime() throws IOException {
        assertThat(modules().values())
                .filteredOn(module -> module.name().startsWith("io.github.ocs4j"))
                .isNotEmpty()
                .allSatisfy(module -> assertThat(module.exports())
                        .filteredOn(ModuleDescriptor.Exports::isQualified)
                        .map(ModuleDescriptor.Exports::source)
                        .isSubsetOf(module.opens().stream()
                                .map(ModuleDescriptor.Opens::source)
                                .toList()));
    }

    @Test
    void aModuleKeepsItsNameItsExportsAndWhatItPassesOn() throws IOException {
        Map<String, ModuleDescriptor> today = modules();

        assertThat(ModuleFinder.of(RELEASED.resolve("api")).findAll())
                .hasSize(8)
                .allSatisfy(released -> {
                    assertThat(today).containsKey(released.descriptor().name());
                    assertThat(promises(today.get(released.descriptor().name())))
                            .containsAll(promises(released.descriptor()));
                });
    }

    private static List<String> promises(ModuleDescriptor module) {
        return Stream.concat(
                        module.exports().stream()
                                .filter(export -> !export.isQualified())
                                .map(export -> "exports " + export.source()),
                        module.requires().stream()
                                .filter(use -> use.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                                .filter(use -> !use.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                                .map(use -> "requires transitive " + use.name()))
                .toList();
    }

    @Test
    void settingsAndTheirPngReferencesStillVerify() {
        int status = ocs4j("verify", stored("joystick.rom.gz"), "--refs", stored(""), "--out", "./out");

        assertThat(status).as(out + err).isZero();
        assertThat(out).contains("2 passed");
    }

    @Test
    void anNtscSnapshotGoesOnToMatchItsRawReference() {
        assertThat(ocs4j("run", stored("ntsc.state"), "--frames", "2", "--out", "./out"))
                .isZero();

        assertThat(ocs4j("compare", "./out/ntsc.png", stored("ntsc.raw.gz"))).isZero();
    }

    /** The ROM counts interrupts from $100 up. The figures are those that the release reaches. */
    @Test
    void aMachineGoesOnWithItsDiskReadItsTimersAndItsQueuedKeys() throws IOException {
        Machine machine = Machine.load(Files.readAllBytes(Path.of(stored("reading-a-disk.state"))));

        for (int frame = 0; frame < 20; frame++) {
            machine.runFrame();
        }

        CRC32 track = new CRC32();
        track.update(machine.chipset().chipRam().bytes(), 0x10000, 2 * 0x1760);
        assertThat(track.getValue()).isEqualTo(0xD5EC37C5L);
        assertThat(machine.peekLong(0x100)).as("keys").isEqualTo(3);
        assertThat(machine.peekLong(0x104)).as("cascaded underflows").isEqualTo(34);
        assertThat(machine.peekLong(0x108)).as("finished reads").isEqualTo(1);
        assertThat(machine.peekLong(0xC00000)).isEqualTo(0x12345678);
        assertThat(machine.peekLong(0x200000)).isEqualTo(0x9ABCDEF0);
    }
}
