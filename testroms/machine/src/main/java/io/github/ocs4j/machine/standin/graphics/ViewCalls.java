package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.CM_COLOR_TABLE;
import static io.github.ocs4j.machine.standin.graphics.Structs.CM_COUNT;
import static io.github.ocs4j.machine.standin.graphics.Structs.CM_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_COLOR_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_RAS_INFO;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.structure.Ports;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Ints;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Views, ViewPorts and their colours, and the waits for the beam. */
public final class ViewCalls implements Stateful {
    private static final int COLOUR_REGISTERS = 32;
    private static final int MAX_COLOURS = 256;

    private static final int DBI_SAFE_MESSAGE = 8;
    private static final int DBI_DISP_MESSAGE = 40;
    private static final int DBI_SIZE = 84;

    private final Guest g;
    private final Port port;
    private final ViewPorts viewPorts;
    private final CopperLists lists;

    /** The DBufInfos whose messages go back when the next frame begins. */
    private final Ints swaps = new Ints();

    ViewCalls(Port port, ViewPorts viewPorts, CopperLists lists, SystemDisplay display) {
        g = port.g;
        this.port = port;
        this.viewPorts = viewPorts;
        this.lists = lists;
        Calls calls = port.exec.calls;
        port.define(GRAPHICS, -204, "InitVPort", () -> viewPorts.init(viewPort()));
        port.defineFunction(GRAPHICS, -210, "MrgCop", () -> {
            lists.merge(port.require(g.a(1), "the View"));
            return 0;
        });
        port.defineFunction(GRAPHICS, -216, "MakeVPort", () -> {
            viewPorts.make(port.require(g.a(0), "the View"), port.require(g.a(1), "the ViewPort"));
            return 0;
        });
        calls.procedure(GRAPHICS, -222, () -> display.loadView(g.a(1)));
        calls.procedure(GRAPHICS, -270, () -> port.exec.signals.waitFrames(1)); // WaitTOF
        port.define(GRAPHICS, -360, "InitView", () -> viewPorts.initView(port.require(g.a(1), "the View")));
        calls.function(GRAPHICS, -384, g.chips::line); // VBeamPos
        port.define(GRAPHICS, -402, "WaitBOVP", () -> waitBottom(viewPort()));
        port.define(GRAPHICS, -540, "FreeVPortCopLists", () -> viewPorts.free(viewPort()));
        port.define(GRAPHICS, -546, "FreeCopList", () -> viewPorts.freeCopy(g.a(0)));
        port.define(GRAPHICS, -564, "FreeCprList", () -> lists.free(g.a(0)));
        port.define(GRAPHICS, -588, "ScrollVPort", () -> scroll(viewPort()));
        calls.constant(GRAPHICS, 0, -888); // SetChipRev
        port.defineDrawing(GRAPHICS, -942, "ChangeVPBitMap", () -> changeBitMap(viewPort(), g.a(1), g.a(2)));
        calls.function(GRAPHICS, -966, () -> port.exec.heap.allocVec(DBI_SIZE, Heap.CLEAR)); // AllocDBufInfo
        calls.procedure(
                GRAPHICS,
                -972,
                () -> { // FreeDBufInfo
                    swaps.remove(Integer.valueOf(g.a(1)));
                    port.exec.heap.freeVec(g.a(1));
                });
        calls.routine(Routine.AWAIT_LINE, this::awaitLine);
        defineColours();
    }

    public int getColorMap(int count) {
        int map = port.exec.heap.allocVec(CM_SIZE + 2 * count, Heap.CLEAR);
        if (map != 0) {
            g.set16(map + CM_COUNT, count);
            g.set32(map + CM_COLOR_TABLE, map + CM_SIZE);
            IntStream.range(0, count).forEach(i -> setEntry(map, i, Ports.defaultColour(i)));
        }
        return map;
    }

    /** Sets an entry of a ColorMap, if there is one and it has the entry. */
    public void setEntry(int map, int index, int colour) {
        if (hasEntry(map, index)) {
            g.set16(g.get32(map + CM_COLOR_TABLE) + 2 * index, colour & 0xFFF);
        }
    }

    /** Reads a table for LoadRGB32: a count and a first entry, three longs for each colour, and so on until 0. */
    public Map<Integer, Integer> readRgb32(int table) {
        Map<Integer, Integer> colours = new TreeMap<>();
        for (int at = table, runs = 0; at != 0 && g.get16(at) != 0 && runs < MAX_COLOURS; runs++) {
            int count = Math.min(g.get16(at), MAX_COLOURS);
            for (int i = 0, gun = at + 4; i < count; i++, gun += 12) {
                colours.put(g.get16(at + 2) + i, guns(g.get8(gun) >> 4, g.get8(gun + 4) >> 4, g.get8(gun + 8) >> 4));
            }
            at += 4 + 12 * count;
        }
        return colours;
    }

    public static int guns(int red, int green, int blue) {
        return (red & 15) << 8 | (green & 15) << 4 | (blue & 15);
    }

    void reset() {
        swaps.clear();
    }

    void verticalBlank() {
        while (!swaps.isEmpty()) {
            int info = swaps.remove(0);
            port.exec.signals.replyMsg(info + DBI_SAFE_MESSAGE);
            port.exec.signals.replyMsg(info + DBI_DISP_MESSAGE);
        }
    }

    private void defineColours() {
        port.define(GRAPHICS, -192, "LoadRGB4", () -> {
            int map = g.get32(viewPort() + VP_COLOR_MAP);
            int count = Math.min(g.word(0), map == 0 ? COLOUR_REGISTERS : g.get16(map + CM_COUNT));
            IntStream.range(0, count).forEach(i -> setColour(i, g.get16(g.a(1) + 2 * i)));
        });
        port.define(GRAPHICS, -288, "SetRGB4", () -> setColour(g.word(0), guns(g.d(1), g.d(2), g.d(3))));
        port.defineFunction(GRAPHICS, -570, "GetColorMap", () -> getColorMap(Math.max(0, g.word(0))));
        port.define(GRAPHICS, -576, "FreeColorMap", () -> port.exec.heap.freeVec(g.a(0)));
        port.defineFunction(
                GRAPHICS,
                -582,
                "GetRGB4",
                () -> hasEntry(g.a(0), g.word(0)) ? g.get16(g.get32(g.a(0) + CM_COLOR_TABLE) + 2 * g.word(0)) : -1);
        port.define(GRAPHICS, -630, "SetRGB4CM", () -> setEntry(g.a(0), g.word(0), guns(g.d(1), g.d(2), g.d(3))));
        port.define(
                GRAPHICS, -852, "SetRGB32", () -> setColour(g.word(0), guns(g.d(1) >> 28, g.d(2) >> 28, g.d(3) >> 28)));
        port.define(GRAPHICS, -882, "LoadRGB32", () -> readRgb32(g.a(1)).forEach(this::setColour));
    }

    /** Sets a colour of the ViewPort in a0: in its ColorMap, its instructions and the merged lists. */
    private void setColour(int index, int colour) {
        int vp = viewPort();
        setEntry(g.get32(vp + VP_COLOR_MAP), index, colour);
        if (index >= 0 && index < COLOUR_REGISTERS && viewPorts.isMade(vp)) {
            if (!viewPorts.setColour(vp, index, colour & 0xFFF)) {
                lists.mergeAgain(vp);
            }
            lists.patchColour(vp, index, colour & 0xFFF);
        }
    }

    private boolean hasEntry(int map, int index) {
        return map != 0 && index >= 0 && index < g.get16(map + CM_COUNT);
    }

    /** The lists are patched in place, so a call at the top of a frame is in time for it. */
    private void scroll(int vp) {
        if (viewPorts.isMade(vp)) {
            lists.patchScroll(vp, viewPorts.rescroll(vp));
        }
    }

    private void changeBitMap(int vp, int bitMap, int info) {
        g.set32(port.require(g.get32(vp + VP_RAS_INFO), "the ViewPort's RasInfo") + RI_BIT_MAP, bitMap);
        scroll(vp);
        if (info != 0 && !swaps.contains(info)) {
            swaps.add(info);
        }
    }

    private void waitBottom(int vp) {
        int bottom = viewPorts.isMade(vp) ? PortLists.dspIns(viewPorts.made(vp)).bottom : Integer.MAX_VALUE;
        if (bottom > g.chips.video().longFrameLines() - 2) {
            port.exec.signals.waitFrames(1);
            return;
        }
        g.push((int) g.chips.frameCount() + (g.chips.line() >= bottom ? 1 : 0));
        g.push(bottom);
        g.jump(Routine.AWAIT_LINE);
    }

    /** The real call polls the beam too, so tasks of lower priority do not run meanwhile. */
    private void awaitLine() {
        int late = (int) g.chips.frameCount() - g.get32(g.a(7) + 4);
        if (late > 0 || (late == 0 && g.chips.line() >= g.get32(g.a(7)))) {
            g.cpu.setA(7, g.a(7) + 8);
        } else {
            g.waitAndRepeat();
        }
    }

    private int viewPort() {
        return port.require(g.a(0), "the ViewPort");
    }

    @Override
    public void state(StateCodec codec) {
        swaps.state(codec);
    }
}
