package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.DMACON;
import static io.github.ocs4j.core.Register.DSKBYTR;
import static io.github.ocs4j.core.Register.DSKLEN;
import static io.github.ocs4j.core.Register.DSKSYNC;
import static io.github.ocs4j.core.Register.INTENA;
import static io.github.ocs4j.core.Register.INTREQ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random writes to Paula's own registers, with a drive full of sync words and every interrupt enabled. */
class RandomPaulaTest {
    private static final Register[] REGISTERS = Arrays.stream(Register.values())
            .filter(r -> !r.isReadable() && r.name().matches("AUD.*|DSK.*|SER.*|POTGO|ADKCON|DMACON"))
            .toArray(Register[]::new);

    private static final DiskDrive DRIVE = new DiskDrive() {
        @Override
        public int read(long firstCell) {
            int shift = (int) (firstCell % 48);
            return (int) (Long.rotateLeft(0x4489_2AA5_1252_4489L, shift) >>> 48);
        }

        @Override
        public void write(long firstCell, int cells) {}
    };

    private static int value(Register register, Random random) {
        int any = random.nextInt(0x10000);
        if (register == DMACON) {
            return (any & 0x801F) | ((any & 0x8000) == 0 ? 0 : 0x200);
        }
        if (register == DSKSYNC) {
            return random.nextBoolean() ? 0x4489 : any & 1;
        }
        boolean small = register.name().matches("AUD.(LEN|PER)|SERPER");
        return register == DSKLEN ? any & 0xC007 : small ? any >> (6 + random.nextInt(10)) : any;
    }

    /** Stepping clock by clock, it also looks, listens, restores, and checks the promise of nextInterruptClock. */
    private static byte[] run(long seed, boolean stepping) {
        Random random = new Random(seed);
        Chipset chips = Chipset.builder().build();
        chips.ports().connectDisk(DRIVE);
        chips.write(INTENA, 0xFFFF);
        if (stepping) {
            chips.ports().addSoundListener(44_100, (samples, frames) -> {});
        }
        for (int action = 0; action < 600; action++) {
            Register register = REGISTERS[random.nextInt(REGISTERS.length)];
            chips.write(register, value(register, random));
            chips.write(INTREQ, random.nextInt(0x8000));
            chips.ports().offerSerial(action);
            int clocks = random.nextInt(600);
            if (!stepping) {
                chips.advance(clocks);
                continue;
            }
            if (action % 200 == 100) {
                chips.restore(chips.save());
            }
            long promised = 0;
            int level = 0;
            for (int i = 0; i < clocks; i++) {
                if (chips.clock() >= promised) {
                    level = chips.interruptLevel();
                    promised = chips.nextInterruptClock();
                } else if (chips.interruptLevel() != level) {
                    fail("the level changed at %d, before %d", chips.clock(), promised);
                }
                chips.advance(1);
            }
            chips.inspect().peek(DSKBYTR);
        }
        return chips.save();
    }

    @Test
    void singleStepsWithOnlookersEqualLargeSteps() {
        for (long seed = 0; seed < Long.getLong("ocs4j.seeds", 10); seed++) {
            assertThat(Arrays.mismatch(run(seed, true), run(seed, false)))
                    .as("seed %d", seed)
                    .isEqualTo(-1);
        }
    }
}
