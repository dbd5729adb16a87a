package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.profile.Profiler;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Suite;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases in testroms/cases, on which vAmiga and WinUAE agree: each one's frame, bus slots and blitter results. */
class ConformanceTest {
    private static final int FRAMES = 30;
    private static final int RESULTS = 0x30000;

    @TestFactory
    List<DynamicTest> everyCaseMatchesItsReferences() {
        Suite suite = new Suite(Scenes.CASES, List.of(Scenes.CASES.resolve("workloads")));
        suite.add(Scenes.CASES);
        List<Suite.Input> cases = suite.shard(1, 1);
        assertThat(cases).hasSizeGreaterThanOrEqualTo(200);

        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<DynamicTest> tests = new ArrayList<>();
        for (Suite.Input input : cases) {
            CompletableFuture<List<String>> faults = CompletableFuture.supplyAsync(() -> faults(input), pool);
            tests.add(dynamicTest(
                    input.name(),
                    () -> assertThat(faults.join()).as(input.name()).isEmpty()));
        }
        pool.shutdown();
        return tests;
    }

    private static List<String> faults(Suite.Input input) {
        List<Profiler> profiler = new ArrayList<>();
        Run run = Scenario.of(input.file())
                .start(chips -> profiler.add(Profiler.attach(chips, FRAMES - 1)))
                .runFrames(FRAMES);
        List<String> faults = new ArrayList<>();

        Outcome frame = input.reference(Scenes.CASES, "").verify(run.picture(), Comparison.exact(), run::explain, "");
        if (frame.isFailure()) {
            faults.add(frame.text());
        }

        String slots = profiler.get(0).profile().slotMap();
        String wanted = new String(reference(input, ".slots.gz"), StandardCharsets.US_ASCII);
        assertThat(slots).hasSameSizeAs(wanted);
        for (int i = 0; i < wanted.length(); i++) {
            if (wanted.charAt(i) != '?' && wanted.charAt(i) != slots.charAt(i)) {
                faults.add(String.format(
                        "line $%02X slot $%02X is %c, not %c", i / 228, i % 228, slots.charAt(i), wanted.charAt(i)));
                break;
            }
        }

        byte[] results = reference(input, ".results.gz");
        byte[] ram = run.chipset().chipRam().bytes();
        int wrong = Arrays.mismatch(ram, RESULTS, RESULTS + 0x10000, results, 0, results.length);
        if (wrong >= 0) {
            faults.add("the result at " + Scenes.hex(RESULTS + wrong) + " is wrong");
        }
        return faults;
    }

    private static byte[] reference(Suite.Input input, String extension) {
        return UserFiles.read(Scenes.CASES.resolve(input.name() + extension));
    }
}
