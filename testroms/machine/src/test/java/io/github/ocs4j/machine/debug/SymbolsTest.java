package io.github.ocs4j.machine.debug;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.hunk.HunkWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolsTest {
    private static final Path AMIGA =
            Path.of(System.getProperty("ocs4j.root"), "testroms", "cli", "src", "test", "amiga");

    /** Two NOPs and a loop on lines 7, 8 and 107 of game.s, and a second hunk with a table. */
    private static byte[] executable() {
        return new HunkWriter(2, 2 | HunkWriter.CHIP)
                .longs(HunkWriter.CODE, 2, 0x4E714E71, 0x60FE4E71)
                .symbol("_main", 0)
                .longs(0x3F1, 13, 0, 0x4C494E45)
                .counted("C:\\src\\game.s".getBytes(ISO_8859_1))
                .longs(7, 0, 8, 2, 107, 4, HunkWriter.END, HunkWriter.BSS, 2)
                .symbol("table", 4)
                .symbol("table_end", 8)
                .longs(HunkWriter.END)
                .bytes();
    }

    @Test
    void hunksAreFoundWhereTheyWereLoadedWithTheirSymbolsAndLines() {
        Machine machine =
                Machine.builder().slowRam(512 << 10).executable(executable()).build();
        machine.runFrame();
        Symbols symbols = new Symbols(machine, DebugInfo.of(executable()));
        int loop = machine.cpu().pc();

        assertThat(symbols.describe(loop)).isEqualTo("_main+$4, game.s:107");
        assertThat(symbols.find("main").start()).isEqualTo(loop - 4).isGreaterThan(0xC00000);
        assertThat(symbols.find("game.s:9").start()).isEqualTo(loop);
        assertThat(machine.symbolAt(symbols.find("table").start())).contains("table");
        assertThat(symbols.find("table").end())
                .isEqualTo(symbols.find("table_end").start());
        assertThat(symbols.describe(symbols.find("table").start() - 2)).isEqualTo("hunk1+$2");
        assertThatThrownBy(() -> symbols.find("name.s:7")).hasMessage("there is no source line \"name.s:7\"");
    }

    @ParameterizedTest
    @CsvSource({"2, none", "3, none", "4, zlib", "5, none"})
    void dwarfLinesAreThoseOfAddr2line(int version, String packing, @TempDir Path folder) throws Exception {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/m68k-linux-gnu-as")), "binutils-m68k-linux-gnu is not installed");
        String object = folder.resolve("a.o").toString();
        String elf = folder.resolve("a.elf").toString();
        tool("as", "-m68000", "--register-prefix-optional", "--gdwarf-" + version, "-o", object, "planted.s");
        tool("ld", "-e", "0", "-Ttext=0x1000", "--compress-debug-sections=" + packing, "-o", elf, object);

        Section text = DebugInfo.of(Files.readAllBytes(Path.of(elf))).sections().get(0);

        List<Integer> offsets =
                IntStream.range(0, 350).mapToObj(word -> 2 * word).toList();
        Stream<String> addresses = offsets.stream().map(offset -> Integer.toHexString(0x1000 + offset));
        String wanted = tool(Stream.concat(Stream.of("addr2line", "-s", "-e", elf), addresses)
                .toArray(String[]::new));
        assertThat(offsets.stream()
                        .map(offset -> text.lines.floorEntry(offset).getValue().toString()))
                .containsExactlyElementsOf(wanted.lines().toList());
        assertThatThrownBy(() -> DebugInfo.of(Files.readAllBytes(Path.of(object))))
                .hasMessageContaining("link it first");
    }

    private static String tool(String... command) throws Exception {
        command[0] = "m68k-linux-gnu-" + command[0];
        Process process = new ProcessBuilder(command)
                .directory(AMIGA.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void aDamagedFileIsReadOrRefusedWithItsCause() throws IOException {
        Random random = new Random(1);
        for (byte[] whole : List.of(Files.readAllBytes(AMIGA.resolve("planted.elf")), executable())) {
            for (int i = 0; i < 1500; i++) {
                byte[] damaged = Arrays.copyOf(whole, i % 10 == 0 ? random.nextInt(whole.length) + 1 : whole.length);
                // An ELF file's tables are at its two ends.
                int at = i % 4 == 0 ? random.nextInt(52) : damaged.length - 1 - random.nextInt(2700);
                damaged[Math.floorMod(at, damaged.length)] = (byte) random.nextInt();

                Throwable refusal = catchThrowable(() -> DebugInfo.of(damaged));

                if (refusal != null) {
                    assertThat(refusal)
                            .isInstanceOf(IllegalArgumentException.class)
                            .hasMessageMatching("(is|its|the|this) .*");
                }
            }
        }
    }
}
