package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The chips as the GEL layer sees them from a 68000's call. The layer runs a whole call at once, so from its first blit
 * on its writes are queued here, and it is told that the blitter is idle. The CPU then plays them a blit at a time, and
 * takes its interrupts in between.
 */
final class BlitQueue implements ChipBus, io.github.ocs4j.gels.internal.chip.Heap, Stateful {
    /** No memory is here: it reads as ones, and stands in for a mask that a program has left out. */
    static final int SOLID = 0x4000_0000;

    /** Each step is one of these and two arguments. */
    private static final int REGISTER = 0;

    private static final int WORD = 1;
    private static final int FREE = 2;
    private static final int CAUSE = 3;
    private static final int STEP = 3;
    private static final int MAX_LENGTH = STEP << 22;

    /** What the CPU reads is never larger than chip RAM could be. */
    private static final int MAX_READ = 2 << 20;

    /** The most that a stub saves on the stack, and the instructions that call one. */
    private static final int STUB_STACK = 48;

    private static final int JSR_LONG = 0x4EB9;
    private static final int JSR_SHORT = 0x4EA0;
    private static final int BSR = 0x6100;

    private static final int POLL_CLOCKS = 8;
    private static final int LONGEST_POLL = 100;
    private static final int BLITTER_ON = Dma.DMAEN.mask() | Dma.BLTEN.mask();

    /** The largest blit ends well within this, even on the few slots that four hires planes leave. */
    private static final int PATIENCE = 20_000_000;

    private static final Register[] REGISTERS = new Register[0x100];

    static {
        Arrays.stream(Register.values()).forEach(register -> REGISTERS[register.offset() / 2] = register);
    }

    private final Guest g;
    private final Heap heap;
    private final IdentityHashMap<Object, Cause> causes = new IdentityHashMap<>();
    private int[] steps = new int[STEP * 256];
    private int length;
    private int played;
    private boolean queued;

    /** The call that is running, and the one whose steps are being played. */
    private Cause call;

    private Cause playing;
    private Cause current;
    private @Nullable Object tag;

    BlitQueue(Exec exec, IntFunction<Optional<String>> symbols) {
        g = exec.guest;
        heap = exec.heap;
        call = new Cause("", 0, Cause.Kind.NONE, 0, symbols);
        playing = call;
        current = call;
        exec.calls.routine(Routine.PLAY_BLITS, this::playNext);
    }

    /** Something that wants to know where the words go that are written under it as a tag. */
    interface Watcher {
        void written(int address);
    }

    void reset() {
        length = 0;
        played = 0;
        queued = false;
    }

    /** Begins a call. */
    void begin(String name) {
        call = new Cause(name, callerOf(name), Cause.Kind.NONE, 0, call.symbols());
        current = call;
        tag = null;
        queued = false;
        causes.clear();
    }

    /** Returns the instruction that made the call that is running. */
    int caller() {
        return call.caller();
    }

    /** A C program calls through a stub of the call's name, so the instruction that called that is looked for. */
    private int callerOf(String name) {
        int direct = g.caller();
        String symbol = symbolAt(direct).orElse("");
        if (symbol.startsWith(name + "+", symbol.startsWith("_") ? 1 : 0)) {
            for (int at = g.a(7) + 4; at < g.a(7) + STUB_STACK; at += 4) {
                int after = g.get32(at) & Guest.ADDRESS_BITS;
                int opcode = g.get16(after - 4);
                int length =
                        g.get16(after - 6) == JSR_LONG ? 6 : opcode == BSR || (opcode & ~0x1F) == JSR_SHORT ? 4 : 0;
                if (length > 0 && symbolAt(after).isPresent()) {
                    return after - length;
                }
            }
        }
        return direct;
    }

    /** Says what a tag of the layer's stands for during this call. */
    void name(Object structure, Cause.Kind kind, int address) {
        causes.put(structure, call.of(kind, address));
    }

    Optional<String> symbolAt(int address) {
        return call.symbols().apply(address);
    }

    /** Tells whether blits are queued or running. */
    boolean isBusy() {
        return length > 0 || Dma.BBUSY.isSetIn(g.chips.read(Register.DMACONR));
    }

    /** Tells whether the call that is running has queued anything. */
    boolean hasWork() {
        return queued;
    }

    @Override
    public VideoStandard video() {
        return g.chips.video();
    }

    @Override
    public int chipRamSize() {
        return g.chips.chipRamSize();
    }

    @Override
    public int read(Register register) {
        return register == Register.DMACONR ? BLITTER_ON : g.chips.read(register);
    }

    @Override
    public void write(Register register, int value) {
        if (!queued) {
            queued = true;
            playing = call;
            add(CAUSE, current.kind().ordinal(), current.address());
        }
        add(REGISTER, register.offset() / 2, value);
    }

    /** The layer seldom reads after it has blitted. If it does, the blits must be done, with interrupts held up. */
    @Override
    public int readWord(int address) {
        if (address >= SOLID) {
            return 0xFFFF;
        }
        for (int waited = 0; address < chipRamSize() && queued && !play(); waited += POLL_CLOCKS) {
            if (waited > PATIENCE) {
                throw new GelException("the blitter gets no bus slots");
            }
            g.chips.advance(POLL_CLOCKS);
        }
        return g.get16(address);
    }

    @Override
    public void writeWord(int address, int value) {
        if (tag instanceof Watcher watcher) {
            watcher.written(address);
        }
        if (queued) {
            add(WORD, address, value);
        } else {
            store(address, value, current);
        }
    }

    /** The layer waits only for a blitter that is busy, and here it never is. */
    @Override
    public void advance(int colourClocks) {
        throw new IllegalStateException("a call of the GEL layer waited for the beam");
    }

    @Override
    public void tag(@Nullable Object newTag) {
        tag = newTag;
        Cause cause = causes.getOrDefault(newTag, call);
        if (queued && !cause.equals(current)) {
            add(CAUSE, cause.kind().ordinal(), cause.address());
        }
        current = cause;
    }

    @Override
    public int allocate(int bytes) {
        return heap.allocMem(bytes, Heap.CHIP);
    }

    @Override
    public void free(int address, int bytes) {
        if (queued) {
            add(FREE, address, bytes);
        } else {
            heap.freeMem(address, bytes);
        }
    }

    @Override
    public int readableBytes(int address) {
        boolean there = address >= SOLID
                || (address > 0
                        && (g.board.memory().isRam(address) || g.board.memory().isRom(address)));
        return there ? MAX_READ : 0;
    }

    /** Returns to the program once the last blit is done. */
    private void playNext() {
        if (!play()) {
            // A larger blit is polled less often, which makes it a few per cent longer at most.
            int size = played == 0 ? 0 : steps[played - 1];
            g.spend(Math.max(POLL_CLOCKS, Math.min((size >> 6) * (size & 63) / 4, LONGEST_POLL)));
            g.cpu.setPc(g.cpu.instructionAddress());
        }
    }

    /** Plays steps until the blitter is busy, and tells whether all is done. */
    private boolean play() {
        while (true) {
            int status = g.chips.read(Register.DMACONR);
            if (Dma.BBUSY.isSetIn(status)) {
                if ((status & BLITTER_ON) != BLITTER_ON) {
                    throw g.crash("the program waits for a blit, and has switched blitter DMA off");
                }
                return false;
            } else if (played == length) {
                reset();
                return true;
            }
            boolean started = false;
            for (; played < length && !started; played += STEP) {
                started = play(steps[played], steps[played + 1], steps[played + 2]);
            }
        }
    }

    /** Plays a step, and tells whether it has started a blit. */
    private boolean play(int step, int first, int second) {
        Register register = REGISTERS[first & 0xFF];
        if (step == REGISTER && register != null && register.name().startsWith("BLT") && register != Register.BLTDDAT) {
            g.chips.tag(playing);
            g.chips.write(register, second);
            g.chips.tag(null);
            return register == Register.BLTSIZE;
        } else if (step == WORD) {
            store(first, second, playing);
        } else if (step == FREE) {
            heap.freeMem(first, second);
        } else if (step == CAUSE) {
            playing = playing.of(Cause.Kind.values()[first & 3], second);
        }
        return false;
    }

    private void store(int address, int value, Cause cause) {
        if (address >= 0 && address < chipRamSize()) {
            g.chips.tag(cause);
            g.chips.writeWord(address & ~1, value & 0xFFFF);
            g.chips.tag(null);
        } else if (address < SOLID) {
            g.set16(address, value);
        }
    }

    private void add(int step, int first, int second) {
        if (length >= MAX_LENGTH) {
            throw new GelException("it would take millions of blits");
        } else if (length == steps.length) {
            steps = Arrays.copyOf(steps, 2 * length);
        }
        steps[length++] = step;
        steps[length++] = first;
        steps[length++] = second;
    }

    @Override
    public void state(StateCodec codec) {
        length = STEP * codec.range(length / STEP, 0, MAX_LENGTH / STEP);
        played = STEP * codec.range(played / STEP, 0, length / STEP);
        steps = steps.length < length ? new int[length] : steps;
        codec.ints(steps, length);
        if (length > 0 && codec.isCheckpoint()) {
            playing = codec.reference(playing);
        } else if (length > 0) {
            playing = new Cause(
                    codec.text(playing.call()),
                    codec.i32(playing.caller()),
                    codec.choice(playing.kind()),
                    codec.i32(playing.address()),
                    call.symbols());
        }
    }
}
