package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.m68k.Cpu;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The blocks of memory that a program has asked the system for, learnt by watching its calls. */
public final class Allocations implements CpuListener {
    private static final int ALLOC_MEM = -198;
    private static final int ALLOC_ABS = -204;
    private static final int FREE_MEM = -210;
    private static final int ALLOC_VEC = -684;
    private static final int FREE_VEC = -690;
    private static final int ALLOC_RASTER = -492;
    private static final int FREE_RASTER = -498;
    private static final int LN_NAME = 10;
    private static final int MEM_LIST = 322;
    private static final int MH_FIRST = 16;
    private static final int MC_BYTES = 4;
    private static final int MOST_NODES = 4096;

    /** A block, and the instruction that asked for it. */
    public record Block(Symbols.Span span, int caller) {}

    private final CpuMonitor monitor;
    private final NavigableMap<Integer, Block> blocks = new TreeMap<>();
    /** What the program has given back, each with the instruction that did so. */
    private final NavigableMap<Integer, Block> freed = new TreeMap<>();

    private int returnAddress = -1;
    private int size;
    private int caller;

    public Allocations(CpuMonitor monitor) {
        this.monitor = monitor;
    }

    public @Nullable Block blockAt(int address) {
        return find(blocks, address);
    }

    /** Returns the block that the program has freed at an address, if that is still free, and the call that did so. */
    public @Nullable Block freedAt(int address) {
        Block block = find(freed, address);
        if (block != null && !isFree(address)) {
            freed.remove(block.span().start());
            return null;
        }
        return block;
    }

    /** The system takes memory unseen, as for a screen or a hunk, so only its own lists can tell. */
    private boolean isFree(int address) {
        Machine machine = monitor.machine();
        int header = machine.peekLong(machine.peekLong(4) + MEM_LIST);
        for (int left = MOST_NODES; left > 0 && machine.peekLong(header) != 0; left--) {
            int chunk = machine.peekLong(header + MH_FIRST);
            for (; left > 0 && chunk > 0 && chunk <= address; left--) {
                if (address - chunk < machine.peekLong(chunk + MC_BYTES)) {
                    return true;
                }
                chunk = machine.peekLong(chunk);
            }
            header = machine.peekLong(header);
        }
        return false;
    }

    private void free(int address) {
        Block block = blocks.remove(address);
        if (block != null) {
            freed.subMap(address, block.span().end()).clear();
            freed.put(address, new Block(block.span(), monitor.pc()));
        }
    }

    private static @Nullable Block find(NavigableMap<Integer, Block> among, int address) {
        Map.Entry<Integer, Block> below = among.floorEntry(address);
        return below != null && below.getValue().span().contains(address) ? below.getValue() : null;
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        Cpu cpu = monitor.cpu();
        int next = monitor.nextPc();
        if (next == returnAddress) {
            returnAddress = -1;
            int start = cpu.d(0);
            if (start > 0 && start < Memories.ADDRESS_BITS && size > 0 && size < Memories.ADDRESS_BITS) {
                blocks.subMap(start, start + size).clear();
                blocks.put(start, new Block(new Symbols.Span(start, start + size), caller));
            }
        }
        // JSR or JMP d16(A6).
        if ((monitor.opcode() & ~0x40) != 0x4EAE || !monitor.ranInstruction() || monitor.isSystem(monitor.pc())) {
            return;
        }
        int offset = next - cpu.a(6);
        if (cpu.a(6) == monitor.machine().peekLong(4)) {
            switch (offset) {
                case ALLOC_MEM, ALLOC_ABS, ALLOC_VEC -> await(cpu.d(0));
                case FREE_MEM, FREE_VEC -> free(cpu.a(1));
                default -> {}
            }
        } else if (offset == ALLOC_RASTER && isGraphics(cpu.a(6))) {
            await(((cpu.d(0) & 0xFFFF) + 15) / 16 * 2 * (cpu.d(1) & 0xFFFF));
        } else if (offset == FREE_RASTER && isGraphics(cpu.a(6))) {
            free(cpu.a(0));
        }
    }

    private void await(int bytes) {
        size = bytes;
        caller = monitor.pc();
        returnAddress = monitor.machine().peekLong(monitor.cpu().a(7));
    }

    private boolean isGraphics(int base) {
        Machine machine = monitor.machine();
        int name = machine.peekLong(base + LN_NAME);
        return IntStream.range(0, 9).allMatch(i -> machine.peekByte(name + i) == "graphics.".charAt(i));
    }
}
