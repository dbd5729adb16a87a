package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One recorded write to a register or to chip RAM. */
public final class Write {
    /** A WAIT or SKIP that the Copper passed, and the one just before it if no MOVE came between. */
    record Wait(
            int address, int first, int second, @Nullable Wait earlier) {
        boolean endsList() {
            return first == 0xFFFF && second == 0xFFFE;
        }
    }

    final long clock;
    private final long frame;
    private final short line;
    private final short slot;
    private final SlotOwner owner;
    private final int address;
    private final short register;
    private final char value;
    private final int copperInstruction;
    private final @Nullable Object tag;

    /** For a DMA fetch or a Copper MOVE, the last write to the word that it read. */
    @Nullable
    Write source;

    @Nullable
    Wait wait;

    @Nullable
    BlitSetup blit;

    /** For a write to a colour, the blit whose end it seems to have waited for. */
    @Nullable
    BlitSetup awaited;

    /** For a write to DMACON, what that then held. */
    int state;

    Write(BusEvent event, long frame) {
        clock = event.clock();
        this.frame = frame;
        line = (short) event.line();
        slot = (short) event.slot();
        owner = event.owner();
        address = event.address();
        register = (short) event.register();
        value = (char) event.value();
        copperInstruction = event.copperInstruction();
        tag = owner == SlotOwner.CPU || owner == SlotOwner.HOST ? event.tag() : null;
    }

    /** Stands for what a register held when recording began. */
    Write(int register, int value, long clock) {
        this.clock = clock;
        state = value;
        frame = 0;
        line = 0;
        slot = 0;
        owner = SlotOwner.FREE;
        address = BusEvent.NONE;
        this.register = (short) register;
        this.value = (char) value;
        copperInstruction = BusEvent.NONE;
        tag = null;
    }

    /** Returns who wrote. */
    public SlotOwner owner() {
        return owner;
    }

    /** Returns the colour clock. */
    public long clock() {
        return clock;
    }

    /** Returns the frame, counted from 1 since power-on. */
    public long frame() {
        return frame;
    }

    /** Returns the beam's position. */
    public Beam beam() {
        return new Beam(line, slot);
    }

    /** Returns the chip RAM address that was written, or that DMA fetched the word from, or {@link BusEvent#NONE}. */
    public int address() {
        return address;
    }

    /** Returns the register's offset, or {@link BusEvent#NONE}. */
    public int register() {
        return register;
    }

    /** Returns the word. */
    public int value() {
        return value;
    }

    /** Returns the address of the Copper's MOVE, or {@link BusEvent#NONE}. */
    public int copperInstruction() {
        return copperInstruction;
    }

    /** Returns the host's tag: an {@link Integer} PC from the reference machine, or a GEL. */
    public Optional<Object> tag() {
        return Optional.ofNullable(tag);
    }

    /** Returns, for a DMA fetch or a Copper MOVE, the last write to the word of chip RAM that it read. */
    public Optional<Write> source() {
        return Optional.ofNullable(source);
    }

    /** Returns, for the blitter's write, the write to BLTSIZE that started the blit. */
    public Optional<Write> blitStart() {
        return blit == null ? Optional.empty() : Optional.of(blit.start());
    }

    boolean isRecorded() {
        return owner != SlotOwner.FREE;
    }

    @Override
    public String toString() {
        return new Narrator(address -> "", address -> false).writer(this);
    }
}
