package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import java.util.Arrays;
import java.util.List;

/** Finds the registers that a program's display relies on, and that it never sets. */
final class DisplayRules implements Watcher {
    private static final List<Register> ALWAYS_NEEDED = List.of(
            Register.BPLCON0,
            Register.BPLCON1,
            Register.DIWSTRT,
            Register.DIWSTOP,
            Register.DDFSTRT,
            Register.DDFSTOP,
            Register.BPL1MOD,
            Register.COLOR00);
    private static final int DBLPF = 0x0400;
    private static final int HOMOD = 0x0800;

    private final Scene scene;
    private final boolean[] set = new boolean[256];
    /** The frame in which each register was last missed. */
    private final long[] missedIn = new long[256];

    private final int[] planeWords = new int[6];
    /** The colours in the last word of the planes, which count once another follows it on the line. */
    private int coloursPending;

    private int fetchLine = -1;
    private int coloursSet;
    private int spriteData;
    private boolean spritesShow;

    DisplayRules(Scene scene) {
        this.scene = scene;
        Arrays.fill(set, scene.joinedLate);
        coloursSet = scene.joinedLate ? -1 : 0;
    }

    @Override
    public void onRegisterWrite(int offset, int value, Site actor) {
        if (offset == Register.DMACON.offset() && value >= 0x8000 && Dma.SPREN.isSetIn(value)) {
            scene.spriteEnabler = actor;
        }
        Register register = Register.at(offset);
        if (actor.isSystem() || set[offset / 2] || register == null || offset < Register.DIWSTRT.offset()) {
            return;
        }
        set[offset / 2] = true;
        scene.findings.retract(Rule.REGISTER_NEVER_SET, register);
        if (offset >= Register.COLOR00.offset() && offset <= Register.COLOR31.offset()) {
            coloursSet |= 1 << ((offset - Register.COLOR00.offset()) / 2);
        }
    }

    @Override
    public void onDma(BusEvent event) {
        int register = event.register();
        if (event.owner() == SlotOwner.SPRITE) {
            onSprite((register - Register.SPR0POS.offset()) / 8, register & 6, event.value());
        } else if (event.owner() != SlotOwner.COPPER
                && register >= Register.BPL1DAT.offset()
                && register <= Register.BPL6DAT.offset()) {
            planeWords[(register - Register.BPL1DAT.offset()) / 2] = event.value();
            if (register == Register.BPL1DAT.offset()
                    && !scene.writer(Register.BPL1PTL).isSystem()) {
                onPlanes(event.line());
            }
        }
    }

    private void onPlanes(int line) {
        int bplcon0 = scene.value(Register.BPLCON0);
        int planes = Math.min(6, bplcon0 >> 12 & 7);
        Site site = scene.writer(Register.BPLCON0).isSystem()
                ? scene.writer(Register.BPL1PTL)
                : scene.writer(Register.BPLCON0);
        if (line != fetchLine) {
            fetchLine = line;
            // The first and last words of a line may lie outside the window.
            coloursPending = 0;
            ALWAYS_NEEDED.forEach(register -> need(register, site));
            if (planes > 1) {
                need(Register.BPL2MOD, site);
            }
            if ((bplcon0 & DBLPF) != 0 || spritesShow) {
                need(Register.BPLCON2, site);
            }
            spritesShow = false;
            return;
        }
        for (int missing = coloursPending; missing != 0; missing &= missing - 1) {
            need(Register.color(Integer.numberOfTrailingZeros(missing)), site);
        }
        int scroll = scene.value(Register.BPLCON1);
        boolean isPlain = (bplcon0 & (DBLPF | HOMOD)) == 0 && (scroll & 0xF) == (scroll >> 4 & 0xF);
        int possible = planes >= 5 ? -1 : (1 << (1 << planes)) - 1;
        coloursPending = isPlain && (possible & ~coloursSet) != 0 ? colours(Math.min(5, planes)) & ~coloursSet : 0;
    }

    private int colours(int planes) {
        int colours = 0;
        for (int bit = 0; bit < 16; bit++) {
            int index = 0;
            for (int plane = 0; plane < planes; plane++) {
                index |= (planeWords[plane] >> bit & 1) << plane;
            }
            colours |= 1 << index;
        }
        return colours;
    }

    private void onSprite(int sprite, int part, int word) {
        Site site = scene.writer(Register.sprPt(sprite).low());
        boolean attached = (scene.chips.inspect().peek(Register.sprCtl(sprite | 1)) & 0x80) != 0;
        if (part == 4) {
            spriteData = word;
        } else if (part == 6 && (spriteData | word) != 0 && !site.isSystem() && fetchLine >= 0) {
            spritesShow = true;
            int[] pixels = {spriteData & ~word, ~spriteData & word, spriteData & word};
            for (int i = 0; i < pixels.length && !attached; i++) {
                if (pixels[i] != 0) {
                    need(Register.color(17 + sprite / 2 * 4 + i), site);
                }
            }
        }
    }

    @Override
    public void onFrame() {
        fetchLine = -1;
        spritesShow = false;
    }

    private void need(Register register, Site site) {
        int index = register.offset() / 2;
        if (set[index] || missedIn[index] == scene.frame()) {
            return;
        }
        // One frame can be a transition.
        boolean lasts = missedIn[index] != 0 && missedIn[index] == scene.frame() - 1;
        missedIn[index] = scene.frame();
        if (lasts) {
            scene.reportNeverSet("the display", register, site);
        }
    }
}
