package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MouseButton;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntuitionTest {
    private static final int SCREEN = Program.SCRATCH + 4;
    private static final int WINDOW = Program.SCRATCH + 8;

    /** The class, and then the code and qualifier, of each message. */
    private static final int LOG = Program.SCRATCH + 0x100;

    private final GfxProgram program = new GfxProgram();
    private final Program code = program.code.open("intuition.library");

    private Program store(int address) {
        return code.words(0x23C0, address >> 16, address);
    }

    private Program load(int register, int address) {
        return code.words(0x2079 | register << 9, address >> 16, address);
    }

    private void openScreen() {
        code.a(0, program.words(0, 0, 320, 200, 2, 0x0001, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0))
                .call(-198);
        store(SCREEN);
    }

    private void openWindow(int idcmp, int flags) {
        int spec = program.alloc(48);
        program.set32(spec, 40 << 16 | 30).set32(spec + 4, 100 << 16 | 60).set16(spec + 8, -1);
        program.set32(spec + 10, idcmp).set32(spec + 14, flags).set16(spec + 46, 15);
        store(spec + 30).a(0, spec).call(-204);
        store(WINDOW);
    }

    /** Logs messages for ever. */
    private Machine listen() {
        load(2, WINDOW).words(0x246A, 86).a(3, LOG).exec();
        int loop = code.size();
        code.words(0x204A).call(-384).call(-372).d0ToA(1);
        code.words(0x26E9, 20, 0x26E9, 24).call(-378).loopFrom(loop);
        return Program.runFrames(program.start(), 3);
    }

    private static List<Integer> log(Machine machine) {
        return IntStream.iterate(LOG, at -> machine.peekLong(at) != 0, at -> at + 8)
                .flatMap(at -> IntStream.of(machine.peekLong(at), machine.peekWord(at + 4)))
                .boxed()
                .toList();
    }

    private static void click(Machine machine, int dx, int dy) {
        machine.moveMouse(dx, dy);
        for (boolean down : new boolean[] {true, false}) {
            Program.runFrames(machine, 2).mouseButton(MouseButton.LEFT, down);
        }
        Program.runFrames(machine, 2);
    }

    private static int pen(Machine machine, int x, int y) {
        int planes = machine.peekLong(SCREEN) + 192;
        IntUnaryOperator bit =
                plane -> machine.peekByte(machine.peekLong(planes + 4 * plane) + 40 * y + x / 8) >> (~x & 7) & 1;
        return bit.applyAsInt(0) | bit.applyAsInt(1) << 1;
    }

    @Test
    void modifyPropKeepsASlidersValuesThoughItIsNotShown() {
        int info = Program.SCRATCH + 64;
        Program program = new Program().open("intuition.library").poke(Program.SCRATCH + 34, info);
        program.a(0, Program.SCRATCH)
                .d(0, 5)
                .d(1, 0x1111)
                .d(2, 0x2222)
                .d(3, 0x3333)
                .d(4, 0x4444)
                .call(-156);

        assertThat(program.keep(info + 2).keep(info + 6).run(2)).containsExactly(0x11112222, 0x33334444);
    }

    @Test
    void keysComeAsCharactersIfTheyHaveOneAndOtherwiseRaw() {
        openScreen();
        openWindow(0x200400, 0x1000);
        code.exec().call(-132); // a wait breaks Forbid
        Machine machine = listen();
        machine.key(0x10, true);
        machine.key(0x4C, true);
        assertThat(log(Program.runFrames(machine, 3))).containsExactly(0x200000, (int) 'q', 0x400, 0x4C);
    }

    @Test
    void clickInTheCloseBoxClosesAndElsewhereIsAButton() {
        openScreen();
        openWindow(0x208, 0x1008);
        Machine machine = listen();
        click(machine, 2 * 45, 2 * 34);
        click(Machine.load(machine.save()), 0, 0);
        click(machine, 2 * 30, 2 * 30);
        assertThat(log(machine)).containsExactly(0x200, 0, 8, 0x68, 8, 0xE8);
        assertThat(machine.peekLong(machine.peekLong(WINDOW) + 12))
                .as("MouseY, MouseX")
                .isEqualTo(34 << 16 | 35);
    }

    @Test
    void ticksComeTenTimesASecond() {
        openScreen();
        openWindow(0x400000, 0x1000);
        assertThat(log(Program.runFrames(listen(), 50))).hasSize(2 * 10).containsOnly(0x400000, 0);
    }

    @Test
    void windowMovesAndClipsImagesBordersAndText() {
        openScreen();
        openWindow(0, 0x800);
        int text = program.bytes("_".getBytes(StandardCharsets.US_ASCII));
        int xy = program.words(-10, 20, 300, 20);
        int bits = program.words(0xF000);
        load(0, WINDOW).words(0x2068, 50).d(0, 1).d(1, 2);
        code.a(1, program.words(0, 0, 0x0200, 2, xy >> 16, xy, 0, 0)).call(-108);
        code.a(1, program.words(4, 0, 8, 1, 1, bits >> 16, bits, 0x0102, 0, 0)).call(-114);
        code.a(1, program.words(0x0103, 0x0100, 50, 40, 0, 0, text >> 16, text, 0, 0))
                .call(-216)
                .hang();
        Machine machine = Program.runFrames(program.start(), 3);
        assertThat(IntStream.of(39, 40, 139, 140).map(x -> pen(machine, x, 52))).containsExactly(0, 2, 2, 0);
        assertThat(IntStream.of(44, 45, 49, 53).map(x -> pen(machine, x, 32))).containsExactly(0, 3, 2, 0);
        assertThat(IntStream.of(90, 91, 98, 99).map(x -> pen(machine, x, 72))).containsExactly(0, 3, 3, 0);
    }

    @Test
    void tagsOpenAScreenAndAWindowAndClosingReturnsTheirMemory() {
        int colours = program.words(0, 15, 0, 15, -1);
        int tags =
                program.words(0x8000, 0x25, 0, 3, 0x8000, 0x32, 2, 0x9000, 0x8000, 0x29, colours >> 16, colours, 0, 0);
        int windowTags = program.words(0x8000, 0x70, 0, 0, 0x8000, 0x6A, 0, 0x400, 0x8000, 0x88, 0, 1, 0, 0);
        for (int round = 0; round < 2; round++) {
            code.open("intuition.library").a(0, 0).a(1, tags).call(-612);
            store(SCREEN).words(0x2040, 0x2028, 12).keep().words(0x2008);
            store(windowTags + 4).a(0, 0).a(1, windowTags).call(-606);
            store(WINDOW).call(-390).call(-390).count(GfxProgram.STEPS);
            load(0, WINDOW).call(-72);
            load(0, SCREEN).call(-66).exec().d(1, 0).call(-216).keep();
        }
        code.count(GfxProgram.STEPS).hang();
        Machine machine = GfxProgram.runTo(program.start(), 1);
        assertThat(GfxProgram.pixels(machine.chipset())).contains(0xFFFF_00FF);
        int[] results = code.results(GfxProgram.runTo(machine, 3));
        assertThat(results).containsExactly(640 << 16 | 256, results[1], 640 << 16 | 256, results[1]);
        assertThat(results[1]).isGreaterThan(490_000);
    }

    @Test
    void windowGivesBackWhatItHid() {
        openScreen();
        openWindow(0, 8);
        code.words(0x2039, SCREEN >> 16, SCREEN);
        openWindow(0, 0x800);
        code.count(GfxProgram.STEPS);
        load(0, WINDOW).call(-72).count(GfxProgram.STEPS).hang();
        Machine machine = program.start();
        assertThat(pen(GfxProgram.runTo(machine, 1), 70, 32)).isZero();
        assertThat(pen(GfxProgram.runTo(machine, 2), 70, 32)).isEqualTo(1);
    }

    @Test
    void windowOnTheDefaultScreenLeavesAProgramsOwnViewLoaded() {
        code.open("graphics.library");
        program.draw(-234, 1).show();
        int spec = program.words(0, 0, 50, 50, 0, 0, 0x400, 0, 0x1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
        code.open("intuition.library").a(0, spec).call(-204);
        store(WINDOW);
        Machine machine = Program.runFrames(listen(), 3);
        machine.key(0x45, true);
        assertThat(log(Program.runFrames(machine, 2))).containsExactly(0x400, 0x45);
        assertThat(GfxProgram.pixels(machine.chipset())).contains(0xFFFF_0000);
    }

    @Test
    void closingAWindowTwiceEndsTheRun() {
        openScreen();
        openWindow(0, 0);
        load(0, WINDOW).call(-72).call(-72);
        assertThat(Program.end(program.start())).hasMessageContainingAll("CloseWindow", "not an open Window", "main+");
    }
}
