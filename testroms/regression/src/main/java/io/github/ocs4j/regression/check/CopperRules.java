package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import org.jspecify.annotations.Nullable;

/** The rules on what the Copper runs. */
final class CopperRules implements Watcher {
    private static final int VERTICAL_MASK = 0x7F00;
    /** Lists that were written with a register's whole address have these bits, which the Copper ignores. */
    private static final int ADDRESS_HIGH_BITS = 0xF000;

    private static final int LAST_LOW_LINE = 0xFF;
    private static final int LINES_OF_SLACK = 8;
    private static final int NO_LINE = -1;

    private final Scene scene;
    private final OverrunRules overruns;
    /** For each word, the frame in which it was last an instruction's first. */
    private final int[] ranIn;

    private final @Nullable Site[] spoiledBy;
    private int first;
    private int firstAt = BusEvent.NONE;
    private int second;
    /** The instruction before, unless a jump came between. */
    private int previous = BusEvent.NONE;

    private int lastSound = BusEvent.NONE;
    private int oddities;
    private int waitedLine = NO_LINE;
    private int waitedColumn;
    private Symbols.@Nullable Span home;

    CopperRules(Scene scene, OverrunRules overruns) {
        this.scene = scene;
        this.overruns = overruns;
        ranIn = new int[scene.words];
        spoiledBy = new Site[scene.words];
    }

    @Override
    public void onRegisterWrite(int register, int value, Site actor) {
        if (register == Register.COPJMP1.offset()) {
            enter(Register.COP1LCL);
        } else if (register == Register.COPJMP2.offset()) {
            enter(Register.COP2LCL);
        }
    }

    @Override
    public void onFrame() {
        // Data that reads as a WAIT can hold the Copper for good, before it comes to anything else.
        if (firstAt != BusEvent.NONE
                && previous == firstAt
                && isWait()
                && hasOddMask()
                && first >> 8 != LAST_LOW_LINE) {
            lose(firstAt, "stuck on");
        }
        scene.copperIsLost = false;
        enter(Register.COP1LCL);
    }

    private void enter(Register location) {
        scene.listOwner = scene.writer(location);
        previous = BusEvent.NONE;
        lastSound = BusEvent.NONE;
        oddities = 0;
        waitedLine = NO_LINE;
    }

    @Override
    public void onRamAccess(BusEvent event, Site actor) {
        if (event.writesRam()) {
            spoiledBy[scene.index(event.address())] = null;
        }
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.owner() == SlotOwner.BLITTER && event.writesRam()) {
            int before = scene.wordBefore(event.address());
            int word = scene.index(event.address());
            boolean isLive = ranIn[word] != 0 && ranIn[word] >= scene.frame() - 2;
            boolean wasMove = before % 2 == 0 && before >= Register.COP1LCH.offset() && before <= 0x1FE;
            if (event.value() != before && (isLive || wasMove)) {
                spoiledBy[word] = scene.blitStarter;
            }
        } else if (event.owner() == SlotOwner.COPPER && event.copperInstruction() != BusEvent.NONE) {
            if (event.address() == event.copperInstruction()) {
                if (previous == BusEvent.NONE && firstAt == BusEvent.NONE) {
                    // The first frame's list is known only once the Copper has started.
                    scene.listOwner = scene.writer(Register.COP1LCL);
                }
                first = event.value();
                firstAt = event.address();
            } else if (firstAt == event.copperInstruction()) {
                second = event.value();
                if (!scene.copperIsLost) {
                    judge(firstAt, event.line());
                }
                previous = firstAt;
            }
        }
    }

    private boolean isWait() {
        return (first & 1) != 0 && (second & 1) == 0;
    }

    /** A list's masks take all of the line, none of it, or its low bits. */
    private boolean hasOddMask() {
        return Integer.bitCount(((second & VERTICAL_MASK) >> 8) + 1) != 1;
    }

    private void judge(int address, int line) {
        boolean isMove = (first & 1) == 0;
        boolean halts = isMove && (first & 0x1FE) < scene.lowestCopperRegister();
        boolean hasHighBits = (first & 0xFE00) != 0 && (first & 0xFE00) != ADDRESS_HIGH_BITS;
        boolean isOdd = isMove ? hasHighBits : first == second || hasOddMask();
        Site blit = spoiledBy[scene.index(address)];
        home = previous == BusEvent.NONE ? overruns.bounds(address) : home;
        oddities = isOdd ? oddities + 1 : 0;
        if (blit != null && (halts || isOdd)) {
            scene.findings.add(
                    Rule.BLIT_OVER_COPPER,
                    blit,
                    () -> "a blit changed the Copper's instruction at " + scene.spell(address) + " to " + words());
            scene.copperIsLost = true;
        } else if (halts && first != 0 && (!hasHighBits || (second & 0xFF00) == 0xFF00)) {
            forbid(address, hasHighBits);
        } else if (halts || oddities > 1 || overruns.isRecentCode(address) || hasLeftHome(address)) {
            lose(address, halts ? "halted on" : "ran on to");
        } else if (!isOdd) {
            lastSound = address;
            ranIn[scene.index(address)] = (int) scene.frame();
            if (isWait() && (second & VERTICAL_MASK) == VERTICAL_MASK) {
                checkOrder(address, line);
            }
        }
    }

    private boolean hasLeftHome(int address) {
        Symbols.Span span = home;
        Symbols symbols = scene.symbols();
        // A compiler may put the parts of a list in arrays that follow each other.
        return span != null
                && symbols != null
                && !span.contains(address)
                && overruns.bounds(address) == null
                && !scene.ownsMemory();
    }

    private void forbid(int address, boolean meantToWait) {
        int register = first & 0x1FE;
        String hint = meantToWait
                ? "; a WAIT needs bit 0 set in its first word"
                : register >= Register.BLTCON0.offset() ? "; it needs CDANG in COPCON for the blitter" : "";
        Site writer = scene.ramWriter(address);
        scene.findings.add(
                Rule.COPPER_FORBIDDEN_MOVE,
                scene.copper(address, null),
                () -> "the Copper halted on " + words() + ", a MOVE to " + Text.register(register)
                        + (writer == null ? "" : " that " + scene.name(writer) + " wrote") + hint);
        scene.copperIsLost = true;
    }

    private void lose(int address, String verb) {
        Site owner = scene.listOwner.valueSource();
        Site writer = scene.ramWriter(address);
        boolean wasList = ranIn[scene.index(address)] != 0 && writer != null;
        Site site = lastSound == BusEvent.NONE ? owner : scene.copper(lastSound, null);
        String end = ", and " + verb + " " + words() + " at ";
        if (!scene.copperIsLost) {
            scene.findings.add(
                    Rule.COPPER_RUNAWAY,
                    owner.withoutAuthor(),
                    site,
                    () -> (lastSound == BusEvent.NONE
                                    ? "the Copper was sent where there is no list"
                                    : "the Copper found no end to its list")
                            + end
                            + scene.spell(address)
                            + (wasList && writer != null ? ", which " + scene.name(writer) + " had written over" : ""));
        }
        scene.copperIsLost = true;
    }

    private void checkOrder(int address, int beamLine) {
        int line = first >> 8;
        int earlier = waitedLine;
        boolean crossed = earlier == LAST_LOW_LINE && (waitedColumn >= 0xD0 || beamLine > LAST_LOW_LINE);
        // A WAIT for line 0 is only for the blitter, or for time to pass.
        if (line > 0 && !crossed && line + LINES_OF_SLACK < earlier && (beamLine & 0xFF) >= earlier) {
            scene.findings.add(
                    Rule.COPPER_WAIT_PASSED,
                    scene.listOwner.withoutAuthor(),
                    scene.copper(address, null),
                    () -> String.format(
                            "the Copper waits for line $%02X after it has waited for $%02X", line, earlier));
        }
        if (line > 0 || crossed) {
            waitedLine = line;
            waitedColumn = first & 0xFE;
        }
    }

    private String words() {
        return Text.word(first) + "," + Text.word(second);
    }
}
