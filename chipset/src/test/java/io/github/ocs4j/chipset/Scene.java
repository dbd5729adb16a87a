package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;

import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A chipset with a standard 320 by 200 window, in which colour register n holds n. */
final class Scene {
    static final int TOP = 0x2C;
    static final int LEFT = 0x81;
    static final int LIST = 0x1000;
    static final int HIRES = 0x8000;
    static final int HAM = 0x800;
    static final int DBLPF = 0x400;
    static final int LACE = 0x04;

    private static final int SPRITES = 0x8000;
    private static final int PLANES = 0x10000;
    private static final int PLANE_SIZE = 0x8000;

    final Chipset chips;
    final CopperList.Builder copper = CopperList.builder();

    Scene() {
        this(VideoStandard.PAL);
    }

    Scene(VideoStandard video) {
        chips = Chipset.builder().video(video).build();
        chips.write(DIWSTRT, TOP << 8 | LEFT);
        chips.write(DIWSTOP, 0xF4C1);
        chips.write(BPLCON2, 0x24);
        chips.write(COPCON, 2);
        for (int index = 0; index < 32; index++) {
            chips.write(Register.color(index), index);
        }
    }

    static int planeAddress(int plane) {
        return PLANES + plane * PLANE_SIZE;
    }

    Scene planes(int depth, int mode) {
        for (int plane = 0; plane < 6; plane++) {
            copper.pointer(Register.bplPt(plane), planeAddress(plane));
        }
        chips.write(DDFSTRT, (mode & HIRES) == 0 ? 0x38 : 0x3C);
        chips.write(DDFSTOP, (mode & HIRES) == 0 ? 0xD0 : 0xD4);
        chips.write(BPLCON0, depth << 12 | mode);
        chips.write(DMACON, Dma.set(Dma.BPLEN));
        return this;
    }

    /** Sets the first pixels of the top row. */
    Scene pixels(int... values) {
        for (int x = 0; x < values.length; x++) {
            for (int plane = 0; plane < 6; plane++) {
                int address = planeAddress(plane) + x / 16 * 2;
                chips.writeWord(address, chips.readWord(address) | (values[x] >> plane & 1) << (15 - x % 16));
            }
        }
        return this;
    }

    /** Gives a sprite one row on the top line, at a lores column of the window. */
    Scene sprite(int number, int x, int low, int high, boolean attached) {
        if (!Dma.SPREN.isSetIn(chips.read(DMACONR))) {
            chips.write(DMACON, Dma.set(Dma.SPREN));
            for (int sprite = 0; sprite < 8; sprite++) {
                copper.pointer(Register.sprPt(sprite), SPRITES + 32 * sprite);
            }
        }
        int start = LEFT - 1 + x;
        int[] words = {TOP << 8 | start >> 1, (TOP + 1) << 8 | (attached ? 0x80 : 0) | (start & 1), low, high};
        for (int i = 0; i < words.length; i++) {
            chips.writeWord(SPRITES + 32 * number + 2 * i, words[i]);
        }
        return this;
    }

    /** Runs to the top of the first frame in which the Copper list runs. */
    Chipset start() {
        copper.build().writeTo(chips, LIST);
        chips.writePointer(COP1LCH, LIST);
        chips.runFrame();
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.COPEN, Dma.BLTEN));
        chips.read(CLXDAT);
        return chips;
    }

    Frame frame() {
        return start().runFrame();
    }

    /** Returns the first lores pixels of the window's top row. */
    int[] topRow(int count) {
        Frame frame = frame();
        int[] colours = new int[count];
        Arrays.setAll(colours, x -> frame.pixel(2 * (LEFT + x), TOP));
        return colours;
    }

    /** Returns where the Copper writes a register in the next frame, as line × 256 + slot. */
    List<Integer> writesTo(Register register) {
        List<Integer> positions = new ArrayList<>();
        start().inspect().addObserver(event -> {
            if (event.owner() == SlotOwner.COPPER && event.writesRegister() && event.register() == register.offset()) {
                positions.add(event.line() << 8 | event.slot());
            }
        });
        chips.runFrame();
        return positions;
    }

    static void runTo(Chipset chips, int line, int slot) {
        while (chips.line() != line || chips.slot() != slot) {
            chips.advance(1);
        }
    }

    /** Returns the owners' letters for the next colour clocks. */
    static String slots(Chipset chips, int clocks) {
        char[] letters = ".".repeat(clocks).toCharArray();
        long start = chips.clock();
        BusObserver observer =
                event -> letters[(int) (event.clock() - start)] = event.owner().letter();
        chips.inspect().addObserver(observer);
        chips.advance(clocks);
        chips.inspect().removeObserver(observer);
        return new String(letters);
    }
}
