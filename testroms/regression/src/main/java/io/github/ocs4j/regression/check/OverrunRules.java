package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.Allocations;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rules on what a blit writes over: code, and whatever lies beyond its buffer. */
final class OverrunRules implements Watcher {
    /** Code that ran within this many frames is taken to be in use. */
    private static final int RECENT = 2;

    private static final byte SHOWN = 1;
    private static final byte OTHERWISE_USED = 2;

    /** Memory that the program owns, and how to name it. */
    private record Owned(Symbols.Span span, Supplier<String> name) {}

    private final Scene scene;
    /** For each word, the frame in which an instruction last started there. */
    private final int[] ranIn;

    private final @Nullable Site[] spoiledBy;
    private final byte[] uses;
    /** What each blit of the program has written in before. */
    private final Map<Site, Owned> homes = new HashMap<>();

    private @Nullable Allocations allocations;
    private int lowest = Integer.MAX_VALUE;
    private int highest = -1;
    private int firstWritten;
    private boolean hitCode;

    OverrunRules(Scene scene) {
        this.scene = scene;
        ranIn = new int[scene.words];
        spoiledBy = new Site[scene.words];
        uses = new byte[scene.words];
    }

    CpuListener followAllocations(CpuMonitor monitor) {
        allocations = new Allocations(monitor);
        return allocations;
    }

    boolean isRecentCode(int address) {
        int frame = ranIn[scene.index(address)];
        return frame != 0 && frame >= scene.frame() - RECENT;
    }

    @Override
    public void onRamAccess(BusEvent event, Site actor) {
        int word = scene.index(event.address());
        if (event.writesRam()) {
            ranIn[word] = 0;
            spoiledBy[word] = null;
        } else {
            uses[word] |= OTHERWISE_USED;
        }
        int pc = actor.address();
        if (actor.owner() != SlotOwner.CPU || pc < 0 || pc >= 2 * scene.words) {
            return;
        }
        ranIn[pc / 2] = (int) scene.frame();
        Site blit = spoiledBy[pc / 2];
        if (blit != null) {
            spoiledBy[pc / 2] = null;
            reportCode(blit, pc);
        }
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.address() == BusEvent.NONE) {
            return;
        }
        int address = event.address();
        switch (event.owner()) {
            case BLITTER -> {
                if (event.writesRam()) {
                    if (highest < 0) {
                        firstWritten = address;
                        checkFreed(address);
                    }
                    lowest = Math.min(lowest, address);
                    highest = Math.max(highest, address);
                    if (event.value() != scene.wordBefore(address)) {
                        checkCode(address);
                    }
                }
            }
            case DISK -> {
                ranIn[scene.index(address)] = 0;
                spoiledBy[scene.index(address)] = null;
            }
            case SPRITE, AUDIO, COPPER -> uses[scene.index(address)] |= OTHERWISE_USED;
            default -> uses[scene.index(address)] |= SHOWN;
        }
    }

    private void checkFreed(int address) {
        Allocations.Block block = allocations == null || scene.ownsMemory() ? null : allocations.freedAt(address);
        if (block != null) {
            scene.findings.add(
                    Rule.BLIT_PAST_ALLOCATION,
                    scene.blitStarter,
                    () -> "a blit wrote to " + Text.address(address) + ", which was freed at "
                            + scene.spell(block.caller()));
        }
    }

    /** Blits also make code and load new parts over old ones, so only code that is still wanted counts. */
    private void checkCode(int address) {
        int word = scene.index(address);
        Symbols symbols = scene.symbols();
        Symbols.Placed in = symbols == null ? null : symbols.sectionAt(address);
        int original = in == null || !in.section().isCode()
                ? 0
                : in.section().word(address - in.span().start());
        boolean isFilesCode = original != 0 && original == scene.wordBefore(address) && !scene.ownsMemory();
        if (allocations != null && allocations.blockAt(address) != null && !isRecentCode(address)) {
            // A packer's hunk has been freed, and its memory given out again.
            return;
        }
        if ((isFilesCode && ranIn[word] != 0) || (isRecentCode(address) && !scene.ownsMemory())) {
            if (!hitCode) {
                reportCode(scene.blitStarter, address);
            }
            hitCode = true;
        } else if (isFilesCode || isRecentCode(address)) {
            spoiledBy[word] = scene.blitStarter;
        }
    }

    private void reportCode(Site blit, int address) {
        scene.findings.add(
                Rule.BLIT_OVER_CODE, blit, () -> "a blit changed the instruction at " + scene.spell(address));
    }

    @Override
    public void onRegisterWrite(int register, int value, Site actor) {
        if (register == Register.BLTDPTL.offset() || register == Register.BLTSIZE.offset()) {
            onBlitEnd();
        }
    }

    void onBlitEnd() {
        if (highest >= 0 && scene.monitor != null && !scene.blitStarter.isSystem()) {
            checkBounds(scene.blitStarter, new Symbols.Span(lowest, highest + 2));
        }
        lowest = Integer.MAX_VALUE;
        highest = -1;
        hitCode = false;
    }

    private void checkBounds(Site blit, Symbols.Span written) {
        Owned home = owned(firstWritten);
        home = home != null ? home : owned(written.end() - 2);
        home = home != null ? home : owned(written.start());
        if (home != null) {
            homes.put(blit, home);
        } else {
            home = homes.get(blit);
            // It has drifted off a buffer if it is close to the one that it used before.
            int reach = home == null ? 0 : (home.span().end() - home.span().start()) / 2;
            if (home == null
                    || owned(home.span().start()) == null
                    || written.start() > home.span().end() + reach
                    || written.end() < home.span().start() - reach) {
                return;
            }
        }
        Owned buffer = isInside(written, home.span()) ? overrunLabel(written) : home;
        if (buffer != null && !scene.ownsMemory()) {
            int past = written.end() - buffer.span().end();
            scene.findings.add(
                    Rule.BLIT_PAST_ALLOCATION,
                    blit,
                    () -> "a blit wrote from " + Text.address(written.start()) + " to "
                            + Text.address(written.end() - 1)
                            + ", "
                            + (past > 0
                                    ? past + " bytes past the end of "
                                    : (buffer.span().start() - written.start()) + " bytes before the start of ")
                            + buffer.name().get());
        }
    }

    private static boolean isInside(Symbols.Span inner, Symbols.Span outer) {
        return inner.start() >= (outer.start() & ~1) && inner.end() <= ((outer.end() + 1) & ~1);
    }

    /** Returns the hunk, sized symbol or allocation that an address is in. */
    Symbols.@Nullable Span bounds(int address) {
        Owned owned = owned(address);
        return owned == null ? null : owned.span();
    }

    private @Nullable Owned owned(int address) {
        Allocations.Block block = allocations == null ? null : allocations.blockAt(address);
        if (block != null) {
            return new Owned(
                    block.span(),
                    () -> "the " + (block.span().end() - block.span().start()) + " bytes that were allocated at "
                            + scene.spell(block.caller()));
        }
        Symbols symbols = scene.symbols();
        Symbols.Placed in = symbols == null ? null : symbols.sectionAt(address);
        if (symbols == null || in == null) {
            return null;
        }
        Symbols.Extent extent = symbols.extentAt(address);
        if (extent != null && extent.isSized()) {
            return new Owned(extent.span(), extent::name);
        }
        return new Owned(
                in.span(), () -> in.section().name() + (extent == null ? "" : ", which holds " + extent.name()));
    }

    /**
     * A label has no size, and a blit may rightly span several, such as a screen's planes. It has overrun one only if
     * it goes on into part of another that is not shown, and that holds data or has another use.
     */
    private @Nullable Owned overrunLabel(Symbols.Span written) {
        Symbols symbols = scene.symbols();
        if (symbols == null) {
            return null;
        }
        Symbols.Extent own = symbols.extentAt(firstWritten);
        Symbols.Placed in = symbols.sectionAt(firstWritten);
        if (own == null || in == null || isInside(written, own.span())) {
            return null;
        }
        boolean forwards = written.end() > own.span().end();
        int from = forwards ? own.span().end() : written.start();
        int to = forwards ? written.end() : own.span().start();
        Symbols.Extent other = symbols.extentAt(forwards ? to - 2 : from);
        boolean ownIsShown = any(own.span().start(), own.span().end(), at -> (uses[scene.index(at)] & SHOWN) != 0);
        boolean endsExactly = other != null
                && (forwards ? other.span().end() == to : other.span().start() == from);
        if (!ownIsShown || endsExactly || any(from, to, at -> (uses[scene.index(at)] & SHOWN) != 0)) {
            return null;
        }
        boolean matters = any(
                from,
                to,
                at -> uses[scene.index(at)] != 0
                        || in.section().word(at - in.span().start()) != 0);
        return matters
                ? new Owned(own.span(), () -> own.name() + (other == null ? "" : ", into " + other.name()))
                : null;
    }

    private static boolean any(int from, int to, IntPredicate test) {
        for (int at = from; at < to; at += 2) {
            if (test.test(at)) {
                return true;
            }
        }
        return false;
    }
}
