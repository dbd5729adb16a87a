package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.check.Checker;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.check.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checks on a chipset that some other host drives. */
class CheckerTest {
    private final Chipset chips = Chipset.builder().build();
    private final Checker checker = Checker.attach(chips).symbols(pc -> pc == 0x5000 ? "draw" : "");
    private int pc = 0x5000;

    CheckerTest() {
        chips.cpuBus().tagSource(() -> pc);
    }

    private void write(Register register, int value) {
        chips.cpuBus().writeWord(Register.BASE + register.offset(), value);
    }

    private void blit(int bltcon0, int destination) {
        write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
        write(Register.BLTCON0, bltcon0);
        write(Register.BLTCON1, 0);
        write(Register.BLTDMOD, 0);
        write(Register.BLTDPTH, destination >> 16);
        write(Register.BLTDPTL, destination & 0xFFFF);
        write(Register.BLTSIZE, 100 << 6 | 20);
        chips.advance(20);
    }

    private List<Rule> rules() {
        chips.runFrame();
        return checker.findings().stream().map(Finding::rule).toList();
    }

    @Test
    void aFindingHasItsPlaceAndTime() {
        chips.runFrame();
        chips.advance(100 * 227 + 50);
        write(Register.VPOSR, 1);
        write(Register.VPOSR, 2);

        assertThat(checker.findings())
                .containsExactly(new Finding(
                        Rule.READ_ONLY_WRITE,
                        2,
                        new Beam(100, 50),
                        0x5000,
                        "draw",
                        "",
                        2,
                        "the CPU wrote $0001 to VPOSR, which is read-only"));
    }

    @Test
    void aRomsCodeIsLeftOut() {
        pc = 0xFC1234;
        write(Register.VPOSR, 1);

        assertThat(rules()).isEmpty();
    }

    @Test
    void theCpuMayWorkBesideABlitButNotInIt() {
        blit(0x0100, 0x20000);
        chips.cpuBus().writeWord(0x20000 + 4000, 1);
        assertThat(rules()).isEmpty();

        blit(0x0100, 0x20000);
        chips.cpuBus().readWord(0x20000);
        assertThat(rules()).containsExactly(Rule.BLIT_RESULT_EARLY);
    }

    @Test
    void anOddBlitterPointerIsAnIdiomOnlyWithAShiftOfEightOrMore() {
        blit(0x8100, 0x20001);
        assertThat(rules()).isEmpty();

        blit(0x7100, 0x20001);
        assertThat(rules()).containsExactly(Rule.ODD_POINTER);
    }

    @Test
    void aPointerThatNoDmaUsesMayHoldAnything() {
        write(Register.BLTBPTH, 0xC0);
        write(Register.BLTBPTL, 1);
        blit(0x0100, 0x20000);

        assertThat(rules()).isEmpty();
    }

    @Test
    void aBlitMayRewriteTheValuesOfALiveCopperList() {
        CopperList.builder()
                .move(Register.COLOR00, 0)
                .move(Register.COLOR00, 0)
                .build()
                .writeTo(chips, 0x1000);
        chips.writePointer(Register.COP1LCH, 0x1000);
        write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN, Dma.BLTEN));
        chips.runFrame();
        chips.runFrame();
        write(Register.BLTCON0, 0x01FF);
        write(Register.BLTCON1, 0);
        write(Register.BLTDMOD, 2);

        for (int start : new int[] {0x1002, 0x1000}) {
            assertThat(rules()).isEmpty();
            chips.writePointer(Register.BLTDPTH, start);
            write(Register.BLTSIZE, 2 << 6 | 1);
            chips.runFrame();
        }

        assertThat(rules()).containsExactly(Rule.BLIT_OVER_COPPER);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            the end words,               0,      0,      false, false
            a second use,                0xE040, 0xE100, false, false
            a use whose line has passed, 0x1040, 0x1100, false, false
            words that never stop,       0xE040, 0x3000, false, true
            a sprite that moves with it, 0x4070, 0x4100, true,  false
            a sprite that moves alone,   0x3070, 0x3100, true,  true
            """)
    void aSpriteIsJudgedByWhatFollowsIt(String what, int pos, int ctl, boolean isSprite1, boolean runsAway) {
        int[] words = {0x4060, 0x4100, 0xFFFF, 0, pos, ctl, 0x5555, 0x5555};
        for (int i = 0; i < words.length; i++) {
            chips.cpuBus().writeWord(0x2000 + 2 * i, words[i]);
        }
        write(Register.DIWSTRT, 0x2C81);
        write(Register.DIWSTOP, 0x2CC1);
        write(Register.DDFSTRT, 0x38);
        write(Register.DDFSTOP, 0xD0);
        write(Register.BPLCON0, 0x1200);
        write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.BPLEN, Dma.SPREN));

        for (int frame = 0; frame < 10; frame++) {
            write(Register.SPR0PTH, 0);
            write(Register.SPR0PTL, 0x2000);
            write(Register.SPR1PTH, 0);
            write(Register.SPR1PTL, isSprite1 ? 0x2008 : 0x3000);
            chips.runFrame();
        }

        assertThat(rules().contains(Rule.SPRITE_RUNAWAY)).as(what).isEqualTo(runsAway);
    }

    @Test
    void aClosedCheckerHearsNoMore() {
        checker.close();
        write(Register.VPOSR, 1);

        assertThat(rules()).isEmpty();
    }

    @Test
    void anOddPointerMayPickTheSecondByteUnderAMask() {
        write(Register.BLTAFWM, 0x00FF);
        blit(0x0100, 0x20001);

        assertThat(rules()).isEmpty();
    }

    @Test
    void readingAWriteOnlyRegisterIsToldFromWritingIt() {
        write(Register.COLOR00, 0);
        chips.cpuBus().readWord(Register.BASE + Register.VPOSR.offset());
        assertThat(rules()).isEmpty();

        chips.cpuBus().readWord(Register.BASE + Register.COLOR00.offset());
        assertThat(rules()).containsExactly(Rule.WRITE_ONLY_READ);
    }
}
