package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.files.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules on when the blitter may be used, and on how it is set up. */
final class BlitterRules implements Watcher {
    private static final int BBUSY = 0x4000;
    private static final int USE_A = 0x800;
    private static final int USE_D = 0x100;
    private static final int LINE = 1;
    private static final int LONGEST_FETCH = 12;
    /** In the order of BLTCON0's bits. */
    private static final List<Register> MODULOS =
            List.of(Register.BLTAMOD, Register.BLTBMOD, Register.BLTCMOD, Register.BLTDMOD);

    private final Scene scene;
    /** For each word, the number of the last blit that wrote it, and of the last during which the CPU used it. */
    private final int[] writtenBy;

    private final int[] usedDuring;
    private final @Nullable Site[] users;
    private int blit;
    private boolean running;
    private boolean disturbed;
    private boolean raced;
    private int framesWithoutDma;

    BlitterRules(Scene scene) {
        this.scene = scene;
        writtenBy = new int[scene.words];
        usedDuring = new int[scene.words];
        users = new Site[scene.words];
    }

    /** A program cannot know of the last words, which are written after BBUSY clears. */
    private boolean isBusy() {
        return running && (scene.chips.inspect().peek(Register.DMACONR) & BBUSY) != 0;
    }

    @Override
    public void onRegisterWrite(int register, int value, Site actor) {
        if (register < Register.BLTCON0.offset() || register > Register.BLTADAT.offset()) {
            return;
        }
        if (running && !disturbed && !hasDma()) {
            reportNoDma();
            disturbed = true;
        }
        // The first write stands where the wait is missing.
        if (!disturbed && Register.at(register) != null && isBusy()) {
            disturbed = true;
            Site starter = scene.blitStarter;
            scene.findings.add(
                    Rule.BLITTER_BUSY_WRITE,
                    actor,
                    () -> Scene.who(actor) + " wrote " + Text.register(register) + " during the blit that "
                            + scene.name(starter) + " started");
        }
        if (register == Register.BLTSIZE.offset()) {
            blit++;
            running = true;
            disturbed = false;
            raced = false;
            framesWithoutDma = 0;
            scene.blitStarter = actor.withoutAuthor();
            checkSetUp(value, actor);
        }
    }

    private void checkSetUp(int size, Site starter) {
        int control = scene.value(Register.BLTCON0);
        need(Register.BLTCON0, starter);
        need(Register.BLTCON1, starter);
        if ((scene.value(Register.BLTCON1) & LINE) != 0) {
            return;
        }
        if ((control >> 4 & 0xF) != (control & 0xF)) { // The minterm looks at A.
            need(Register.BLTAFWM, starter);
            need(Register.BLTALWM, starter);
        }
        for (int channel = 0; channel < MODULOS.size() && size >> 6 != 1; channel++) {
            if ((control & USE_A >> channel) != 0) {
                need(MODULOS.get(channel), starter);
            }
        }
    }

    private void need(Register register, Site starter) {
        if (scene.writer(register).isSystem()) {
            scene.reportNeverSet("a blit", register, starter);
        }
    }

    @Override
    public void onRamAccess(BusEvent event, Site actor) {
        int offset = event.address() - actor.address();
        boolean isFetch = actor.address() != BusEvent.NONE && offset >= 0 && offset <= LONGEST_FETCH;
        if (!running || raced || isFetch || (scene.value(Register.BLTCON0) & USE_D) == 0) {
            return;
        }
        int word = scene.index(event.address());
        if (writtenBy[word] == blit) {
            if (isBusy()) {
                race(actor, event.address());
            }
        } else if (usedDuring[word] != blit && !actor.isSystem()) {
            usedDuring[word] = blit;
            users[word] = actor;
        }
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.owner() == SlotOwner.BLITTER && event.writesRam()) {
            int word = scene.index(event.address());
            writtenBy[word] = blit;
            Site user = users[word];
            if (usedDuring[word] == blit && user != null && !raced) {
                race(user, event.address());
            }
        }
    }

    private void race(Site user, int address) {
        raced = true;
        Site starter = scene.blitStarter;
        scene.findings.add(
                Rule.BLIT_RESULT_EARLY,
                user,
                () -> Scene.who(user) + " used " + scene.spell(address) + " before the end of the blit that writes it,"
                        + " which " + scene.name(starter) + " started");
    }

    void onBlitEnd() {
        running = false;
    }

    @Override
    public void onFrame() {
        framesWithoutDma = running && !hasDma() ? framesWithoutDma + 1 : 0;
        if (framesWithoutDma == 2) {
            reportNoDma();
        }
    }

    private boolean hasDma() {
        int dmacon = scene.chips.inspect().peek(Register.DMACONR);
        return Dma.DMAEN.isSetIn(dmacon) && Dma.BLTEN.isSetIn(dmacon);
    }

    private void reportNoDma() {
        int dmacon = scene.chips.inspect().peek(Register.DMACONR) & 0x7FF;
        scene.findings.add(
                Rule.BLITTER_DMA_OFF,
                scene.blitStarter,
                () -> "a blit is waiting, but DMACON is " + Text.word(dmacon) + ", with blitter DMA off");
    }
}
