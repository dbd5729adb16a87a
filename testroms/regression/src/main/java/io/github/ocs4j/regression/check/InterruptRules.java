package io.github.ocs4j.regression.check;

import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.machine.debug.StrayRun;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules on interrupt handlers and exceptions. */
final class InterruptRules implements CpuListener {
    private static final int RTE = 0x4E73;
    private static final int REGISTERS = 15;
    /** INTREQ's bits for each level. */
    private static final int[] SOURCES = {0, 0x0007, 0x0008, 0x0070, 0x0780, 0x1800, 0x2000, 0};
    /** A CIA whose ICR is not read raises its request again at once; no timer does that this often in a frame. */
    private static final int STORM = 16;

    private static final int INSTRUCTIONS_WATCHED = 32;
    private static final int TRACE = 9;
    private static final List<String> EXCEPTIONS = List.of(
            "a bus error",
            "an address error",
            "an illegal instruction",
            "a division by zero",
            "a CHK exception",
            "a TRAPV exception",
            "a privilege violation",
            "a trace exception",
            "a line A instruction",
            "a line F instruction");
    private static final Pattern OVERWRITE =
            Pattern.compile("(?:move[aq]?|lea|clr)(?:\\.[bwl])?\\s+(?:(.*),\\s*)?([ad][0-7])");

    private static final class Entry {
        final int[] registers = new int[REGISTERS];
        int pc;
        int stackPointer;
        int level;
        int handler;
    }

    private final Scene scene;
    private final CpuMonitor monitor;
    private final Takeover takeover;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private final StrayRun stray = new StrayRun();
    private int returnedLevel;
    private int reentries;
    /** The requests that every one of those entries has left alone. */
    private int ignored;

    private long stormFrame;
    private int changed;
    private int watched;
    private Site changer = Site.SYSTEM;

    InterruptRules(Scene scene, CpuMonitor monitor, Takeover takeover) {
        this.takeover = takeover;
        this.scene = scene;
        this.monitor = monitor;
    }

    private int register(int number) {
        return number < 8 ? monitor.cpu().d(number) : monitor.cpu().a(number - 8);
    }

    private static String name(int number) {
        return (number < 8 ? "d" : "a") + number % 8;
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        stray.afterStep(monitor);
        int vector = monitor.vector();
        if (monitor.interrupt() != 0) {
            enter(monitor.interrupt());
        } else if (vector >= 2 && vector < 2 + EXCEPTIONS.size() && vector != TRACE) {
            checkCrash(vector);
        } else if (monitor.ranInstruction()) {
            returnedLevel = 0;
            checkJump();
            if (monitor.opcode() == RTE) {
                leave();
            } else if (changed != 0) {
                checkUse();
            }
        }
    }

    private void enter(int level) {
        Entry entry = new Entry();
        Arrays.setAll(entry.registers, this::register);
        entry.pc = monitor.pc();
        entry.stackPointer = monitor.cpu().ssp();
        entry.level = level;
        entry.handler = monitor.nextPc();
        // Handlers nest by level, so any of this level or above was left some other way than by RTE.
        entries.removeIf(other -> other.level >= level);
        entries.push(entry);
        changed = 0;
        reentries = returnedLevel == level && stormFrame == scene.frame() ? reentries + 1 : 0;
        stormFrame = scene.frame();
        returnedLevel = 0;
    }

    private void leave() {
        Entry entry = entries.peek();
        if (entry == null || monitor.cpu().ssp() != entry.stackPointer + 6) {
            return;
        }
        entries.pop();
        returnedLevel = entry.level;
        Site site = monitor.isSystem(monitor.pc()) ? Site.SYSTEM : scene.cpu(entry.handler);
        Inspector chips = scene.chips.inspect();
        int pending = chips.peek(Register.INTREQR) & chips.peek(Register.INTENAR) & SOURCES[entry.level];
        // A handler may serve one of its sources at a time, so it is given a few entries for the others.
        ignored = (reentries == 0 ? pending : ignored & pending) & ~scene.acknowledged;
        int stuck = ignored != 0 ? ignored : pending;
        if (pending != 0
                && ((reentries == STORM && (ignored != 0 || entry.level == 2 || entry.level == 6))
                        || (reentries == 1 && (scene.acknowledged & SOURCES[entry.level]) == 0))) {
            scene.findings.add(
                    Rule.INTERRUPT_NOT_ACKNOWLEDGED,
                    site,
                    () -> "the handler of level " + entry.level + " returns at " + scene.spell(monitor.pc()) + " with "
                            + Interrupt.values()[Integer.numberOfTrailingZeros(stuck)] + " still set in INTREQ");
        }
        scene.acknowledged &= ~SOURCES[entry.level];
        for (int i = 0; i < REGISTERS && monitor.nextPc() == entry.pc; i++) {
            changed |= register(i) != entry.registers[i] ? 1 << i : 0;
        }
        changer = site;
        watched = 0;
    }

    /** A handler may change what it likes while the main program only idles, so the change counts once it is read. */
    private void checkUse() {
        int pc = monitor.pc();
        String text = monitor.machine().disassemble(pc).text().toLowerCase(Locale.ROOT);
        Matcher overwrite = OVERWRITE.matcher(text);
        boolean overwrites = overwrite.matches();
        String read = overwrites ? Objects.toString(overwrite.group(1), "") : text.replaceFirst("^\\S+", "");
        for (int i = 0; i < REGISTERS && !text.startsWith("movem"); i++) {
            String register = name(i);
            if ((changed >> i & 1) != 0
                    && read.replaceAll("\\$\\p{XDigit}+", "").contains(register)) {
                scene.findings.add(
                        Rule.INTERRUPT_CHANGES_REGISTER,
                        changer,
                        () -> "the handler returns with " + register.toUpperCase(Locale.ROOT)
                                + " changed, and the interrupted code uses it at " + scene.spell(pc));
                changed = 0;
            } else if (overwrites && register.equals(overwrite.group(2))) {
                changed &= ~(1 << i);
            }
        }
        if (++watched == INSTRUCTIONS_WATCHED || text.startsWith("movem")) {
            changed = 0;
        }
    }

    private void checkJump() {
        int target = monitor.nextPc();
        if (target >> 16 != monitor.pc() >> 16
                && !Memories.isRom(target)
                && !monitor.machine().isRam(target)
                && target >= 0x80000) {
            crash(() -> "the CPU went to " + Text.address(target) + ", where there is no memory");
        }
    }

    private void checkCrash(int vector) {
        Machine machine = monitor.machine();
        if (monitor.isSystem(monitor.nextPc()) && !takeover.taskHandlesTraps()) {
            crash(() -> "the program has no handler for " + EXCEPTIONS.get(vector - 2) + ", in "
                    + machine.disassemble(monitor.pc() & ~1).text());
        }
    }

    private void crash(Supplier<String> what) {
        int pc = monitor.pc();
        StrayRun.Jump jump = stray.jumpTo(pc, monitor.symbols());
        if (jump == null) {
            scene.findings.add(Rule.CRASH, scene.cpu(pc), what);
        } else {
            scene.findings.add(
                    Rule.CRASH,
                    scene.cpu(jump.from()),
                    () -> monitor.machine().disassemble(jump.from()).text() + " went to " + scene.spell(jump.to())
                            + ", which is not code; at " + Text.address(pc) + " "
                            + what.get());
        }
        scene.crashed |= !monitor.isSystem(pc);
    }
}
