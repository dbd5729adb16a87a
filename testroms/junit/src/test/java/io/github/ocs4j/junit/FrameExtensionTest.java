package io.github.ocs4j.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.profile.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;
import org.opentest4j.AssertionFailedError;

/** Runs users' tests, the nested classes, through JUnit. */
class FrameExtensionTest {
    private static int barColour;
    private static int barFrame;
    private static Path input;

    @TempDir
    Path folder;

    @BeforeEach
    void reset() {
        barColour = 0xF00;
        barFrame = 1;
    }

    /** Shows a bar on lines 100 to 109, from a frame on. */
    private static Run bar() {
        return Scenario.of("bar", chips -> () -> {
                    chips.advance(100 * 227);
                    chips.tag("the bar");
                    chips.write(Register.COLOR00, chips.frameCount() + 1 < barFrame ? 0 : barColour);
                    chips.advance(10 * 227);
                    chips.write(Register.COLOR00, 0);
                })
                .start();
    }

    static class Simple {
        @FrameTest
        void shows(Frames frames) {
            frames.assertMatches(bar().runFrames(2));
        }
    }

    static class Lenient {
        @FrameTest
        void shows(Frames frames) {
            frames.ignoring(0, 73, 716, 12).assertMatches(bar().runFrames(2));
        }
    }

    @ExtendWith(FrameExtension.class)
    static class Several {
        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void shows(int frame, Frames frames) {
            Run run = bar().runFrames(frame);
            frames.assertMatches(run.chipset().frame());
            frames.assertMatches(run.picture());
            frames.named("title").assertMatches(run);
        }
    }

    static class Waiting {
        @FrameTest
        void matches(Frames frames) {
            frames.assertMatchesWithin(bar(), 6);
        }

        @FrameTest
        void settles(Frames frames) {
            frames.assertSettles(bar(), 2, 6);
        }
    }

    static class Checkpoints {
        @FrameTest
        void passes(Frames frames) {
            frames.assertCheckpoints(input);
        }
    }

    static class Greedy {
        @FrameTest
        void fits(Frames frames) {
            frames.assertWithin(bar().runFrames(1), Budget.atMost(1000, SlotOwner.REFRESH));
        }
    }

    /** Returns the failures' messages. */
    private List<String> run(Class<?> tests, boolean record) {
        Events events = EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(tests))
                .configurationParameter("ocs4j.record", String.valueOf(record))
                .configurationParameter("ocs4j.refs", folder.resolve("refs").toString())
                .configurationParameter("ocs4j.out", folder.resolve("out").toString())
                .execute()
                .testEvents();
        assertThat(events.finished().count()).isPositive();
        List<Throwable> failures = events.failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .toList();
        assertThat(failures).allSatisfy(failure -> assertThat(failure).isInstanceOf(AssertionFailedError.class));
        return failures.stream().map(Throwable::getMessage).toList();
    }

    private Path files(String kind, Class<?> tests) {
        return folder.resolve(kind).resolve(tests.getCanonicalName());
    }

    @Test
    void aMissingReferenceFailsAndSavesTheActualFrame() {
        assertThat(run(Simple.class, false)).singleElement().asString().contains("no reference", "-Docs4j.record=true");

        assertThat(Picture.read(files("out", Simple.class).resolve("shows.actual.png")))
                .isEqualTo(bar().runFrames(2).picture());
        assertThat(folder.resolve("refs")).doesNotExist();
    }

    @Test
    void aRecordedReferencePassesUntilTheFrameChanges() {
        assertThat(run(Simple.class, true)).isEmpty();
        assertThat(run(Simple.class, false)).isEmpty();

        barColour = 0xE00;

        assertThat(run(Simple.class, false))
                .singleElement()
                .asString()
                .contains("7160 pixels differ", "COLOR00 = $0E00, written by the host [the bar]");
        assertThat(files("out", Simple.class).toFile().list())
                .containsExactlyInAnyOrder("shows.actual.png", "shows.diff.png", "shows.html");
    }

    @Test
    void anIgnoredRegionMayChange() {
        run(Lenient.class, true);

        barColour = 0xE00;

        assertThat(run(Lenient.class, false)).isEmpty();
    }

    @Test
    void eachInvocationAndAssertionHasItsOwnReference() {
        run(Several.class, true);

        assertThat(files("refs", Several.class).toFile().list())
                .containsExactlyInAnyOrder(
                        "shows-1.png",
                        "shows-1.2.png",
                        "shows-1@title.png",
                        "shows-2.png",
                        "shows-2.2.png",
                        "shows-2@title.png");
    }

    @Test
    void waitingToleratesAPictureThatComesLaterButOnlyToTheLimit() {
        run(Waiting.class, true);

        barFrame = 5;
        assertThat(run(Waiting.class, false)).isEmpty();

        barFrame = 7;
        assertThat(run(Waiting.class, false)).hasSize(2).allMatch(message -> message.contains("pixels differ"));
    }

    @Test
    void aSettingsFileGivesTheCheckpoints() throws IOException {
        Path root = Path.of(System.getProperty("ocs4j.root"));
        input = Files.copy(root.resolve("testroms/cases/workloads/display.chip.gz"), folder.resolve("a.chip.gz"));
        Files.writeString(
                folder.resolve("a.ocs4j.json"),
                "{\"checkpoints\": [{\"name\": \"one\", \"frame\": 1}, {\"name\": \"two\", \"frame\": 2}]}");

        run(Checkpoints.class, true);

        assertThat(files("refs", Checkpoints.class).toFile().list())
                .containsExactlyInAnyOrder("passes@one.png", "passes@two.png");
        assertThat(run(Checkpoints.class, false)).isEmpty();
    }

    @Test
    void aBrokenBudgetFails() {
        assertThat(run(Greedy.class, false)).containsExactly("REFRESH has 1252 slots, over the budget of 1000");
    }

    @ExtendWith(FrameExtension.class)
    static class Factory {
        static List<Integer> order;

        @TestFactory
        Stream<DynamicTest> shows(Frames frames) {
            return order.stream()
                    .map(colour -> DynamicTest.dynamicTest("colour " + colour, () -> {
                        barColour = colour;
                        frames.assertMatches(bar().runFrames(2));
                    }));
        }
    }

    static class Checked {
        @FrameTest
        void isRight(Frames frames) {
            Run run = Scenario.of("plain", chips -> () -> chips.write(Register.COLOR00, barColour))
                    .checked()
                    .start()
                    .runFrames(4);
            frames.assertWithin(run, 3, Budget.droppedFrames(0), Budget.repeatedFrames(3));
            frames.withRegisters().assertMatches(run);
            frames.assertNoFindings(run);
        }
    }

    @Test
    void aFactorysReferencesAreNamedAfterItsTestsWhateverTheirOrder() {
        Factory.order = List.of(1, 2);
        assertThat(run(Factory.class, true)).isEmpty();

        Factory.order = List.of(2, 1);

        assertThat(run(Factory.class, false)).isEmpty();
        assertThat(files("refs", Factory.class).toFile().list())
                .containsExactlyInAnyOrder("shows[colour 1].png", "shows[colour 2].png");
    }

    @Test
    void aFactorysNumberedReferencesStillServe() {
        Factory.order = List.of(1, 2);
        for (int colour : Factory.order) {
            barColour = colour;
            bar().runFrames(2)
                    .picture()
                    .write(files("refs", Factory.class).resolve(colour == 1 ? "shows.png" : "shows.2.png"));
        }

        assertThat(run(Factory.class, false)).isEmpty();
        Factory.order = List.of(1, 3);
        assertThat(run(Factory.class, false)).singleElement().asString().contains("is $003 but should be $002");
    }

    @Test
    void registersTellWhatChangedAndFindingsFail() {
        assertThat(run(Checked.class, true)).isEmpty();
        barColour = 0x0F0;

        assertThat(run(Checked.class, false)).singleElement().asString().contains("COLOR00 was $0F00, is $00F0");
        assertThat(run(Careless.class, false))
                .singleElement()
                .asString()
                .contains("read-only-write: the CPU wrote $0020 to INTREQR");
    }

    static class Careless {
        @FrameTest
        void isWrong(Frames frames) {
            frames.assertNoFindings(Scenario.of(
                            "wrong",
                            chips -> () -> chips.cpuBus().writeWord(Register.BASE + Register.INTREQR.offset(), 0x20))
                    .start()
                    .runFrames(2));
        }
    }

    static class Heard {
        static int volume;

        @FrameTest
        void plays(Frames frames) {
            Run run = Scenario.of("note", chips -> {
                        chips.writeWord(0x1000, 0x7F80);
                        chips.writePointer(Register.AUD0LCH, 0x1000);
                        chips.write(Register.AUD0LEN, 1);
                        chips.write(Register.AUD0PER, 2000);
                        chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.AUD0EN));
                        return () -> chips.write(Register.AUD0VOL, volume);
                    })
                    .start();
            frames.withSound().assertAt(run, Checkpoint.frame(3));
        }
    }

    @Test
    void aChangeOfSoundAloneFails() {
        Heard.volume = 64;
        assertThat(run(Heard.class, true)).isEmpty();
        assertThat(run(Heard.class, false)).isEmpty();

        Heard.volume = 32;

        assertThat(run(Heard.class, false)).singleElement().asString().containsIgnoringCase("sound");
    }
}
