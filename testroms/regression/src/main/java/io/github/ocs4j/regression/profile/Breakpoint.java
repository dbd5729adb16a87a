package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.regression.files.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something to stop at. A place is a symbol, {@code SYMBOL+OFFSET}, {@code FILE:LINE}, an address, or two of them with
 * {@code ..} between, which takes in the first and stops short of the second.
 */
public final class Breakpoint {
    private final List<Condition> conditions;

    private Breakpoint(List<Condition> conditions) {
        this.conditions = conditions;
    }

    private static Breakpoint of(Condition.Kind kind, Place place, String description) {
        return new Breakpoint(List.of(new Condition(kind, place, description, 0, 1)));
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
        return of(Condition.Kind.BEAM, Place.at(line << 8 | slot, 1), new Beam(line, slot).toString());
    }

    /** Is hit by a write to a register, whoever makes it. */
    public static Breakpoint write(Register register) {
        if (register.isReadable()) {
            throw new IllegalArgumentException(register + " is read-only");
        }
        return of(Condition.Kind.REGISTER, Place.at(register.offset(), 2), "a write to " + register);
    }

    /** Is hit when the Copper fetches the first word of the instruction at an address. */
    public static Breakpoint copper(int address) {
        return of(Condition.Kind.COPPER, Place.at(address, 1), "the Copper at " + Text.address(address));
    }

    /** Is hit when the Copper fetches an instruction at a place. */
    public static Breakpoint copper(String place) {
        return at(Condition.Kind.COPPER, place, "the Copper at ");
    }

    /** Is hit by a write to the word that holds an address. Outside chip RAM it needs a debuggable scenario. */
    public static Breakpoint ramWrite(int address) {
        return of(Condition.Kind.WRITE, Place.at(address & ~1, 2), "a write to " + Text.address(address));
    }

    /** Is hit by a write to a place. A symbol reaches to the next one. */
    public static Breakpoint ramWrite(String place) {
        return at(Condition.Kind.WRITE, place, "a write to ");
    }

    /** Is hit by a read or a write of the word that holds an address. */
    public static Breakpoint ramAccess(int address) {
        return of(Condition.Kind.ACCESS, Place.at(address & ~1, 2), "an access to " + Text.address(address));
    }

    /** Is hit by a read or a write of a place. */
    public static Breakpoint ramAccess(String place) {
        return at(Condition.Kind.ACCESS, place, "an access to ");
    }

    /** Is hit before a machine's CPU runs the instruction at an address. */
    public static Breakpoint pc(int address) {
        return of(Condition.Kind.PC, Place.at(address, 1), "the PC at " + Text.address(address));
    }

    /** Is hit before a machine's CPU runs the instruction at a place, or enters a range. */
    public static Breakpoint pc(String place) {
        return at(Condition.Kind.PC, place, "the PC at ");
    }

    private static Breakpoint at(Condition.Kind kind, String text, String words) {
        Place place = Place.parse(text, kind == Condition.Kind.WRITE || kind == Condition.Kind.ACCESS);
        return of(kind, place, words + place);
    }

    /** Returns this, but deaf before a frame, counted from 1 since power-on. */
    public Breakpoint from(long frame) {
        if (frame < 0) {
            throw new IllegalArgumentException("frame must not be negative, as " + frame + " is");
        }
        return new Breakpoint(conditions.stream()
                .map(each -> new Condition(each.kind(), each.place(), each.description(), frame, each.hits()))
                .toList());
    }

    /** Returns this, but stopping only at its n-th hit. */
    public Breakpoint onHit(long count) {
        if (count < 1) {
            throw new IllegalArgumentException("count must be at least 1, not " + count);
        }
        return new Breakpoint(conditions.stream()
                .map(each -> new Condition(each.kind(), each.place(), each.description(), each.fromFrame(), count))
                .toList());
    }

    /** Returns a breakpoint that is hit when this or another is. */
    public Breakpoint or(Breakpoint other) {
        return new Breakpoint(
                Stream.concat(conditions.stream(), other.conditions.stream()).toList());
    }

    /** Returns the first frame in which it can be hit. */
    public long firstFrame() {
        return conditions.stream().mapToLong(Condition::fromFrame).min().orElse(0);
    }

    /**
     * Starts to watch any host's chipset.
     *
     * @throws IllegalArgumentException if it needs a machine: for a PC, a symbol, or RAM other than chip RAM
     */
    public Watch attach(Chipset chips) {
        return new Watch(new Trigger(conditions, chips, null, false));
    }

    /**
     * Starts to watch the reference machine, which may stand at the instruction already. It is for the kit's own use.
     */
    @SuppressWarnings("exports")
    public Watch attach(CpuMonitor monitor, boolean countsPresentPc) {
        return new Watch(new Trigger(conditions, monitor.machine().chipset(), monitor, countsPresentPc));
    }

    @Override
    public String toString() {
        return conditions.stream().map(Condition::toString).collect(Collectors.joining(" or "));
    }

    /** A breakpoint that is attached, until it is closed. It keeps its first hit. */
    public static final class Watch implements AutoCloseable {
        private final Trigger trigger;

        private Watch(Trigger trigger) {
            this.trigger = trigger;
        }

        /** Returns the first hit, once there has been one. */
        public Optional<Hit> hit() {
            return Optional.ofNullable(trigger.hit());
        }

        @Override
        public void close() {
            trigger.detach();
        }
    }
}
