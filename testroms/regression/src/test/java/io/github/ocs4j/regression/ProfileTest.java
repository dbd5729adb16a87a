package io.github.ocs4j.regression;

import static io.github.ocs4j.regression.Scenes.PLANE;
import static io.github.ocs4j.regression.Scenes.here;
import static io.github.ocs4j.regression.Scenes.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.profile.Blit;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.profile.Slot;
import org.junit.jupiter.api.Test;

class ProfileTest {
    private static final int FRAME_CLOCKS = 313 * 227;

    private final CopperList.Builder list = Scenes.fill(Scenes.screen().waitFor(100, 0), 0, 0, 20, 50);
    private final int startsBlit = here(list) - 4;
    private final Scenario scenario = Scenes.scenario(list);

    private FrameProfile profile() {
        return scenario.start().runFrames(3).profile();
    }

    @Test
    void eachSlotHasItsOwnerAddressAndData() {
        FrameProfile profile = profile();

        assertThat(profile.slot(0x2C, 0x3F))
                .isEqualTo(new Slot(SlotOwner.PLANE1, PLANE, Register.BPL1DAT.offset(), 0xFFFF));
        assertThat(profile.transfers()).contains("$2C\t$3F\tPLANE1\t$010000\tBPL1DAT\t$FFFF\n");
    }

    @Test
    void totalsAreByOwner() {
        FrameProfile profile = profile();

        assertThat(profile.total(SlotOwner.REFRESH)).isEqualTo(4 * 313);
        assertThat(profile.total(SlotOwner.PLANE1)).isEqualTo(20 * 256);
        assertThat(profile.total(SlotOwner.BLITTER)).isEqualTo(20 * 50);
        assertThat(profile.toString()).containsPattern("BLITTER +1000 +1\\.4%");
    }

    @Test
    void aBlitsLengthIsItsCyclesAndItsStalls() {
        Blit blit = profile().blits().get(0);

        int clocks = (blit.end().line() - blit.start().line()) * 227
                + blit.end().slot()
                - blit.start().slot();
        assertThat(blit.start().line()).isEqualTo(100);
        assertThat(blit.transfers()).isEqualTo(1000);
        assertThat(blit.stalls()).isPositive();
        assertThat(clocks - blit.stalls()).isBetween(2000, 2006);
        assertThat(blit.description()).endsWith("started by the Copper at " + hex(startsBlit));
    }

    @Test
    void aBlitAcrossTheFramesEndShowsInBoth() {
        FrameProfile profile = Scenes.scenario(Scenes.fill(Scenes.screen().waitFor(310, 0), 0, 0, 20, 50))
                .start()
                .runFrames(4)
                .profile();

        assertThat(profile.blits()).hasSize(2);
        assertThat(profile.blits().get(0).start()).isNull();
        assertThat(profile.blits().get(1).end()).isNull();
        assertThat(Budget.blitterDoneBy(313).check(profile)).isPresent();
    }

    @Test
    void theCoppersInstructionsAreDisassembledInOrder() {
        FrameProfile profile = profile();

        assertThat(profile.copper()).hasSize(list.build().size() / 4);
        assertThat(profile.toString()).contains(hex(startsBlit) + "  0058 0C94  MOVE $0C94, BLTSIZE");
    }

    @Test
    void budgetsSayByHowMuchTheyAreBroken() {
        FrameProfile profile = profile();
        int end = profile.blits().get(0).end().line();

        assertThat(Budget.blitterDoneBy(end + 1).check(profile)).isEmpty();
        assertThat(Budget.blitterDoneBy(end).check(profile).orElseThrow())
                .contains("not done by line " + end, hex(startsBlit));
        assertThat(Budget.atMost(1000, SlotOwner.BLITTER).check(profile)).isEmpty();
        assertThat(Budget.atMost(999, SlotOwner.BLITTER).check(profile))
                .contains("BLITTER has 1000 slots, over the budget of 999");
        assertThat(Budget.freeAtLeast(FRAME_CLOCKS).check(profile)).isPresent();
    }

    @Test
    void ntscRowsAreLongAndShortInTurn() {
        String map = scenario.video(VideoStandard.NTSC)
                .start()
                .runFrames(2)
                .profile()
                .slotMap();

        assertThat(map.lines().map(String::length).toList())
                .hasSize(263)
                .containsOnly(227, 228)
                .containsSequence(227, 228, 227, 228);
    }

    @Test
    void theChartHasThePictureBesideTheSlots() {
        Run run = scenario.start().runFrames(3);

        Picture chart = run.profile().draw(run.picture());

        int row = 28 + 2 * 0x2C;
        assertThat(chart.pixel(12 + Scenes.LEFT, row)).isEqualTo(0xFFF);
        assertThat(chart.pixel(780 + 3 * 0x3F, row)).isNotEqualTo(chart.pixel(780 + 3 * 0x3E, row));
    }

    @Test
    void aBeamBreakpointStopsOnItsSlot() {
        Run run = scenario.start().runFrames(1);

        Breakpoint.Hit hit = run.runUntil(Breakpoint.beam(200, 0x40), 2);

        assertThat(hit.clock())
                .isEqualTo(FRAME_CLOCKS + 200 * 227 + 0x40)
                .isEqualTo(run.chipset().clock());
        assertThat(run.runUntil(Breakpoint.beam(200, 0x40), 2).clock()).isEqualTo(hit.clock() + FRAME_CLOCKS);
    }

    @Test
    void busBreakpointsReportTheSlotOfTheTransfer() {
        Beam start = profile().blits().get(0).start();

        Breakpoint.Hit write = scenario.start().runFrames(2).runUntil(Breakpoint.write(Register.BLTSIZE), 1);
        Breakpoint.Hit fetch = scenario.start().runFrames(2).runUntil(Breakpoint.copper(startsBlit), 1);
        Breakpoint.Hit read = scenario.start().runFrames(2).runUntil(Breakpoint.ramAccess(PLANE + 1), 1);
        Breakpoint.Hit store = scenario.start().runFrames(2).runUntil(Breakpoint.ramWrite(PLANE), 1);

        assertThat(write.clock()).isEqualTo(2L * FRAME_CLOCKS + start.line() * 227L + start.slot());
        assertThat(fetch.clock()).isEqualTo(write.clock() - 2);
        assertThat(read.beam()).isEqualTo(new Beam(0x2C, 0x3F));
        assertThat(store.clock()).isBetween(write.clock() + 1, write.clock() + 10);
        assertThat(store.event()).isEqualTo("the blitter writes $FFFF to $010000");
    }

    @Test
    void aMachineReportsTheExactClockAndThePc() {
        Run run = new Code()
                .delay(1)
                .write(Register.COLOR00, 0xF00)
                .hang()
                .romScenario()
                .start();

        Breakpoint.Hit hit = run.runUntil(Breakpoint.write(Register.COLOR00), 3);

        Slot slot = run.runTo(hit.frame())
                .profile()
                .slot(hit.beam().line(), hit.beam().slot());
        assertThat(slot.register()).isEqualTo(Register.COLOR00.offset());
        assertThat(hit.event())
                .startsWith("the CPU at PC "
                        + hex(Code.ROM_ENTRY + new Code().delay(1).offset()));
    }

    @Test
    void aBreakpointThatIsNeverHitEndsAtTheLimit() {
        assertThatThrownBy(() -> scenario.start().runUntil(Breakpoint.beam(10, 227), 2))
                .hasMessage("frame 2: the breakpoint on line $0A slot $E3 was not hit within 2 frames");
    }
}
