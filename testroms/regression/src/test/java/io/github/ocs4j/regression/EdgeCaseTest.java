package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.regression.io.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases in testroms/edges, against WinUAE 6: every row and result word that its doubts file does not list. */
class EdgeCaseTest {
    private static final Path EDGES = Scenes.CASES.resolveSibling("edges");
    private static final int RESULTS = 0x30000;

    @TestFactory
    Stream<DynamicTest> palCasesMatchWinUae() throws IOException {
        return cases(EDGES, VideoStandard.PAL, 36, 148);
    }

    @TestFactory
    Stream<DynamicTest> ntscCasesMatchWinUae() throws IOException {
        return cases(EDGES.resolve("ntsc"), VideoStandard.NTSC, 36, 9);
    }

    @TestFactory
    Stream<DynamicTest> interlaceInterruptAndDiskCasesMatchWinUae() throws IOException {
        return cases(EDGES.resolve("systems"), VideoStandard.PAL, 80, 6);
    }

    private static Stream<DynamicTest> cases(Path folder, VideoStandard video, int frames, int atLeast)
            throws IOException {
        List<String> names;
        try (Stream<Path> files = Files.list(folder)) {
            names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".rom.gz"))
                    .map(name -> name.replace(".rom.gz", ""))
                    .sorted()
                    .toList();
        }
        assertThat(names).hasSizeGreaterThanOrEqualTo(atLeast);
        return names.stream()
                .map(name -> dynamicTest(
                        name,
                        () -> assertThat(faults(folder, name, video, frames)).isEmpty()));
    }

    private static List<String> faults(Path folder, String name, VideoStandard video, int frames) {
        Machine.Builder builder = Machine.builder().video(video).rom(UserFiles.read(folder.resolve(name + ".rom.gz")));
        Path disk = folder.resolve(name + ".adf.gz");
        Machine machine = (Files.exists(disk) ? builder.disk(UserFiles.read(disk)) : builder).build();
        // WinUAE powers on with short frames.
        machine.chipset().write(Register.VPOSW, 0);
        for (int frame = 0; frame < frames; frame++) {
            machine.runFrame();
        }

        List<String> faults = new ArrayList<>();
        Path doubts = folder.resolve(name + ".doubts.json");
        if (Files.exists(folder.resolve(name + ".png"))) {
            Picture wanted = Picture.read(folder.resolve(name + ".png"));
            Picture got = Picture.of(machine.chipset().frame());
            judged(doubts, "rows", wanted.height())
                    .filter(y ->
                            IntStream.range(0, wanted.width()).anyMatch(x -> got.pixel(x, y) != wanted.pixel(x, y)))
                    .forEach(y -> faults.add("row " + y));
        }
        byte[] results = UserFiles.read(folder.resolve(name + ".results.gz"));
        judged(doubts, "words", results.length / 2)
                .filter(word -> machine.peekWord(RESULTS + 2 * word)
                        != ((results[2 * word] & 0xFF) << 8 | (results[2 * word + 1] & 0xFF)))
                .forEach(word -> faults.add("the result at " + Scenes.hex(RESULTS + 2 * word)));
        return faults;
    }

    private static IntStream judged(Path doubts, String kind, int count) {
        BitSet judged = new BitSet();
        judged.set(0, count);
        if (Files.exists(doubts)) {
            for (JsonValue list :
                    JsonValue.parse(UserFiles.read(doubts)).get(kind).fields().values()) {
                IntStream.of(list.integers()).forEach(judged::clear);
            }
        }
        return judged.stream();
    }
}
