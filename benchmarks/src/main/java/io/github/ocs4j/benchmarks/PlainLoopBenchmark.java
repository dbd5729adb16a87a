package io.github.ocs4j.benchmarks;

import io.github.ocs4j.core.ChipRam;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The limit for {@link BlitterBenchmark}'s large blits, in words a second: one general loop with channels, shifts,
 * masks, minterm and fill chosen at run time, and no timing.
 */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class PlainLoopBenchmark {
    private static final int WIDTH = 40;
    private static final int ROWS = 256;

    @Param({"CLEAR", "COPY", "COOKIE_CUT", "FILL"})
    public Blit blit = Blit.COPY;

    public int firstMask = 0xFFFF;
    public int lastMask = 0xFFFF;

    private final ChipRam ram = new ChipRam(ChipRam.OCS_SIZE);

    @Setup
    public void setUp() {
        new Random(1).nextBytes(ram.bytes());
    }

    @Benchmark
    @OperationsPerInvocation(WIDTH * ROWS)
    public int words() {
        int con0 = blit.con0;
        int con1 = blit.con1;
        int step = (con1 & 2) == 0 ? 2 : -2;
        int aShift = (con0 >> 12) * step / 2;
        int bShift = (con1 >> 12) * step / 2;
        int aWords = 0;
        int bWords = 0;
        int offset = 0;
        int anyBit = 0;
        for (int row = 0; row < ROWS; row++) {
            int carry = 0;
            for (int column = 0; column < WIDTH; column++, offset += step) {
                int mask = (column == 0 ? firstMask : 0xFFFF) & (column == WIDTH - 1 ? lastMask : 0xFFFF);
                aWords = aWords << 16 | (((con0 & 0x800) == 0 ? 0 : ram.readWord(Blit.A + offset)) & mask);
                bWords = bWords << 16 | ((con0 & 0x400) == 0 ? 0 : ram.readWord(Blit.B + offset));
                int a = Integer.rotateRight(aWords, aShift);
                int b = Integer.rotateRight(bWords, bShift);
                int c = (con0 & 0x200) == 0 ? 0 : ram.readWord(Blit.D + offset);
                int d = select(
                        a,
                        select(b, pair(con0 >> 6, c), pair(con0 >> 4, c)),
                        select(b, pair(con0 >> 2, c), pair(con0, c)));
                if ((con1 & 8) != 0) {
                    int parity = d ^ d << 1;
                    parity ^= parity << 2;
                    parity ^= parity << 4;
                    parity ^= parity << 8 ^ -carry;
                    carry = parity >> 15 & 1;
                    d |= parity;
                }
                anyBit |= d;
                ram.writeWord(Blit.D + offset, d);
            }
        }
        return anyBit;
    }

    private static int pair(int minterm, int c) {
        return select(c, -(minterm >> 1 & 1), -(minterm & 1));
    }

    private static int select(int where, int set, int clear) {
        return clear ^ (where & (set ^ clear));
    }
}
