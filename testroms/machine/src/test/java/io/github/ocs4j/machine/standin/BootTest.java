package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.dos.Bootblock;
import io.github.ocs4j.machine.dos.DiskWriter;
import io.github.ocs4j.machine.hunk.HunkWriter;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BootTest {
    private static final int DO_IO = -456;

    private static byte[] dosDisk(String script, Program first, Program second) {
        DiskWriter disk = new DiskWriter("Test");
        disk.add("S/Startup-Sequence", script.getBytes(StandardCharsets.ISO_8859_1));
        disk.add("c/first", first.executable());
        disk.add("sub/the second", second.executable());
        return disk.finish();
    }

    /** Sets io_Length, io_Data and io_Offset of the request in a1. */
    private static Program transfer(Program program, int length, int data, int offset) {
        return program.words(0x237C, length >> 16, length, 36, 0x237C, data >> 16, data, 40)
                .words(0x237C, offset >> 16, offset, 44)
                .call(DO_IO)
                .keep();
    }

    @Test
    void programStartsAtOnceInTheStateThatKickstartLeaves() {
        for (VideoStandard video : VideoStandard.values()) {
            Machine machine = Machine.builder()
                    .video(video)
                    .disk(new Program().hang().disk())
                    .build();
            assertThat(machine.chipset().line()).isLessThan(2);
            assertThat(machine.cpu().sr() & 0xFF00).isZero();
            Program.runFrames(machine, 3);
            for (int i = 0; i < 200; i++) {
                machine.step();
            }
            assertThat(machine.chipset().read(Register.INTENAR)).isEqualTo(0x602C);
            assertThat(Interrupt.VERTB.isSetIn(machine.chipset().read(Register.INTREQR)))
                    .isFalse();
            assertThat(machine.chipset().read(Register.DMACONR) & 0x7FF).isEqualTo(0x3D0);
            assertThat(machine.chipset().inspect().peek(Register.DDFSTRT)).isEqualTo(0x38);
            assertThat(machine.chipset().inspect().peek(Register.DDFSTOP)).isEqualTo(0xD0);
            assertThat(machine.peekByte(machine.peekLong(4) + Layout.VBLANK_FREQUENCY))
                    .isEqualTo(video == VideoStandard.PAL ? 50 : 60);
        }
    }

    @Test
    void bootblockFindsTheRegistersOfKickstart13AfterAResetToo() {
        Machine machine =
                Machine.builder().disk(new Program().d(5, 9).hang().disk()).build();
        Program.runFrames(machine, 1).reset();
        machine.step();
        Cpu cpu = machine.cpu();
        assertThat(new int[] {cpu.d(2), cpu.d(5), cpu.d(6), cpu.d(7)}).containsExactly(1, 0, -1, 0);
        assertThat(cpu.a(4)).isEqualTo(cpu.pc() - Bootblock.CODE);
        assertThat(cpu.a(0)).isEqualTo(cpu.a(4) + Bootblock.SIZE);
    }

    /** Start-up code that serves both waits for Workbench's message if it finds a process with no CLI. */
    @Test
    void bootblockRunsInATaskAndAnExecutableInAProcess() {
        Program program = new Program().hang();
        assertThat(taskType(Machine.builder().disk(program.disk()).build())).isEqualTo(1);
        assertThat(taskType(program.start())).isEqualTo(13);
    }

    @Test
    void dosCannotBeOpenedFromABootblock() {
        Program boot = new Program().open("dos.library").keep().hang();
        assertThat(boot.results(
                        Program.runFrames(Machine.builder().disk(boot.disk()).build(), 1)))
                .containsExactly(0);
        assertThat(boot.run(1)).doesNotContain(0);
    }

    private static int taskType(Machine machine) {
        return machine.peekByte(machine.peekLong(machine.peekLong(4) + Layout.THIS_TASK) + Layout.LN_TYPE);
    }

    @Test
    void executableFindsItsSegmentListInA3() {
        Cpu cpu = new Program().hang().start().cpu();
        assertThat(cpu.a(3)).isEqualTo(cpu.pc() - 4);
    }

    @Test
    void bootblockReadsAndWritesSectorsThroughItsRequest() {
        Program boot = transfer(new Program(), 1024, 0x4000, 0x1600);
        transfer(boot, 1024, 0x5000, 901_120 - 512);
        transfer(boot.words(0x337C, 3, 28), 512, 0x4000, 0x8000);
        byte[] adf = boot.d(0, 0x100).d(1, Heap.CHIP).call(-198).keep().hang().disk();
        Machine machine = Program.runFrames(Machine.builder().disk(adf).build(), 2);
        assertThat(machine.peekLong(0x43FC)).isEqualTo(0x19FC);
        assertThat(boot.results(machine)).startsWith(0, -4, 0);
        assertThat(boot.results(machine)[3]).as("the first free chip RAM").isBetween(0x400, 0x3F00);
        assertThat(ByteBuffer.wrap(machine.diskImage().orElseThrow()).getInt(0x8000))
                .isEqualTo(0x1600);
        assertThat(ByteBuffer.wrap(adf).getInt(0x8000)).isEqualTo(0x8000);
    }

    @Test
    void bootGoesOnAtTheAddressThatTheBootblockReturns() {
        Program loaded = new Program().d(0, 42).keep().hang();
        byte[] adf =
                new Program().a(0, loaded.bytes()).d(0, 0).words(Program.RTS).disk();
        assertThat(loaded.results(Program.runFrames(Machine.builder().disk(adf).build(), 1)))
                .containsExactly(42);
    }

    @Test
    void diskThatKickstartWouldNotBootIsRefused() {
        byte[] adf = new Program().hang().disk();
        adf[100]++;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().disk(adf).build())
                .withMessageContaining("checksum");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().disk(new byte[adf.length]).build())
                .withMessageContaining("not bootable");
        ByteBuffer.wrap(adf).put("KICK".getBytes(StandardCharsets.US_ASCII));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().disk(adf).build())
                .withMessageContaining("A1000");
    }

    @Test
    void startupSequenceRunsItsProgramsInTurnWithTheirArguments() {
        Program first = new Program().poke(Program.SCRATCH, 7).words(Program.RTS);
        Program second = new Program().keep().words(0x2010).keep().d(0, 5).words(Program.RTS);
        String script = """
            ; intro
            C:SetClock load
            uae-configuration cpu_speed real
            echo "hi"
            First
            cd sub
            run >nil: "the second" abc ; go
            endcli
            """.replace("\n", "\r\n");
        Machine machine = Machine.builder().disk(dosDisk(script, first, second)).build();
        assertThat(Program.end(machine)).hasMessageContaining("return code 5").hasMessageContaining("main+");
        assertThat(machine.peekLong(Program.SCRATCH)).isEqualTo(7);
        assertThat(second.results(machine)).containsExactly(4, 0x6162630A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c:first",
                "IF EXISTS c:first\n  first\nELSE\n  missing\nENDIF",
                "if not exists sys:c\nif exists a\nmissing\nelse\nmissing\nendif\nmissing\nelse\nfirst\nendif",
                "c:If exists \"no such\" ; comment\nmissing\nc:EndIf\nfirst",
                "C:SetPatch_1.38 >nil:\nFastMemFirst2\nmount rad:\nfirst",
                "assign Game: c:\ngame:first",
                "assign >nil: a: sub\nassign b: a:/c\ncd b:\nfirst"
            })
    void startupSequenceFindsProgramsThroughAssigns(String script) {
        Program first = new Program().open("dos.library").d(1, "S:startup-sequence");
        first.d(2, -2).call(-84).words(Program.RTS);
        Machine machine = Machine.builder().disk(dosDisk(script, first, first)).build();
        assertThat(Program.end(machine)).hasMessageContaining("exited").hasMessageNotContaining("return code 0");
    }

    @Test
    void aConditionThatIsNotKnownStopsTheBoot() {
        Program none = new Program().hang();
        Machine machine = Machine.builder()
                .disk(dosDisk("if warn\nfirst\nendif", none, none))
                .build();
        assertThat(Program.end(machine)).hasMessageContaining("tests \"warn\", and only EXISTS is known");
    }

    @Test
    void adviceLeavesOutWhatTheMachineHasAlready() {
        byte[] large = new HunkWriter(HunkWriter.CHIP | 300_000)
                .longs(HunkWriter.BSS, 300_000, HunkWriter.END)
                .bytes();
        Machine.Builder builder = Machine.builder().executable(large);
        assertThatThrownBy(builder::build).hasMessageEndingWith("pass --slow 512k to free chip RAM, or --chip 1m");
        assertThatThrownBy(builder.slowRam(512 << 10).chipRam(1 << 20)::build).hasMessageEndingWith("pass --chip 2m");
    }

    @Test
    void diskThatNeedsWorkbenchAsksForARom() {
        Program none = new Program().hang();
        MachineException end = Program.end(
                Machine.builder().disk(dosDisk("LoadWB\n", none, none)).build());
        assertThat(end.kind()).isEqualTo(MachineException.Kind.UNSUPPORTED);
        assertThat(end).hasMessageContainingAll("LoadWB", "--rom");
    }
}
