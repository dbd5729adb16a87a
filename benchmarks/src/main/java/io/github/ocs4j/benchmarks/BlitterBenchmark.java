package io.github.ocs4j.benchmarks;

import static io.github.ocs4j.core.Register.*;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.Random;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The blitter's words a second, with the rest of the chipset running as it must. Each blit waits for its interrupt. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class BlitterBenchmark {
    @Param
    public Blit blit = Blit.COPY;

    @Param({"false", "true"})
    public boolean large;

    @Param({"0", "5"})
    public int planes;

    private final Chipset chips = Chipset.builder().build();

    /** JMH reports each of these as a rate. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Work {
        public long words;

        /** The time that the real chip would have taken, so its rate is the multiple of the real chip's speed. */
        public double timesReal;

        @Setup(Level.Iteration)
        public void clear() {
            words = 0;
            timesReal = 0;
        }
    }

    @Setup
    public void setUp() {
        new Random(1).nextBytes(chips.chipRam().bytes());
        CopperList.Builder list = CopperList.builder();
        for (int plane = 0; plane < planes; plane++) {
            list.pointer(Register.bplPt(plane), 0x2000 + 0x2800 * plane);
        }
        list.build().writeTo(chips, 0x1000);
        chips.writePointer(COP1LCH, 0x1000);
        chips.write(DIWSTRT, 0x2C81);
        chips.write(DIWSTOP, 0x2CC1);
        chips.write(DDFSTRT, 0x38);
        chips.write(DDFSTOP, 0xD0);
        chips.write(BPLCON0, planes << 12);
        chips.write(BLTAFWM, 0xFFFF);
        chips.write(BLTALWM, 0xFFFF);
        chips.write(BLTADAT, 0x8000);
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.BLIT));
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.COPEN, Dma.BLTEN) | (planes == 0 ? 0 : Dma.BPLEN.mask()));
    }

    @Benchmark
    public void blit(Work work) {
        long start = chips.clock();
        chips.write(INTREQ, Interrupt.BLIT.mask());
        chips.write(BLTCON0, blit.con0);
        chips.write(BLTCON1, blit.con1);
        point(BLTAPTH, BLTAPTL, blit == Blit.LINE ? -2 : Blit.A);
        point(BLTBPTH, BLTBPTL, Blit.B);
        point(BLTCPTH, BLTCPTL, Blit.D);
        point(BLTDPTH, BLTDPTL, Blit.D);
        chips.write(BLTSIZE, blit.rows(large) << 6 | (blit == Blit.LINE ? 2 : blit.width(large)));
        chips.advance(8);
        while (chips.inspect().isBlitting()) {
            chips.advanceUntilInterrupt(chips.clock() + 4000);
        }
        work.words += (long) blit.rows(large) * blit.width(large);
        work.timesReal += (chips.clock() - start) / (double) VideoStandard.PAL.colourClockHz();
    }

    private void point(Register high, Register low, int address) {
        chips.write(high, address >>> 16);
        chips.write(low, address);
    }
}
