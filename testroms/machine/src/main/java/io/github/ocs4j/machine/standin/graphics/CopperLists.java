package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.graphics.Structs.CRL_MAX_COUNT;
import static io.github.ocs4j.machine.standin.graphics.Structs.CRL_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.CRL_START;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_LOF_CPR_LIST;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_SHF_CPR_LIST;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.display.CopperBuffer;
import io.github.ocs4j.gels.internal.display.CopperMerger;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.structure.MergedList;
import io.github.ocs4j.gels.internal.structure.MoveList;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * MrgCop's lists. A cprlist takes turns among up to three buffers, so that the one that the Copper runs is left alone.
 * Programs keep several cprlists for one View, to double-buffer it.
 */
public final class CopperLists {
    private static final int BUFFERS = 3;
    private static final int GRAIN = 256;
    private static final int SHORT_FRAME = 0x200;

    /** For each cprlist: its View, and then each buffer's address and size, the newest first. */
    final Records lists = new Records();

    /** For each buffer: a ViewPort, a register and the address of its value, for all that may be patched. */
    final Records moves = new Records();

    private final Guest g;
    private final Port port;
    private final ViewPorts viewPorts;
    private final SystemDisplay display;

    /** Notes where a MOVE's value goes, which is the second word written under it. */
    private record Move(IntStream.Builder out, int vp, int register) implements BlitQueue.Watcher {
        @Override
        public void written(int address) {
            if ((address & 2) != 0) {
                out.add(vp).add(register).add(address);
            }
        }
    }

    private interface MoveVisitor {
        void visit(int register, MoveList list, int index);
    }

    CopperLists(Port port, ViewPorts viewPorts, SystemDisplay display) {
        g = port.g;
        this.port = port;
        this.viewPorts = viewPorts;
        this.display = display;
    }

    /** MrgCop. A list that is loaded stays loaded, as on the Amiga, which rewrites it in place. */
    public void merge(int address) {
        View view = viewPorts.view(address);
        IntStream.Builder noted = IntStream.builder();
        viewPorts.load(address, view).forEach((at, vp) -> watch(at, vp, noted));
        CopperMerger merger = new CopperMerger(port.bus, port.memory());
        int bytes = merger.measure(view);
        int list = own(address + V_LOF_CPR_LIST);
        boolean loaded = display.shows(g.get32(list + CRL_START));
        CopperBuffer buffer = new CopperBuffer(this);
        buffer.address = nextBuffer(list, address, bytes);
        merger.write(buffer);
        moves.put(buffer.address, noted);
        publish(list, buffer.longList);
        if (buffer.interlaced) {
            publish(own(address + V_SHF_CPR_LIST), buffer.shortList);
        } else if (lists.addresses().contains(g.get32(address + V_SHF_CPR_LIST))) {
            publish(g.get32(address + V_SHF_CPR_LIST), buffer.longList);
        }
        if (loaded) {
            display.reload(buffer.longList.start, (buffer.interlaced ? buffer.shortList : buffer.longList).start);
        }
    }

    /** Writes a colour into every list that has a MOVE for it. */
    void patchColour(int vp, int index, int colour) {
        for (int buffer : moves.addresses()) {
            patch(
                    buffer,
                    vp,
                    register ->
                            (register & ~SHORT_FRAME) == Register.color(index).offset() ? colour : -1);
        }
    }

    /** Writes a ViewPort's new fetch into the list that is loaded, or if that lacks the ViewPort, into all. */
    void patchScroll(int address, ViewPort vp) {
        Map<Integer, Integer> values = new HashMap<>();
        forEachMove(vp, (register, list, index) -> values.put(register, list.values[index] & 0xFFFF));
        IntUnaryOperator value = register -> values.getOrDefault(register, -1);
        boolean patched = false;
        for (int list : lists.addresses()) {
            if (display.shows(g.get32(list + CRL_START))) {
                for (int[] buffer : buffersOf(list)) {
                    patched |= patch(buffer[0], address, value);
                }
            }
        }
        for (int buffer : patched ? List.<Integer>of() : moves.addresses()) {
            patch(buffer, address, value);
        }
    }

    /** Merges again the Views whose present list has a ViewPort. */
    void mergeAgain(int vp) {
        for (int list : List.copyOf(lists.addresses())) {
            int view = lists.get(list).get();
            if (g.get32(view + V_LOF_CPR_LIST) == list
                    && buffersOf(list).stream().anyMatch(buffer -> patch(buffer[0], vp, register -> -1))) {
                merge(view);
            }
        }
    }

    /** FreeCprList. Programs free a list that is still loaded, and then the display goes blank. */
    public void free(int list) {
        if (lists.addresses().contains(list)) {
            if (display.shows(g.get32(list + CRL_START))) {
                display.blankNow();
            }
            buffersOf(list).forEach(this::free);
            lists.remove(list);
            port.exec.heap.freeMem(list, CRL_SIZE);
        }
    }

    private void watch(int address, ViewPort vp, IntStream.Builder noted) {
        forEachMove(vp, (register, list, index) -> list.tags[index] = new Move(noted, address, register));
    }

    /** Visits the display's MOVEs but those that place it. A short frame's have a bit added to their registers. */
    private static void forEachMove(ViewPort vp, MoveVisitor visitor) {
        for (int field = 0; field < 2; field++) {
            MoveList list = PortLists.dspIns(vp).fields[field];
            for (int i = 0; i < list.size; i++) {
                int register = list.registers[i];
                if (register >= Register.DDFSTRT.offset() && register != Register.BPLCON0.offset()) {
                    visitor.visit(register | field * SHORT_FRAME, list, i);
                }
            }
        }
    }

    /** Gives a ViewPort's MOVEs in a buffer new values, -1 being none, and tells whether the buffer has any of them. */
    private boolean patch(int buffer, int vp, IntUnaryOperator newValue) {
        boolean found = false;
        for (IntBuffer in = moves.get(buffer); in.remaining() >= 3; ) {
            boolean own = in.get() == vp;
            int register = in.get();
            int address = in.get();
            found |= own;
            if (own && newValue.applyAsInt(register) >= 0) {
                port.bus.writeWord(address, newValue.applyAsInt(register));
            }
        }
        return found;
    }

    /** Returns the cprlist in a field of a View, after putting a new one there unless it is MrgCop's. */
    private int own(int field) {
        if (!lists.addresses().contains(g.get32(field))) {
            g.set32(field, port.exec.heap.require(CRL_SIZE, Heap.PUBLIC));
            lists.put(g.get32(field), IntStream.builder().add(0));
        }
        return g.get32(field);
    }

    /** Sprite DMA is the program's to switch, so the layer's write to DMACON is taken out. */
    private void publish(int list, MergedList merged) {
        g.set32(list + CRL_START, merged.start);
        g.set16(list + CRL_MAX_COUNT, merged.count);
        for (int at = merged.start; at <= merged.start + 8; at += 4) {
            if (g.get16(at) == Register.DMACON.offset()) {
                port.bus.writeWord(at, Register.NOOP.offset());
                return;
            }
        }
    }

    /** Takes the buffer that the Copper has been done with for longest, or a new one. */
    private int nextBuffer(int list, int view, int bytes) {
        List<int[]> buffers = buffersOf(list);
        int idle = buffers.size() - 1;
        while (idle >= 0 && display.uses(buffers.get(idle)[0], buffers.get(idle)[1])) {
            idle--;
        }
        int[] chosen =
                idle >= 0 || buffers.size() >= BUFFERS ? buffers.remove(idle >= 0 ? idle : BUFFERS - 1) : new int[2];
        if (chosen[1] < bytes) {
            free(chosen);
            chosen[1] = (bytes + GRAIN - 1) / GRAIN * GRAIN;
            chosen[0] = port.exec.heap.require(chosen[1], Heap.CHIP);
        }
        buffers.add(0, chosen);
        IntStream.Builder out = IntStream.builder().add(view);
        buffers.forEach(buffer -> out.add(buffer[0]).add(buffer[1]));
        lists.put(list, out);
        return chosen[0];
    }

    private List<int[]> buffersOf(int list) {
        List<int[]> buffers = new ArrayList<>();
        for (IntBuffer in = lists.get(list).position(1); in.remaining() >= 2; ) {
            buffers.add(new int[] {in.get(), in.get()});
        }
        return buffers;
    }

    private void free(int[] buffer) {
        moves.remove(buffer[0]);
        port.exec.heap.freeMem(buffer[0], buffer[1]);
    }
}
