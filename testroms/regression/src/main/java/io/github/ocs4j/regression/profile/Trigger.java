package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Watches the beam, the chip bus and the CPU for a breakpoint's conditions, and only those that it has to. */
final class Trigger implements BusObserver, BeamListener, CpuListener {
    private static final int CHIP_SPACE_END = 0x200000;

    private static final class Armed {
        final Condition condition;
        Symbols.@Nullable Span span;
        long hits;
        /** An interrupt can come between the arrival at a PC and its instruction, and then arrives there again. */
        boolean arrived;

        Armed(Condition condition) {
            this.condition = condition;
        }

        boolean is(Condition.Kind kind, int address, int bytes) {
            return condition.kind() == kind && span != null && address < span.end() && address + bytes > span.start();
        }
    }

    private final Chipset chips;
    private final @Nullable CpuMonitor monitor;
    private final List<Armed> armed = new ArrayList<>();
    private boolean observing;
    private boolean unresolved;
    private Breakpoint.@Nullable Hit hit;
    /** Beam positions of this line, which may turn out a slot too short for them. */
    private final NavigableMap<Long, Armed> foreseen = new TreeMap<>();

    private long foreseenFrame;
    private @Nullable String pendingEvent;

    Trigger(List<Condition> conditions, Chipset chips, @Nullable CpuMonitor monitor, boolean countsPresentPc) {
        this.chips = chips;
        this.monitor = monitor;
        conditions.forEach(condition -> armed.add(new Armed(condition)));
        if (monitor == null && conditions.stream().anyMatch(each -> each.kind() == Condition.Kind.PC)) {
            throw new IllegalArgumentException(
                    "a breakpoint on a PC needs a machine, and this runs on the chips alone");
        }
        resolve();
        chips.addBeamListener(this);
        foresee(chips.clock() - chips.slot(), chips.line(), chips.slot() + 1);
        if (monitor != null) {
            monitor.add(this);
            for (Armed each : armed) {
                each.arrived = !countsPresentPc && each.is(Condition.Kind.PC, monitor.nextPc(), 1);
            }
            checkPc(monitor);
        }
    }

    private void resolve() {
        unresolved = false;
        boolean needsBus = false;
        for (Armed each : armed) {
            Symbols.Span span = span(each.condition);
            each.span = span;
            unresolved |= span == null;
            Condition.Kind kind = each.condition.kind();
            if (span == null || kind == Condition.Kind.BEAM || kind == Condition.Kind.PC) {
                continue;
            }
            needsBus |= span.start() < CHIP_SPACE_END;
            if (span.end() > CHIP_SPACE_END
                    && (kind == Condition.Kind.COPPER || monitor == null || !monitor.hearsBus())) {
                throw new IllegalArgumentException("the breakpoint on " + each.condition + " is outside chip RAM"
                        + (kind == Condition.Kind.COPPER || monitor == null
                                ? ""
                                : ", so it needs a debuggable scenario"));
            }
        }
        if (needsBus && !observing) {
            observing = true;
            chips.inspect().addObserver(this);
        }
    }

    private Symbols.@Nullable Span span(Condition condition) {
        try {
            return condition.place().resolve(monitor == null ? null : monitor.symbols());
        } catch (IllegalArgumentException e) {
            // What is written may also have been meant as a register.
            String message = String.valueOf(e.getMessage());
            throw condition.kind() == Condition.Kind.WRITE
                    ? new IllegalArgumentException(
                            message.replaceFirst("^there is no symbol", "there is no register or symbol"), e)
                    : e;
        }
    }

    void detach() {
        chips.inspect().removeObserver(this);
        chips.removeBeamListener(this);
        if (monitor != null) {
            monitor.remove(this);
        }
    }

    Breakpoint.@Nullable Hit hit() {
        passBeamPositions(chips.clock());
        return hit;
    }

    private boolean counts(Armed each, long frame) {
        return hit == null && frame >= each.condition.fromFrame() && ++each.hits == each.condition.hits();
    }

    private long frame() {
        return chips.frameCount() + 1;
    }

    private void passBeamPositions(long clock) {
        while (!foreseen.isEmpty() && foreseen.firstKey() <= clock) {
            Map.Entry<Long, Armed> passed = foreseen.pollFirstEntry();
            int position = Objects.requireNonNull(passed.getValue().span).start();
            if (counts(passed.getValue(), foreseenFrame)) {
                hit = new Breakpoint.Hit(
                        passed.getKey(), foreseenFrame, new Beam(position >> 8, position & 0xFF), "the beam arrives");
            }
        }
    }

    @Override
    public void onLine(long clock, int line) {
        passBeamPositions(clock - 1);
        foreseen.clear();
        foresee(clock, line, 0);
    }

    private void foresee(long lineStart, int line, int firstSlot) {
        foreseenFrame = frame();
        for (Armed each : armed) {
            if (each.span != null && each.is(Condition.Kind.BEAM, line << 8 | firstSlot, 256 - firstSlot)) {
                foreseen.put(lineStart + (each.span.start() & 0xFF), each);
            }
        }
    }

    @Override
    public void onTransfer(BusEvent event) {
        passBeamPositions(event.clock());
        int address = event.address();
        boolean isRam = address != BusEvent.NONE;
        for (Armed each : armed) {
            boolean matches = (event.writesRegister() && each.is(Condition.Kind.REGISTER, event.register(), 1))
                    || (isRam && event.copperInstruction() == address && each.is(Condition.Kind.COPPER, address, 1))
                    || (isRam && event.writesRam() && each.is(Condition.Kind.WRITE, address, 2))
                    || (isRam && each.is(Condition.Kind.ACCESS, address, 2));
            if (matches && counts(each, frame())) {
                hit = new Breakpoint.Hit(event.clock(), frame(), new Beam(event.line(), event.slot()), describe(event));
            }
        }
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        if (address < CHIP_SPACE_END || monitor == null) {
            return;
        }
        for (Armed each : armed) {
            boolean matches = each.is(Condition.Kind.ACCESS, address, bytes)
                    || (isWrite && each.is(Condition.Kind.WRITE, address, bytes));
            if (matches && counts(each, frame())) {
                String data = bytes == 1 ? String.format("$%02X", value) : Text.word(value);
                pendingEvent = "the CPU at PC " + spell(monitor.pc())
                        + (isWrite ? " writes " + data + " to " : " reads " + data + " from ") + spell(address);
            }
        }
    }

    @Override
    public void afterStep(CpuMonitor cpu) {
        if (pendingEvent != null && hit == null) {
            // Away from the chip bus, the chips have the CPU's time only between instructions.
            hit = new Breakpoint.Hit(chips.clock(), frame(), chips.beam(), pendingEvent);
        }
        if (unresolved && !cpu.symbols().sections().isEmpty()) {
            resolve();
        }
        for (Armed each : armed) {
            if (each.arrived && cpu.ranInstruction() && each.is(Condition.Kind.PC, cpu.pc(), 1)) {
                // Within a range, only leaving it ends a visit.
                each.arrived = each.is(Condition.Kind.PC, cpu.nextPc(), 1)
                        && each.span != null
                        && each.span.end() - each.span.start() > 1;
            }
        }
        checkPc(cpu);
    }

    private void checkPc(CpuMonitor cpu) {
        passBeamPositions(chips.clock());
        for (Armed each : armed) {
            if (!each.arrived && each.is(Condition.Kind.PC, cpu.nextPc(), 1)) {
                each.arrived = true;
                if (counts(each, frame())) {
                    hit = new Breakpoint.Hit(
                            chips.clock(), frame(), chips.beam(), "the CPU arrives at " + spell(cpu.nextPc()));
                }
            }
        }
    }

    private String name(int address) {
        return monitor == null ? "" : monitor.symbols().describe(address);
    }

    private String spell(int address) {
        return Text.address(address, this::name);
    }

    private String describe(BusEvent event) {
        String actor = Text.actor(event.owner(), event.copperInstruction(), event.tag(), this::name);
        String word = Text.word(event.value());
        if (event.writesRam()) {
            return actor + " writes " + word + " to " + spell(event.address());
        }
        String source = event.address() == BusEvent.NONE ? "" : " from " + spell(event.address());
        return event.writesRegister()
                ? actor + " writes " + word + source + " to " + Text.register(event.register())
                : actor + " reads " + word + source;
    }
}
