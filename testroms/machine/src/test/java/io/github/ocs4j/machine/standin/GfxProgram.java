package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.machine.Machine;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A 68000 program for graphics.library. Its structures are laid out here, and put in chip RAM when it starts. */
final class GfxProgram {
    static final int ADD_BOB = -96;
    static final int ADD_VSPRITE = -102;
    static final int DO_COLLISION = -108;
    static final int DRAW_GLIST = -114;
    static final int INIT_MASKS = -126;
    static final int SET_COLLISION = -144;
    static final int SORT_GLIST = -150;
    static final int MRG_COP = -210;
    static final int MAKE_VPORT = -216;
    static final int LOAD_VIEW = -222;
    static final int WAIT_TOF = -270;

    static final int WIDTH = 320;
    static final int HEIGHT = 100;
    static final int[] COLOURS = {0x024, 0xF00, 0x0F0, 0xFF8};

    /** The number of frames that the program has shown. */
    static final int STEPS = Program.SCRATCH;

    private static final int DATA = 0x40000;

    final Program code = new Program();

    private final ByteBuffer data = ByteBuffer.allocate(0x10000);
    final int view = alloc(18);
    final int vp = alloc(40);
    final int rasInfo = alloc(12);
    final int rp = alloc(100);
    final int gelsInfo = alloc(38);
    final int bitMap;

    /** Begins with a View of two planes that is made, and an empty GEL list. */
    GfxProgram() {
        code.open("graphics.library");
        bitMap = bitMap();
        code.a(1, view).call(-360).a(0, vp).call(-204).a(1, rp).call(-198);
        code.poke(view, vp).poke(vp + 24, WIDTH << 16 | HEIGHT).pokeWord(vp + 32, ViewPort.SPRITES);
        code.poke(vp + 36, rasInfo).poke(rasInfo + 4, bitMap);
        code.poke(rp + 4, bitMap).poke(rp + 20, gelsInfo);
        code.d(0, COLOURS.length).call(-570).words(0x23C0, vp >> 16, vp + 4);
        code.a(0, vp).a(1, words(COLOURS)).d(0, COLOURS.length).call(-192);
        code.a(0, view).a(1, vp).call(MAKE_VPORT);
        set16(gelsInfo, 0xFC00).set32(gelsInfo + 18, alloc(64));
        set16(gelsInfo + 24, WIDTH - 1).set16(gelsInfo + 28, HEIGHT - 1);
        code.a(0, alloc(60)).a(1, alloc(60)).a(2, gelsInfo).call(-120);
    }

    int alloc(int bytes) {
        data.position(data.position() + bytes);
        return DATA + data.position() - bytes;
    }

    int words(int... words) {
        int at = alloc(2 * words.length);
        IntStream.range(0, words.length).forEach(i -> set16(at + 2 * i, words[i]));
        return at;
    }

    int bytes(byte[] bytes) {
        int at = alloc((bytes.length + 2) & ~1);
        data.put(at - DATA, bytes);
        return at;
    }

    GfxProgram set16(int address, int value) {
        data.putShort(address - DATA, (short) value);
        return this;
    }

    GfxProgram set32(int address, int value) {
        data.putInt(address - DATA, value);
        return this;
    }

    int get32(int address) {
        return data.getInt(address - DATA);
    }

    int bitMap() {
        int at = alloc(40);
        code.a(0, at).d(0, 2).d(1, WIDTH).d(2, HEIGHT).call(-390);
        set32(at + 8, alloc(WIDTH / 8 * HEIGHT)).set32(at + 12, alloc(WIDTH / 8 * HEIGHT));
        return at;
    }

    /** Returns a VSprite structure, one word wide and two planes deep, with room for its masks. */
    int gel(int flags, int x, int y, int[] image) {
        int at = alloc(60);
        int height = image.length / 2;
        set16(at + 20, flags).set16(at + 22, y).set16(at + 24, x).set16(at + 26, height);
        set16(at + 28, 1).set16(at + 30, 2).set32(at + 36, words(image)).set16(at + 56, 0x0300);
        set32(at + 40, alloc(2)).set32(at + 44, alloc(2 * height));
        return at;
    }

    /** Returns a Bob that saves its background, and whose shadow is its collision mask. */
    int bob(int x, int y, int[] image, boolean doubleBuffered) {
        int gel = gel(VSprite.SAVEBACK | VSprite.OVERLAY, x, y, image);
        int at = alloc(32);
        set32(gel + 52, at).set32(at + 18, gel).set32(at + 2, alloc(2 * image.length));
        set32(at + 6, get32(gel + 44));
        if (doubleBuffered) {
            set32(at + 26, words(0, 0, 0, 0, 0, 0)).set32(get32(at + 26) + 8, alloc(2 * image.length));
        }
        code.a(0, gel).call(INIT_MASKS);
        return at;
    }

    int gelOf(int bob) {
        return get32(bob + 18);
    }

    /** Calls with the RastPort in a1 and arguments from d0 on. */
    GfxProgram draw(int offset, int... arguments) {
        IntStream.range(0, arguments.length).forEach(i -> code.d(i, 0x5A5A_0000 | (arguments[i] & 0xFFFF)));
        code.a(1, rp).call(offset);
        return this;
    }

    void add16(int address, int step) {
        code.words(0x0679, step, address >> 16, address);
    }

    void drawGels() {
        code.a(1, rp).call(SORT_GLIST).a(1, rp).a(0, vp).call(DRAW_GLIST);
    }

    void show() {
        code.a(1, view).call(MRG_COP).a(1, view).call(LOAD_VIEW).call(WAIT_TOF).count(STEPS);
    }

    /** Ends the program with a loop. */
    Machine loop(Runnable body) {
        code.call(WAIT_TOF);
        int start = code.size();
        body.run();
        code.loopFrom(start);
        return start();
    }

    Machine start() {
        Machine machine = code.start();
        machine.poke(DATA, Arrays.copyOf(data.array(), data.position()));
        return machine;
    }

    /** Runs until a number of frames have been shown. */
    static Machine runTo(Machine machine, int steps) {
        while (machine.peekLong(STEPS) < steps) {
            assertThat(machine.chipset().frameCount()).isLessThan(2L * steps + 20);
            machine.step();
        }
        return machine;
    }

    static int[] pixels(Chipset chips) {
        Crop crop = chips.video().dump();
        int[] argb = new int[crop.width() * crop.height()];
        chips.frame().toArgb(crop, argb);
        return argb;
    }
}
