package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.hunk.HunkWriter;
import io.github.ocs4j.machine.standin.exec.Layout;
import org.junit.jupiter.api.Test;

/** Packers pose as overlay managers, to get at the rest of their own file. */
class OverlayTest {
    private static final int OVERLAY = 0x3F5;
    private static final int BREAK = 0x3F6;
    private static final int PAYLOAD = 0x1234_5678;
    private static final int MESSAGE = Program.SCRATCH + 0x100;
    private static final int PACKET = Program.SCRATCH + 0x200;

    /** Branches over the header, and puts its file, overlay table and hunk table in d5, d6 and d7. */
    private static Program manager() {
        return new Program()
                .words(0x6000, 22, 0, 0xABCD)
                .words(new int[8])
                .words(0x4CEB, 0x00E0, 12); // movem.l 12(a3),d5-d7
    }

    /** The header names a second hunk that the file does not have, as some packers' do. */
    private static Machine start(Program program) {
        byte[] file = new HunkWriter((program.hang().size() + 3) / 4, 0)
                .longs(HunkWriter.CODE)
                .counted(program.bytes())
                .longs(HunkWriter.END, OVERLAY, 1, 11, 22, BREAK, PAYLOAD)
                .bytes();
        return Machine.builder().executable(file).build();
    }

    /** Sends a packet for the file in d5, takes the reply, and keeps the result. */
    private static Program send(Program program, int type, int second, int third) {
        return program.exec()
                .poke(MESSAGE + Layout.LN_NAME, PACKET)
                .poke(PACKET + 8, type)
                .poke(PACKET + 24, second)
                .poke(PACKET + 28, third)
                .call(-666) // CreateMsgPort
                .d0ToA(2)
                .a(4, PACKET)
                .words(0x294A, 4) // move.l a2,dp_Port(a4)
                .words(0x2045, 0xD1C8, 0xD1C8) // a0 = 4 * d5
                .words(0x2968, 36, 20) // move.l fh_Arg1(a0),dp_Arg1(a4)
                .words(0x2068, 8) // move.l fh_Type(a0),a0
                .a(1, MESSAGE)
                .call(-366) // PutMsg
                .words(0x204A) // move.l a2,a0
                .call(-384) // WaitPort
                .words(0x202C, 12) // move.l dp_Res1(a4),d0
                .keep();
    }

    @Test
    void managerGetsItsTablesAndItsFileOpenBehindTheOverlayTable() {
        Program program = manager().open("dos.library").copy(5, 1).d(2, Program.SCRATCH);
        Machine machine = start(program.d(3, 100).call(-42).keep());
        int segments = machine.cpu().a(3) / 4;
        assertThat(program.results(Program.runFrames(machine, 1))).containsExactly(8);
        assertThat(machine.peekLong(Program.SCRATCH + 4)).isEqualTo(PAYLOAD);
        assertThat(machine.peekLong(machine.cpu().d(6) + 4)).isEqualTo(22);
        assertThat(machine.peekLong(4 * machine.cpu().d(7))).isEqualTo(segments);
    }

    @Test
    void handlerAnswersSeekAndReadPackets() {
        Program program = send(send(manager(), 1008, 4, 0), 'R', Program.SCRATCH, 100);
        Machine machine = Program.runFrames(start(program), 1);
        assertThat(program.results(machine)).endsWith(4);
        assertThat(machine.peekLong(Program.SCRATCH)).isEqualTo(PAYLOAD);
    }

    @Test
    void otherPacketsAndRealOverlaysAskForARom() {
        assertThat(Program.end(start(send(manager(), 25, 0, 0)))).hasMessageContainingAll("packet 25", "--rom");
        MachineException end =
                Program.end(start(manager().open("dos.library").d(1, 0).call(-150)));
        assertThat(end).hasMessageContainingAll("overlay", "--rom");
    }
}
