package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_BYTES_PER_ROW;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_PLANES;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_ROWS;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_BLIT_OWNER;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_SPRITE_RESERVED;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.internal.bobs.BobBlitter;
import io.github.ocs4j.gels.internal.chip.Blitter;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.Raster;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.drawing.Drawing;
import io.github.ocs4j.gels.internal.list.GelRenderer;
import io.github.ocs4j.gels.internal.sprites.SpriteChannels;
import io.github.ocs4j.machine.board.Fitting;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import io.github.ocs4j.machine.standin.exec.Scheduler;
import java.nio.BufferUnderflowException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the calls of graphics.library and Intuition share. Each call makes the GEL layer's structures afresh from the
 * program's, runs the layer's rules on them, and writes back what the system keeps. So no Java object outlives a call.
 */
public final class Port {
    public final Guest g;
    public final Exec exec;
    final BlitQueue bus;

    private @Nullable ChipMemory memory;
    private final Blitter blitter;

    Port(Exec exec, IntFunction<Optional<String>> symbols) {
        g = exec.guest;
        this.exec = exec;
        bus = new BlitQueue(exec, symbols);
        blitter = new Blitter(bus, new Raster(bus));
    }

    /** Defines a call that starts no blit, and has no result. */
    public void define(Library library, int offset, String name, Runnable body) {
        exec.calls.procedure(library, offset, () -> run(name, body));
    }

    public void defineFunction(Library library, int offset, String name, IntSupplier body) {
        define(library, offset, name, () -> g.result(body.getAsInt()));
    }

    /** Defines a call that draws. It waits for the blitter first, and returns when its own blits are done. */
    public void defineDrawing(Library library, int offset, String name, Runnable body) {
        exec.calls.procedure(library, offset, () -> {
            if (awaitBlitter()) {
                run(name, body);
            }
        });
    }

    /** Runs a call or a part of one. What the layer refuses ends the run, in the call's name. */
    public void run(String name, Runnable body) {
        memory = null;
        bus.begin(name);
        try {
            body.run();
        } catch (GelException | IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException e) {
            bus.reset();
            String problem = String.valueOf(e.getMessage());
            String message = name + " failed; " + problem + hint(problem);
            throw new RunEnd(RunEnd.Kind.CRASH, bus.caller(), message);
        }
        if (bus.hasWork()) {
            g.jump(Routine.PLAY_BLITS);
        }
    }

    /** Tells whether the blitter is free. If not, the present call is made again once it may be. */
    boolean awaitBlitter() {
        int owner = g.get32(base() + GB_BLIT_OWNER);
        if (exec.scheduler.others().contains(owner)) {
            exec.scheduler.block(0, Scheduler.NEVER);
        } else if (bus.isBusy()) {
            g.push(g.cpu.instructionAddress());
            g.jump(Routine.PLAY_BLITS);
        } else {
            return true;
        }
        return false;
    }

    public int base() {
        return exec.libraries.base(GRAPHICS);
    }

    ChipMemory memory() {
        if (memory == null) {
            memory = new ChipMemory(bus, blitter, 0, bus.chipRamSize());
        }
        return memory;
    }

    public Drawing drawing() {
        return new Drawing(blitter, memory());
    }

    GelRenderer renderer() {
        return new GelRenderer(
                memory(),
                new BobBlitter(bus, new RectBlitter(blitter), memory()),
                new SpriteChannels(memory(), () -> g.get8(base() + GB_SPRITE_RESERVED), bus.video()));
    }

    /** Returns a pointer to a structure, which must be set, even and in RAM. */
    public int require(int address, String what) {
        if (address == 0) {
            throw new GelException(what + " is null");
        } else if (!isStructure(address)) {
            throw new GelException(
                    String.format("%s, $%X, is %s", what, address, (address & 1) != 0 ? "odd" : "not in RAM"));
        }
        return address & Guest.ADDRESS_BITS;
    }

    public boolean isStructure(int address) {
        return address != 0 && (address & 1) == 0 && g.board.memory().isRam(address);
    }

    /** Reads a pointer. The 68000 ignores its top byte. */
    public int pointer(int at) {
        return g.get32(at) & Guest.ADDRESS_BITS;
    }

    public BitMap bitMap(int address, String what) {
        int at = require(address, what);
        BitMap bitMap = new BitMap();
        bitMap.bytesPerRow = g.get16(at + BM_BYTES_PER_ROW);
        bitMap.rows = g.get16(at + BM_ROWS);
        bitMap.depth = g.get8(at + BM_DEPTH);
        Arrays.setAll(bitMap.planes, plane -> g.get32(at + BM_PLANES + 4 * plane));
        return bitMap;
    }

    /** Old programs take it that all memory is chip RAM. */
    private String hint(String problem) {
        Fitting fitting = g.board.fitting();
        boolean elsewhere = problem.contains("not in allocated chip RAM") && fitting.slowRam + fitting.fastRam > 0;
        return elsewhere ? "; the program may need a machine with no slow or fast RAM" : "";
    }
}
