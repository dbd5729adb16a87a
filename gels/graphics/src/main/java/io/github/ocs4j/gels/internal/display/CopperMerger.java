package io.github.ocs4j.gels.internal.display;

import static io.github.ocs4j.gels.internal.structure.Ports.hasMode;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MergedList;
import io.github.ocs4j.gels.internal.structure.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** MrgCop: merges the display, sprite and user lists of every ViewPort into Copper lists in chip RAM. */
public final class CopperMerger {
    /** Each ViewPort takes two lines at least, so more than this is a cycle of {@code next} links. */
    static final int MAX_VIEWPORTS = 256;

    private static final int DISPLAY = 0;
    private static final int SPRITES = 1;
    private static final int USER = 2;
    private static final int KINDS = 3;
    private static final MoveList EMPTY = new MoveList();

    private final ChipBus bus;
    private final ChipMemory memory;

    private final List<ViewPort> shown = new ArrayList<>();
    private final CopperWriter writer;
    private final int[] cursors = new int[KINDS * MAX_VIEWPORTS];
    private final int[] images = new int[MAX_VIEWPORTS];
    private int modes;
    private int instructions;
    private int imageBytes;

    public CopperMerger(ChipBus bus, ChipMemory memory) {
        this.bus = bus;
        this.memory = memory;

        writer = new CopperWriter(memory, shown);
    }

    /** Merges a View into one of its own buffers that the Copper is not using. */
    public void merge(View view, Display display) {
        int bytes = measure(view);
        CopperBuffers buffers = CopperBuffers.of(view);
        if (buffers == null) {
            buffers = Links.attach(view, new CopperBuffers(view));
        }
        display.catchUp();
        CopperBuffer buffer = buffers.next(bytes, memory, display);
        write(buffer);
        buffers.setMerged(buffer);
        buffers.level(memory, display);
    }

    /** Checks a View, and returns the bytes that {@link #write} needs for it. */
    public int measure(View view) {
        collect(view);
        instructions = CopperWriter.OVERHEAD + 4;
        imageBytes = 0;
        for (int i = 0; i < shown.size(); i++) {
            SpriteList sprites = PortLists.of(shown.get(i)).sprIns;
            // Merging can part a list's MOVEs only where they wait anyway, so the counts add up.
            instructions +=
                    list(i, DISPLAY, 0).instructions() + list(i, USER, 0).instructions();
            instructions += sprites == null ? 0 : sprites.mostInstructions;
            imageBytes += sprites == null ? 0 : 2 * sprites.mostWords;
        }
        return imageBytes + ((modes & ViewPort.LACE) != 0 ? 8 : 4) * instructions;
    }

    /** Writes the View that was measured last at a buffer's address. */
    public void write(CopperBuffer buffer) {
        buffer.interlaced = (modes & ViewPort.LACE) != 0;
        buffer.longList.start = buffer.address + imageBytes;
        buffer.shortList.start = buffer.longList.start + 4 * instructions;
        buffer.forgetColours();
        copyImages(buffer.address);
        write(buffer, buffer.longList, buffer.shortList, 0);
        if (buffer.interlaced) {
            write(buffer, buffer.shortList, buffer.longList, 1);
        }
    }

    private void collect(View view) {
        shown.clear();
        modes = view.modes;
        int count = 0;
        int ceiling = 0;
        for (ViewPort vp = view.viewPort; vp != null; vp = vp.next) {
            if (++count > MAX_VIEWPORTS) {
                throw new GelException(vp + " is in a cycle of next links");
            }
            if (!hasMode(vp, ViewPort.VP_HIDE)) {
                DisplayList list = PortLists.dspIns(vp);
                if (list.top <= ceiling) {
                    throw new GelException(
                            vp + " must start at least one line below the end of the ViewPort before it");
                }
                // Hiding or moving one ViewPort changes when the next may load its registers.
                if (list.ceiling != ceiling || list.closesWindow != (vp.next == null)) {
                    list.make(view, vp, memory, bus.video());
                }
                ceiling = list.bottom;
                modes |= vp.modes;
                shown.add(vp);
            }
        }
    }

    private void copyImages(int start) {
        int address = start;
        for (int i = 0; i < shown.size(); i++) {
            SpriteList sprites = PortLists.of(shown.get(i)).sprIns;
            images[i] = address;
            for (int at = 0; sprites != null && at < sprites.wordCount; at++) {
                if (at == 0 || sprites.owners[at] != sprites.owners[at - 1]) {
                    bus.tag(sprites.owners[at]);
                }
                memory.write(address, sprites.words[at]);
                address += 2;
            }
        }
        bus.tag(null);
    }

    private void write(CopperBuffer buffer, MergedList list, MergedList other, int field) {
        writer.begin(list.start);
        if (buffer.interlaced) {
            writer.move(Register.COP2LCH.offset(), other.start >>> 16);
            writer.move(Register.COP2LCL.offset(), other.start);
        }
        writer.move(Register.DMACON.offset(), ((modes & ViewPort.SPRITES) != 0 ? 0x8000 : 0) | Dma.SPREN.mask());
        if (shown.isEmpty()) {
            writer.move(Register.BPLCON0.offset(), DisplayList.BLANK | (modes & ViewPort.LACE));
        }
        Arrays.fill(cursors, 0, KINDS * shown.size(), 0);
        int frameEnd = MoveList.position(bus.video().longFrameLines(), 0);
        while (true) {
            int next = -1;
            int earliest = frameEnd;
            for (int source = 0; source < KINDS * shown.size(); source++) {
                int position = position(source, field);
                if (position < earliest) {
                    earliest = position;
                    next = source;
                }
            }
            if (next < 0) {
                break;
            }
            writer.waitFor(earliest);
            writeMove(buffer, next, field);
        }
        writer.end();
        list.count = (writer.address() - list.start) / 4;
    }

    private int position(int source, int field) {
        MoveList moves = list(source / KINDS, source % KINDS, field);
        if (cursors[source] >= moves.size) {
            return Integer.MAX_VALUE;
        }
        int top = source % KINDS == USER ? PortLists.dspIns(shown.get(source / KINDS)).top : 0;
        return Math.max(0, moves.positions[cursors[source]] + MoveList.position(top, 0));
    }

    private void writeMove(CopperBuffer buffer, int source, int field) {
        int port = source / KINDS;
        int kind = source % KINDS;
        MoveList moves = list(port, kind, field);
        int index = cursors[source]++;
        int register = moves.registers[index];
        int value = moves.values[index];
        if (kind == DISPLAY && register == Register.BPLCON0.offset()) {
            value |= modes & ViewPort.LACE;
        } else if (kind == DISPLAY && register >= Register.COLOR00.offset()) {
            buffer.noteColour(shown.get(port), (register - Register.COLOR00.offset()) / 2, writer.address());
        } else if (kind == SPRITES && register < Register.SPR0POS.offset()) {
            value = (images[port] + value) >>> (register % 4 == 0 ? 16 : 0);
        }
        bus.tag(moves.tags[index]);
        writer.move(register, value);
        bus.tag(null);
    }

    private MoveList list(int port, int kind, int field) {
        ViewPort vp = shown.get(port);
        SpriteList sprites = PortLists.of(vp).sprIns;
        return switch (kind) {
            case DISPLAY -> PortLists.dspIns(vp).fields[field];
            case SPRITES -> sprites == null || (modes & ViewPort.SPRITES) == 0 ? EMPTY : sprites.moves;
            default -> vp.uCopIns == null ? EMPTY : Links.moves(vp.uCopIns);
        };
    }
}
