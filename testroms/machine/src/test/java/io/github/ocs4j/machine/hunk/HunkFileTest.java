package io.github.ocs4j.machine.hunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.machine.Machine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

class HunkFileTest {
    private static final int CODE = HunkWriter.CODE;
    private static final int END = HunkWriter.END;
    private static final int MOVEQ_RTS = 0x7000_4E75;

    /** Code that points at chip data by each kind of relocation, the data with a cleared tail, and fast BSS. */
    static byte[] threeHunks() {
        return new HunkWriter(4, 4 | HunkWriter.CHIP, 100 | HunkWriter.FAST)
                .longs(0x3E8, 1, 0x4E414D45)
                .longs(CODE, 4, MOVEQ_RTS, 4, 8, 0)
                .longs(HunkWriter.RELOC32, 1, 1, 4, 0)
                .longs(0x3F7, 0x0001_0002, 0x0008_0000)
                .longs(0x3FD, 0x0001_0001, 0x000C_0000)
                .symbol("start", 0)
                .longs(0x3F1, 1, 0, END)
                .longs(HunkWriter.DATA, 1, 0xCAFEF00D, END)
                .longs(HunkWriter.BSS, 100, END)
                .bytes();
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HunkFile.parse(file))
                .withMessageContaining(cause);
    }

    @Test
    void hunksAreLinkedRelocatedAndPutInTheMemoryThatTheyAskFor() {
        Machine machine =
                Machine.builder().executable(threeHunks()).fastRam(0x10000).build();
        int code = machine.cpu().pc();
        int data = 4 * machine.peekLong(code - 4) + 4;
        int bss = 4 * machine.peekLong(data - 4) + 4;
        assertThat(data).isLessThan(0x80000);
        assertThat(bss).isGreaterThan(0x200000);
        assertThat(machine.peekLong(bss - 8)).isEqualTo(408);
        assertThat(machine.peekLong(bss - 4)).isZero();
        assertThat(machine.peekLong(code + 4)).isEqualTo(data + 4);
        assertThat(machine.peekLong(code + 8)).isEqualTo(bss + 8);
        assertThat(machine.peekLong(code + 12)).isEqualTo(data - (code + 12));
        assertThat(machine.peekLong(data)).isEqualTo(0xCAFEF00D);
        assertThat(machine.symbolAt(code + 10)).contains("start+$A");
        assertThat(machine.symbolAt(data + 2)).contains("hunk1+$2");
        assertThat(machine.symbolAt(bss + 400)).isEmpty();
    }

    @Test
    void bssIsClearedAgainAfterAReset() {
        Machine machine =
                Machine.builder().executable(threeHunks()).slowRam(0x40000).build();
        int bss = machine.peekLong(machine.cpu().pc() + 8);
        machine.poke(bss, new byte[] {1, 2, 3, 4});
        machine.reset();
        machine.step();
        assertThat(machine.peekLong(bss)).isZero();
    }

    @Test
    void hunkThatFindsNoMemoryIsRefusedWithAdvice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().executable(threeHunks()).build())
                .withMessageContainingAll("hunk 2", "400 bytes of fast RAM", "--slow");
    }

    @Test
    void missingEndsAndDataBehindTheLastHunkAreTolerated() {
        assertThat(HunkFile.parse(new HunkWriter(1, 1)
                                .longs(CODE, 1, 0, CODE, 1, 0)
                                .bytes())
                        .hunks())
                .hasSize(2);
        assertThat(HunkFile.parse(new HunkWriter(1).longs(CODE, 1, 0, END, 7, 7).bytes())
                        .hunks())
                .hasSize(1);
    }

    @Test
    void badFilesAreRefusedWithTheirCause() {
        assertRefused(new byte[0], "empty");
        assertRefused(new byte[] {0, 0, 3, (byte) 0xE7}, "linked");
        assertRefused(Arrays.copyOf(threeHunks(), 60), "truncated");
        assertRefused(new HunkWriter(0x3FFF_FFFF).bytes(), "12 MiB");
        assertRefused(new HunkWriter(1).longs(CODE, 2, 0, 0, END).bytes(), "larger than its header");
        assertRefused(
                new HunkWriter(1)
                        .longs(CODE, 1, 0, HunkWriter.RELOC32, 1, 0, 2, 0)
                        .bytes(),
                "outside its hunk");
        assertRefused(
                new HunkWriter(1)
                        .longs(CODE, 1, 0, HunkWriter.RELOC32, 1, 5, 0, 0)
                        .bytes(),
                "does not have");
        assertRefused(
                new HunkWriter(1).longs(CODE, 1, 0, HunkWriter.RELOC32, -1, 0).bytes(), "truncated");
        assertRefused(new HunkWriter(1).longs(CODE, 1, 0, END, 0x3F5, -1).bytes(), "truncated");
    }

    static Stream<byte[]> seeds() {
        return Stream.of(threeHunks(), new HunkWriter(-1, 2).bytes(), new byte[3]);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void anyFileIsRefusedOrRelocates(byte[] file) {
        try {
            List<Hunk> hunks = HunkFile.parse(file).hunks();
            assertThat(hunks.get(0).relocated(8, new int[hunks.size()]))
                    .hasSize(hunks.get(0).size());
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(1).containsAnyOf("executable", "object file");
        }
    }
}
