package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import org.jspecify.annotations.Nullable;

/** The rules on DMA pointers. A pointer is judged when DMA uses it, since programs leave nonsense in unused ones. */
final class PointerRules implements Watcher {
    private static final int LINE_MODE = 1;
    private static final int HIGH_SHIFT = 0x8000;
    /** A frame that misses adds two and one that does not takes one away, so a transition's few frames pass. */
    private static final int MISSES_REPORTED = 6;

    private static final class Pointer {
        final Register high;
        final Register low;
        final String name;
        boolean unjudged;
        boolean highIsFresh;
        boolean lowIsFresh;
        long usedInFrame;
        int firstAddress = -1;
        int misses;
        int nullFrames;

        Pointer(Register high) {
            this.high = high;
            low = high.low();
            name = high.name().substring(0, high.name().length() - 1);
        }
    }

    private final Scene scene;
    /** By the offset of either half, and of the data register that its DMA fills. */
    private final @Nullable Pointer[] byHalf = new Pointer[256];

    private final @Nullable Pointer[] byData = new Pointer[256];
    private final Pointer[] copper;
    private long planesShownIn = -1;
    private boolean scrolls;

    PointerRules(Scene scene) {
        this.scene = scene;
        add(Register.DSKPTH, Register.DSKDAT, Register.DSKDATR);
        add(Register.BLTAPTH, Register.BLTADAT);
        add(Register.BLTBPTH, Register.BLTBDAT);
        add(Register.BLTCPTH, Register.BLTCDAT);
        add(Register.BLTDPTH, Register.BLTDDAT);
        copper = new Pointer[] {add(Register.COP1LCH), add(Register.COP2LCH)};
        for (int i = 0; i < 4; i++) {
            add(Register.valueOf("AUD" + i + "LCH"), Register.valueOf("AUD" + i + "DAT"));
        }
        for (int i = 0; i < 6; i++) {
            add(Register.bplPt(i), Register.bplDat(i));
        }
        for (int i = 0; i < 8; i++) {
            add(Register.sprPt(i), Register.sprPos(i), Register.sprCtl(i), Register.sprDatA(i), Register.sprDatB(i));
        }
    }

    private Pointer add(Register high, Register... data) {
        Pointer pointer = new Pointer(high);
        byHalf[high.offset() / 2] = pointer;
        byHalf[pointer.low.offset() / 2] = pointer;
        for (Register register : data) {
            byData[register.offset() / 2] = pointer;
        }
        return pointer;
    }

    @Override
    public void onRegisterWrite(int register, int value, Site actor) {
        Pointer pointer = byHalf[register / 2];
        if (pointer != null) {
            pointer.unjudged = true;
            pointer.highIsFresh |= register == pointer.high.offset();
            pointer.lowIsFresh |= register == pointer.low.offset();
        } else if (register == Register.BPLCON1.offset() && !actor.isSystem()) {
            scrolls |= (value & 0xFF) != 0;
        }
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.owner() == SlotOwner.COPPER) {
            judgeAddress(copper[0], event);
            judgeAddress(copper[1], event);
            return;
        }
        Pointer pointer = event.register() == BusEvent.NONE ? null : byData[event.register() / 2];
        if (pointer == null || event.address() == BusEvent.NONE) {
            return;
        }
        judgeAddress(pointer, event);
        if (pointer.high.offset() >= Register.BPL1PTH.offset() && pointer.usedInFrame != scene.frame()) {
            judgeRefresh(pointer, event.address(), event.owner() == SlotOwner.SPRITE);
        }
        pointer.highIsFresh = false;
        pointer.lowIsFresh = false;
    }

    private void judgeAddress(Pointer pointer, BusEvent event) {
        if (!pointer.unjudged) {
            return;
        }
        int given = (scene.value(pointer.high) & 0xFF) << 16 | scene.value(pointer.low);
        if (scene.index(given) != scene.index(event.address())) {
            return;
        }
        pointer.unjudged = false;
        if (given >= 2 * scene.words) {
            report(
                    Rule.POINTER_OUTSIDE_CHIP_RAM,
                    pointer,
                    pointer.high,
                    given,
                    ", outside the " + scene.words / 512 + " KiB of chip RAM");
        }
        if (given % 2 != 0 && !isRoundedOnPurpose(event)) {
            report(Rule.ODD_POINTER, pointer, pointer.low, given, ", which is odd");
        }
    }

    /**
     * Programs add x / 8 to a pointer and count on the hardware to drop the odd byte. They make up for it with a shift,
     * a mask for the second byte, or the playfield's scroll.
     */
    private boolean isRoundedOnPurpose(BusEvent event) {
        if (event.owner() != SlotOwner.BLITTER) {
            return scrolls && event.owner().name().startsWith("PLANE");
        }
        int bltcon1 = scene.value(Register.BLTCON1);
        boolean isSource =
                event.register() == Register.BLTADAT.offset() || event.register() == Register.BLTBDAT.offset();
        return (bltcon1 & LINE_MODE) != 0
                || ((scene.value(Register.BLTCON0) | bltcon1) & HIGH_SHIFT) != 0
                || (scene.value(Register.BLTAFWM) != 0 && scene.value(Register.BLTAFWM) <= 0xFF)
                || (scrolls && !isSource);
    }

    private void report(Rule rule, Pointer pointer, Register half, int given, String fault) {
        Site writer = scene.writer(half);
        scene.findings.add(
                rule,
                writer.valueSource(),
                () -> pointer.name + " was given " + scene.spell(given) + fault
                        + (writer.equals(writer.valueSource()) ? "" : ", through " + scene.name(writer)));
    }

    private void judgeRefresh(Pointer pointer, int address, boolean isSprite) {
        boolean follows = pointer.usedInFrame == scene.frame() - 1;
        boolean highIsRight =
                pointer.highIsFresh || scene.index(scene.value(pointer.high) << 16) >> 15 == address >> 16;
        boolean missed = follows && !(pointer.lowIsFresh && highIsRight) && address != pointer.firstAddress;
        pointer.usedInFrame = scene.frame();
        pointer.firstAddress = address;
        if (!isSprite) {
            planesShownIn = scene.frame();
            pointer.nullFrames = address == 0 && follows ? pointer.nullFrames + 1 : 0;
            if (pointer.nullFrames >= MISSES_REPORTED && !scene.ownsMemory()) {
                Site writer = scene.writer(pointer.low).valueSource();
                scene.findings.add(Rule.NULL_PLANE_POINTER, writer, () -> pointer.name + " is 0");
            }
        }
        // Sprites do not show without planes.
        boolean shows = planesShownIn >= scene.frame() - 1;
        pointer.misses =
                missed && shows ? Math.min(pointer.misses + 2, MISSES_REPORTED) : Math.max(0, pointer.misses - 1);
        if (missed && pointer.misses == MISSES_REPORTED && !scene.copperIsLost) {
            reportStale(pointer, isSprite);
        }
    }

    private void reportStale(Pointer pointer, boolean isSprite) {
        Site writer = scene.writer(pointer.low);
        boolean neverSet = writer.isSystem();
        Site site = !neverSet ? writer : isSprite ? scene.spriteEnabler : scene.writer(Register.BPLCON0);
        String part = pointer.lowIsFresh ? pointer.high.name() : pointer.name;
        scene.findings.add(
                Rule.POINTER_NOT_REFRESHED,
                // Whoever forgets one unused sprite usually forgets them all.
                neverSet && isSprite ? Register.SPR0PTH : site.withoutAuthor(),
                site,
                () -> neverSet
                        ? (isSprite ? "sprite" : "bitplane") + " DMA is on, but the program does not set " + part
                        : part + " is not written again before each frame, and has run on to "
                                + scene.spell(pointer.firstAddress));
    }
}
