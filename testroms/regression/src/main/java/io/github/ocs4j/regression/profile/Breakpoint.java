package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.files.Text;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Something on the chip bus to stop at. */
public final class Breakpoint {
    private final String description;
    private final @Nullable Beam position;
    private final Predicate<BusEvent> test;

    private Breakpoint(String description, @Nullable Beam position, Predicate<BusEvent> test) {
        this.description = description;
        this.position = position;
        this.test = test;
    }

    /**
     * When a breakpoint was hit.
     *
     * @param clock the colour clock, since power-on
     * @param frame the frame, counted from 1 since power-on
     * @param beam the beam's position
     * @param event what happened there
     */
    public record Hit(long clock, long frame, Beam beam, String event) {
        @Override
        public String toString() {
            return "clock " + clock + ", frame " + frame + ", " + beam + ": " + event;
        }
    }

    /** Is hit when the beam next arrives at a position. */
    public static Breakpoint beam(int line, int slot) {
        if (line < 0 || line > 312 || slot < 0 || slot > 227) {
            throw new IllegalArgumentException(
                    "the beam has lines 0 to 312 and slots 0 to 227, not " + line + " and " + slot);
        }
        Beam position = new Beam(line, slot);
        return new Breakpoint(position.toString(), position, event -> false);
    }

    /** Is hit by a write to a register, whoever makes it. */
    public static Breakpoint write(Register register) {
        if (register.isReadable()) {
            throw new IllegalArgumentException(register + " is read-only");
        }
        return new Breakpoint(
                "a write to " + register,
                null,
                event -> event.writesRegister() && event.register() == register.offset());
    }

    /** Is hit when the Copper fetches the first word of the instruction at an address. */
    public static Breakpoint copper(int address) {
        return new Breakpoint(
                "the Copper at " + Text.address(address),
                null,
                event -> event.owner() == SlotOwner.COPPER
                        && event.copperInstruction() == address
                        && event.address() == address);
    }

    /** Is hit by a write to the word of chip RAM that holds an address. */
    public static Breakpoint ramWrite(int address) {
        return new Breakpoint(
                "a write to " + Text.address(address), null, event -> event.writesRam() && touches(event, address));
    }

    /** Is hit by a read or a write of the word of chip RAM that holds an address. */
    public static Breakpoint ramAccess(int address) {
        return new Breakpoint("an access to " + Text.address(address), null, event -> touches(event, address));
    }

    private static boolean touches(BusEvent event, int address) {
        return event.address() != BusEvent.NONE && (event.address() | 1) == (address | 1);
    }

    /** Starts to watch any host's chipset. */
    public Watch attach(Chipset chips) {
        Watch watch = new Watch(this, chips);
        if (position == null) {
            chips.inspect().addObserver(watch.spy);
        } else {
            chips.addBeamListener(watch.spy);
            if (chips.slot() < position.slot()) {
                watch.spy.onLine(chips.clock() - chips.slot(), chips.line());
            }
        }
        return watch;
    }

    @Override
    public String toString() {
        return description;
    }

    /** A breakpoint that is attached, until it is closed. It keeps its first hit. */
    public static final class Watch implements AutoCloseable {
        private final Breakpoint breakpoint;
        private final Chipset chips;
        private final Spy spy = new Spy();
        private @Nullable Hit hit;

        private Watch(Breakpoint breakpoint, Chipset chips) {
            this.breakpoint = breakpoint;
            this.chips = chips;
        }

        /** Returns the first hit, once there has been one. */
        public Optional<Hit> hit() {
            return hit != null && hit.clock() <= chips.clock() ? Optional.of(hit) : Optional.empty();
        }

        @Override
        public void close() {
            chips.inspect().removeObserver(spy);
            chips.removeBeamListener(spy);
        }

        private final class Spy implements BusObserver, BeamListener {
            @Override
            public void onLine(long clock, int line) {
                // A hit is foreseen at the start of its line, which may turn out a slot too short for it.
                if (hit != null && hit.clock() >= clock) {
                    hit = null;
                }
                Beam position = breakpoint.position;
                if (hit == null && position != null && line == position.line()) {
                    hit = new Hit(clock + position.slot(), chips.frameCount() + 1, position, "the beam arrives");
                }
            }

            @Override
            public void onTransfer(BusEvent event) {
                if (hit == null && breakpoint.test.test(event)) {
                    Beam beam = new Beam(event.line(), event.slot());
                    hit = new Hit(event.clock(), chips.frameCount() + 1, beam, describe(event));
                }
            }
        }

        private static String describe(BusEvent event) {
            String actor = Text.actor(event.owner(), event.copperInstruction(), event.tag());
            String word = Text.word(event.value());
            if (event.writesRam()) {
                return actor + " writes " + word + " to " + Text.address(event.address());
            }
            String source = event.address() == BusEvent.NONE ? "" : " from " + Text.address(event.address());
            return event.writesRegister()
                    ? actor + " writes " + word + source + " to " + Text.register(event.register())
                    : actor + " reads " + word + source;
        }
    }
}
