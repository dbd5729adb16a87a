package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.Raster;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MergedList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Owns the Copper. Each frame starts in a fixed list at COP1LC, which resets the sprite channels and jumps to the
 * loaded View's list at COP2LC.
 */
public final class Display {
    /** The chip RAM that the fixed lists take. */
    public static final int SYSTEM_BYTES = 256;

    private static final int NO_SPRITE = 8;
    private static final int BLANK_LIST = 16;
    private static final int FRAME_LIST = 32;
    private static final int STAMP = 248;
    private static final int BYTES_PER_CHANNEL = 12;

    private final ChipBus bus;
    private final ChipMemory memory;
    private final Raster raster;
    private final int base;
    private boolean started;
    private @Nullable View loadedView;
    private @Nullable CopperBuffer loaded;
    private @Nullable CopperBuffer running;
    private int loadLine;
    private int stamp;
    private boolean stamped;

    /** What runs at the start of each frame that the library waits for, as a vertical blank server would. */
    public final List<Runnable> servers = new ArrayList<>();

    private boolean watchesVertb;

    public Display(ChipBus bus, ChipMemory memory, Raster raster, int base) {
        this.bus = bus;
        this.memory = memory;
        this.raster = raster;
        this.base = base;
        memory.clear(base + NO_SPRITE, 8);
        CopperList.builder()
                .move(Register.BPLCON0, DisplayList.BLANK)
                .move(Register.COLOR00, 0)
                .build()
                .writeTo(bus, base + BLANK_LIST);
        CopperList.Builder frame = CopperList.builder();
        for (int channel = 0; channel < 8; channel++) {
            // The write to CTL disarms a sprite that ran off the bottom of the last frame.
            frame.pointer(Register.sprPt(channel), base + NO_SPRITE).move(Register.sprCtl(channel), 0);
        }
        frame.move(Register.COPJMP2, 0).build().writeTo(bus, base + FRAME_LIST);
    }

    @Nullable
    public View loadedView() {
        return loadedView;
    }

    boolean uses(CopperBuffer buffer) {
        return buffer == loaded || buffer == running;
    }

    /** Points a channel at sprite data, or at none, from the next time that DMA starts it. */
    public void pointSprite(int channel, int data) {
        int address = data == 0 ? base + NO_SPRITE : data;
        int moves = base + FRAME_LIST + BYTES_PER_CHANNEL * channel;
        if ((memory.read(moves + 2) << 16 | memory.read(moves + 6)) != address) {
            leaveFrameStart();
            memory.write(moves + 2, address >>> 16);
            memory.write(moves + 6, address);
            if (isInBlank()) {
                bus.writePointer(Register.sprPt(channel), address);
            }
        }
    }

    /** Returns whether a list that starts now is in time for everything that a frame shows. */
    public boolean isInBlank() {
        return raster.line() < bus.video().firstVisibleLine() - 4;
    }

    /** Loads a View for the next frame, or with {@code now}, which needs {@link #isInBlank}, for this one. */
    public void load(@Nullable View view, boolean now) {
        CopperBuffers buffers = CopperBuffers.of(view);
        CopperBuffer buffer = buffers == null ? null : buffers.merged;
        if (view != null && buffer == null) {
            throw new GelException("the View has no Copper list: call makeVPort and mrgCop before loadView");
        }
        if (!started) {
            start();
        }
        leaveFrameStart();
        catchUp();
        // LOF flips at the end of a frame that has LACE set.
        boolean isLong = raster.isLongFrame() != (!now && running != null && running.interlaced);
        MergedList list = buffer == null ? null : buffer.interlaced && !isLong ? buffer.shortList : buffer.longList;
        bus.writePointer(Register.COP2LCH, list == null ? base + BLANK_LIST : list.start);
        loadedView = view;
        loaded = buffer;
        loadLine = raster.line();
        // VERTB tells of frames that the host runs itself, unless the host has an interrupt handler for it.
        watchesVertb = !Interrupt.VERTB.isSetIn(bus.read(Register.INTENAR));
        if (watchesVertb) {
            bus.write(Register.INTREQ, Interrupt.VERTB.mask());
        }
        if (now) {
            bus.write(Register.COPJMP2, 0);
            running = buffer;
            raster.advance(Raster.LINE);
        }
    }

    /** Notices a frame that has begun since the last load. */
    void catchUp() {
        if (running != loaded
                && (raster.line() < loadLine
                        || (watchesVertb && Interrupt.VERTB.isSetIn(bus.read(Register.INTREQR))))) {
            running = loaded;
        }
    }

    public void waitTopOfFrame() {
        raster.awaitFrameStart();
        raster.awaitLine(1);

        running = loaded;
        if (started && (running == null || !running.interlaced) && !raster.isLongFrame()) {
            // Interlace ended on a short frame, and LOF would stay clear.
            bus.write(Register.VPOSW, 0x8000);
        }
        CopperBuffers buffers = CopperBuffers.of(loadedView);
        if (buffers != null) {
            buffers.level(memory, this);
        }
        for (int i = 0; i < servers.size(); i++) {
            servers.get(i).run();
        }
    }

    public void waitBottom(ViewPort vp) {
        int bottom = PortLists.dspIns(vp).bottom;
        if (bottom > bus.video().longFrameLines() - 2) {
            waitTopOfFrame();
            return;
        }
        if (raster.line() >= bottom) {
            waitTopOfFrame();
        }
        raster.awaitLine(bottom);
    }

    public void free(MergedList list) {
        CopperBuffers buffers = (CopperBuffers) list.owner;
        if (CopperBuffers.of(loadedView) == buffers) {
            throw new GelException("the View's Copper list is loaded: load another View, or null, before freeing it");
        }
        catchUp();
        for (CopperBuffer buffer : buffers.all) {
            if (buffer == running) {
                waitTopOfFrame();
            }
            buffer.free(memory);
        }
        if (CopperBuffers.of(buffers.view) == buffers) {
            buffers.setMerged(null);
            Links.detach(buffers.view);
        }
    }

    private void start() {
        started = true;
        bus.writePointer(Register.COP1LCH, base + FRAME_LIST);
        bus.writePointer(Register.COP2LCH, base + BLANK_LIST);
        bus.write(Register.COPJMP1, 0);
        bus.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN, Dma.BPLEN));
        raster.advance(Raster.LINE);
    }

    /** In line 0 the Copper is on its way to COP2LC, and an interlaced list then writes it. */
    private void leaveFrameStart() {
        if (started) {
            raster.awaitLine(1);
        }
    }

    /** Leaves a number in chip RAM, by which to tell later whether that has been restored behind the library's back. */
    public void stamp(int number) {
        if (number != stamp || !stamped) {
            memory.write(base + STAMP, number >>> 16);
            memory.write(base + STAMP + 2, number);
        }
        stamp = number;
        stamped = true;
    }

    public void checkStamp() {
        if (stamped && (memory.read(base + STAMP) << 16 | memory.read(base + STAMP + 2)) != stamp) {
            throw new GelException(
                    "the chips were restored without the Screen, so its Bobs are not where it drew them: use screen.save()");
        }
    }
}
