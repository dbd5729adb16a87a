package io.github.ocs4j.regression;

import static io.github.ocs4j.regression.Scenes.LEFT;
import static io.github.ocs4j.regression.Scenes.PLANE;
import static io.github.ocs4j.regression.Scenes.TOP;
import static io.github.ocs4j.regression.Scenes.here;
import static io.github.ocs4j.regression.Scenes.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.explain.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExplanationTest {
    private static Explanation explainChange(Scenario good, Scenario changed) {
        Run run = changed.start().runFrames(4);
        Difference difference =
                Comparison.exact().compare(good.start().runFrames(4).picture(), run.picture());
        assertThat(difference.matches()).isFalse();
        return run.explain(difference);
    }

    private static CopperList.Builder bar(int line, int colour) {
        return Scenes.screen().waitFor(line, 0).move(Register.COLOR00, colour);
    }

    @Test
    void aChangedCopperWordIsNamedByItsAddress() {
        int move = here(bar(100, 0)) - 4;

        Explanation why = explainChange(Scenes.scenario(bar(100, 0xF00)), Scenes.scenario(bar(100, 0x0F0)));

        assertThat(why.colourWrite().orElseThrow().copperInstruction()).isEqualTo(move);
        assertThat(why.toString())
                .contains("COLOR00 = $00F0, written by the Copper at " + hex(move) + " in frame 4 at line $64");
    }

    @Test
    void aLaterWaitIsNamedThoughItsMoveHasNotReachedThePixel() {
        int wait = here(Scenes.screen());

        Explanation why = explainChange(Scenes.scenario(bar(100, 0xF00)), Scenes.scenario(bar(104, 0xF00)));

        assertThat(why.toString()).containsPattern("Next: COLOR00 = \\$0F00.*\n +after WAIT \\$68.* at \\" + hex(wait));
    }

    @Test
    void aChangedBlitIsNamedByWhoStartedIt() {
        CopperList.Builder wider = Scenes.fill(Scenes.screen(), 2, 10, 4, 8);
        int start = here(wider) - 4;

        Explanation why =
                explainChange(Scenes.scenario(Scenes.fill(Scenes.screen(), 2, 10, 3, 8)), Scenes.scenario(wider));

        Write word = why.words().get(0);
        assertThat(word.address()).isEqualTo(PLANE + 10 * Scenes.ROW_BYTES + 10);
        assertThat(word.source().orElseThrow().owner()).isEqualTo(SlotOwner.BLITTER);
        assertThat(word.source().orElseThrow().blitStart().orElseThrow().copperInstruction())
                .isEqualTo(start);
        assertThat(why.toString())
                .contains(hex(word.address()) + ", last written by the blit that the Copper at " + hex(start)
                        + " started")
                .contains("Blit: 4 words x 8 rows, channels ---D, minterm $FF")
                .contains("COLOR00 holds the reference's $005, and would show with the other bit in plane 1");
    }

    @Test
    void aChangedScrollValueShowsAsAMove() {
        CopperList.Builder scrolled = Scenes.fill(Scenes.screen(), 2, 10, 3, 8).move(Register.BPLCON1, 0x33);

        Explanation why =
                explainChange(Scenes.scenario(Scenes.fill(Scenes.screen(), 2, 10, 3, 8)), Scenes.scenario(scrolled));

        assertThat(why.toString())
                .contains("moved 6 right\n", "BPLCON1 $0033 (Copper " + hex(here(scrolled) - 4) + ")");
    }

    @Test
    void aBlitThatStopsShortIsNamedAsNearby() {
        CopperList.Builder shorter = Scenes.fill(Scenes.screen(), 2, 10, 3, 7);

        Explanation why =
                explainChange(Scenes.scenario(Scenes.fill(Scenes.screen(), 2, 10, 3, 8)), Scenes.scenario(shorter));

        assertThat(why.toString())
                .contains("which nothing has written")
                .contains("nearby was written by the blit that the Copper at " + hex(here(shorter) - 4));
    }

    @Test
    void aBlitThatOnlyDelaysTheCopperIsNamed() {
        int start = here(Scenes.fill(bar(100, 0xF00), 0, 400, 20, 1)) - 4;

        for (int rows : new int[] {19, 21}) {
            assertThat(explainChange(timedBlit(20), timedBlit(rows)).toString())
                    .contains("after the end of the blit started by the Copper at " + hex(start))
                    .contains("Blit: 20 words x " + rows + " rows");
        }
    }

    private static Scenario timedBlit(int rows) {
        return Scenes.scenario(Scenes.fill(bar(100, 0xF00), 0, 400, 20, rows)
                .waitFor(CopperList.Condition.blitter())
                .move(Register.COLOR00, 0));
    }

    @Test
    void aChangedCpuWriteToARegisterIsNamedByItsPc() {
        Scenario good =
                new Code().showRam().write(Register.COLOR00, 0x123).hang().romScenario();
        Scenario changed =
                new Code().showRam().write(Register.COLOR00, 0x124).hang().romScenario();
        int pc = Code.ROM_ENTRY + new Code().showRam().offset();

        assertThat(explainChange(good, changed).toString())
                .contains("COLOR00 = $0124, written by the CPU at PC " + hex(pc) + " in frame 1");
    }

    @Test
    void aChangedCpuWriteToAPlaneIsNamedByItsPc() {
        int pc = Code.ROM_ENTRY + cpuScreen().offset();

        Explanation why = explainChange(
                cpuScreen().store(0xFF00, PLANE + 44).hang().romScenario(),
                cpuScreen().store(0xFF80, PLANE + 44).hang().romScenario());

        assertThat(why.toString())
                .contains("bit 7 of BPL1DAT = $FF80 from " + hex(PLANE + 44) + ", last written by the CPU at PC "
                        + hex(pc));
    }

    private static Code cpuScreen() {
        Code code = new Code().showRam();
        int[] list = Scenes.screen().build().words();
        for (int i = 0; i < list.length; i++) {
            code.store(list[i], Scenes.LIST + 2 * i);
        }
        return code.write(Register.COP1LCH, 0)
                .write(Register.COP1LCL, Scenes.LIST)
                .write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
    }

    @Test
    void aSpriteInFrontOfThePlayfieldIsExplainedByItsPriority() {
        CopperList.Builder list = Scenes.fill(Scenes.screen(), 0, 0, 4, 20)
                .move(Register.BPLCON2, 0x24)
                .move(Register.color(21), 0xF80)
                .move(Register.sprPos(2), 0x0048)
                .move(Register.sprCtl(2), 0)
                .move(Register.sprDatA(2), 0xFFFF);

        Explanation why = Scenes.scenario(list).start().runFrames(3).explain(LEFT + 40, TOP + 5);

        assertThat(why.layer()).isEqualTo(Layer.SPRITE);
        assertThat(why.colourRegister()).isEqualTo(21);
        assertThat(why.toString())
                .contains(
                        "sprite 2, because the sprite data give %1 and BPLCON2 = $0024 puts it in front of the playfield")
                .contains("SPR2DATA = $FFFF, written by the Copper at " + hex(here(list) - 4));
    }

    @Test
    void aSpriteThatIsGoneIsFoundByItsColour() {
        CopperList.Builder offScreen = spriteAt(0x10);

        Explanation why = explainChange(Scenes.scenario(spriteAt(0x48)), Scenes.scenario(offScreen));

        assertThat(why.toString())
                .contains("COLOR21 holds the reference's $F80, which sprites 2 and 3 can show")
                .contains("SPR2POS $0010 (Copper " + hex(here(offScreen) - 8) + ")");
    }

    private static CopperList.Builder spriteAt(int position) {
        return Scenes.screen()
                .move(Register.color(21), 0xF80)
                .move(Register.sprPos(2), position)
                .move(Register.sprDatA(2), 0xFFFF);
    }

    @Test
    void aWaitThatTimesADisplayRegisterIsNamed() {
        for (int line : new int[] {58, 62}) {
            assertThat(explainChange(planesOffAt(60), planesOffAt(line)).toString())
                    .contains(String.format("WAIT $%02X, $00 (%s)", line, hex(here(boxed()))));
        }
    }

    private static CopperList.Builder boxed() {
        return Scenes.fill(Scenes.screen(), 0, 0, 4, 40);
    }

    private static Scenario planesOffAt(int line) {
        return Scenes.scenario(boxed().waitFor(line, 0).move(Register.BPLCON0, 0x0200));
    }

    @Test
    void anotherHostsTagsAreShown() {
        Chipset chips = Chipset.builder().build();
        try (Recorder recorder = Recorder.attach(chips)) {
            Scenes.screen().build().writeTo(chips, Scenes.LIST);
            chips.writePointer(Register.COP1LCH, Scenes.LIST);
            chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
            chips.cpuBus().tagSource(() -> "drawLogo");
            chips.cpuBus().writeWord(PLANE, 0x8000);
            chips.runFrame();
            chips.runFrame();
            chips.runFrame();

            assertThat(recorder.explain(LEFT, TOP).toString()).contains("last written by the CPU [drawLogo]");
        }
    }

    @Test
    void eachRowOfAnInterlacedPictureIsExplainedFromItsOwnField() {
        Scenario scenario = Scenario.of("lace", chips -> {
            chips.write(Register.BPLCON0, 0x0204);
            return () -> chips.write(Register.COLOR00, (int) chips.frameCount() + 1);
        });
        Run run = scenario.start().runFrames(6);

        assertThat(List.of(run.explain(100, 100), run.explain(100, 101)))
                .allSatisfy(why ->
                        assertThat(why.colourWrite().orElseThrow().frame()).isEqualTo(why.colour()))
                .extracting(Explanation::colour)
                .containsExactlyInAnyOrder(5, 6);
    }

    @Test
    void aProgramThatDoesNotRepeatItselfIsNotExplainedWrongly() {
        AtomicInteger starts = new AtomicInteger();
        Run run = Scenario.of("fickle", chips -> {
                    chips.write(Register.COLOR00, starts.incrementAndGet());
                    return () -> {};
                })
                .start()
                .runFrames(2);

        assertThatThrownBy(() -> run.explain(100, 100))
                .hasMessageContaining("running fickle again gave another picture");
    }

    @Test
    void aPixelOutsideThePictureIsRefused() {
        Run run = Scenes.scenario(Scenes.screen()).start().runFrames(1);

        assertThatThrownBy(() -> run.explain(716, 0)).hasMessage("pixel 716,0 is outside the picture of 716 x 285");
    }

    static Stream<Path> oneCaseOfEachFamily() throws IOException {
        TreeMap<String, Path> families = new TreeMap<>();
        try (Stream<Path> files = Files.list(Scenes.CASES)) {
            files.sorted()
                    .filter(file -> file.toString().matches(".*\\.(chip|rom)\\.gz"))
                    .forEach(file ->
                            families.putIfAbsent(file.getFileName().toString().replaceAll("-\\d+\\..*", ""), file));
        }
        return families.values().stream();
    }

    @ParameterizedTest
    @MethodSource("oneCaseOfEachFamily")
    void replayingTheRecordedWritesGivesTheColourThatWasDrawn(Path file) {
        Random random = new Random(file.getFileName().toString().hashCode());
        for (VideoStandard video :
                random.nextInt(4) == 0 ? List.of(VideoStandard.values()) : List.of(VideoStandard.PAL)) {
            Run run = Scenario.of(file).video(video).start().runFrames(4 + random.nextInt(2));
            Recorder recorder = Recorder.attach(run.chipset());
            Picture picture = run.runFrames(2).picture();
            for (int i = 0; i < 6; i++) {
                // Only where the colour changes would a write that is replayed a clock late be noticed.
                int y = random.nextInt(picture.height());
                int x = 1 + random.nextInt(picture.width() - 1);
                while (x < picture.width() - 1 && picture.pixel(x, y) == picture.pixel(x - 1, y)) {
                    x++;
                }
                assertThat(recorder.explain(x - i % 2, y).toString()).doesNotContain("Warning");
            }
        }
    }
}
