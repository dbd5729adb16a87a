package io.github.ocs4j.regression.suite;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects a {@link RegisterSet} from the bus. */
final class RegisterWatch implements BusObserver, BeamListener {
    private static final int WATCHED_WHOLE = 300;
    private static final int FIRST_FRAMES = 150;
    private static final int LAST_FRAMES = 50;
    private static final int BLITS_KEPT = 256;
    private static final Pattern SHOWN =
            Pattern.compile("BPLCON.|DIWST..|DDFST..|BPL.MOD|DMACON|(BPL|SPR).PTL|SPR.(POS|CTL)|COLOR..");
    private static final List<String> CHANNELS = List.of("A", "B", "C", "D");

    private final Run run;
    private final Chipset chips;
    private final long lastNumber;
    private final List<Register> shown = Arrays.stream(Register.values())
            .filter(register -> SHOWN.matcher(register.name()).matches())
            .toList();
    private final boolean[] isShown = new boolean[256];
    private final int[] values = new int[256];
    private final Writer[] writers = new Writer[256];
    private final Map<String, List<RegisterSet.Change>> display = new LinkedHashMap<>();
    private final List<Map<String, RegisterSet.Value>> firstBlits = new ArrayList<>();
    private final Deque<Map<String, RegisterSet.Value>> lastBlits = new ArrayDeque<>();

    private record Writer(
            SlotOwner owner, int instruction, @Nullable Object tag) {}

    private RegisterWatch(Run run, Chipset chips) {
        this.run = run;
        this.chips = chips;
        lastNumber = run.timeline().firstFrame() + run.frames() - 1;
        Arrays.fill(writers, new Writer(SlotOwner.FREE, BusEvent.NONE, null));
        for (Register register : Register.values()) {
            values[register.offset() / 2] = chips.inspect().peek(register);
        }
        shown.forEach(register -> {
            isShown[register.offset() / 2] = true;
            isShown[register.offset() / 2 - 1] |= register.name().endsWith("PTL");
        });
        startFrame();
        chips.inspect().addObserver(this);
        chips.addBeamListener(this);
    }

    /** Runs the first and the last frames again. */
    static RegisterSet of(Run run) {
        List<RegisterWatch> watches = new ArrayList<>();
        Consumer<Chipset> attach = chips -> watches.add(new RegisterWatch(run, chips));
        boolean whole = run.frames() <= WATCHED_WHOLE;
        run.repeat(whole ? run.frames() : LAST_FRAMES, attach);
        if (!whole) {
            run.scenario().start(attach).runTo(FIRST_FRAMES);
        }
        RegisterWatch last = watches.get(0);
        List<Map<String, RegisterSet.Value>> first = watches.get(watches.size() - 1).firstBlits;
        boolean allAreFirst = whole && first.size() < BLITS_KEPT;
        return new RegisterSet(last.display, first, allAreFirst ? List.of() : List.copyOf(last.lastBlits));
    }

    private void startFrame() {
        for (Register register : shown) {
            display.put(name(register), new ArrayList<>(List.of(new RegisterSet.Change(0, value(register)))));
        }
    }

    @Override
    public void onFrame(Frame frame) {
        if (frame.number() == lastNumber - 1) {
            startFrame();
        }
    }

    @Override
    public void onTransfer(BusEvent event) {
        SlotOwner owner = event.owner();
        if (!event.writesRegister() || owner == SlotOwner.BLITTER || chips.frameCount() > lastNumber) {
            return;
        }
        int offset = event.register();
        int index = offset / 2;
        if (!isShown[index] && (offset < Register.BLTCON0.offset() || offset > Register.BLTADAT.offset())) {
            return;
        }
        int before = values[index];
        int word = offset >= Register.COLOR00.offset() ? event.value() & 0xFFF : event.value();
        values[index] =
                offset != Register.DMACON.offset() ? word : (word >= 0x8000 ? before | word : before & ~word) & 0x7FF;
        writers[index] = new Writer(owner, event.copperInstruction(), event.tag());
        Register register = Register.at(offset);
        if (register == Register.BLTSIZE) {
            addBlit();
        } else if (register != null && isShown[index] && chips.frameCount() == lastNumber && values[index] != before) {
            boolean isPointer = register.name().contains("PT");
            Register named = register.name().endsWith("PTH") ? register.low() : register;
            List<RegisterSet.Change> changes = display.getOrDefault(name(named), new ArrayList<>());
            // Half a pointer means nothing.
            if (isPointer && changes.get(changes.size() - 1).line() == event.line()) {
                changes.remove(changes.size() - 1);
            }
            changes.add(new RegisterSet.Change(event.line(), value(named)));
        }
    }

    private void addBlit() {
        Map<String, RegisterSet.Value> blit = new LinkedHashMap<>();
        int bltcon0 = values[Register.BLTCON0.offset() / 2];
        List<String> names = new ArrayList<>(List.of("BLTCON0", "BLTCON1", "BLTSIZE", "BLTAFWM", "BLTALWM"));
        for (int channel = 0; channel < CHANNELS.size(); channel++) {
            String prefix = "BLT" + CHANNELS.get(channel);
            if ((bltcon0 & 0x800 >> channel) != 0) {
                names.addAll(List.of(prefix + "MOD", prefix + "PTL"));
            } else if (channel < 3) {
                names.add(prefix + "DAT");
            }
        }
        names.stream().map(Register::valueOf).forEach(register -> blit.put(name(register), value(register)));
        if (firstBlits.size() < BLITS_KEPT) {
            firstBlits.add(blit);
        }
        lastBlits.addLast(blit);
        if (lastBlits.size() > BLITS_KEPT) {
            lastBlits.removeFirst();
        }
    }

    private static String name(Register register) {
        return register.name().replace("PTL", "PT");
    }

    /** A pointer goes by its symbol where it has one, since that stays when the program grows. */
    private RegisterSet.Value value(Register register) {
        int index = register.offset() / 2;
        Writer writer = writers[index];
        Object tag = writer.tag() == null || writer.tag() instanceof Number
                ? writer.tag()
                : writer.tag().toString();
        Supplier<String> setter = () -> writer.owner() == SlotOwner.FREE
                ? ""
                : Text.actor(writer.owner(), writer.instruction(), tag, run::describe);
        if (!register.name().endsWith("PTL")) {
            return new RegisterSet.Value(Text.word(values[index]), setter);
        }
        int address = values[index - 1] << 16 | values[index];
        String symbol = run.describe(address).replaceFirst(", .*", "");
        return new RegisterSet.Value(symbol.isEmpty() ? Text.address(address) : symbol, setter);
    }
}
