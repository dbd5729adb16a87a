package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.BPL1DAT;
import static io.github.ocs4j.core.Register.BPLCON0;
import static io.github.ocs4j.core.Register.BPLCON1;
import static io.github.ocs4j.core.Register.DDFSTOP;
import static io.github.ocs4j.core.Register.DDFSTRT;
import static io.github.ocs4j.core.Register.DIWSTOP;
import static io.github.ocs4j.core.Register.DIWSTRT;
import static io.github.ocs4j.core.Register.DMACON;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Hires units reach Denise in a form of their own, which no change of mode and no snapshot may show. */
class HiresTest {
    @Property(tries = 10, shrinking = ShrinkingMode.OFF)
    void hiresAmongOtherModesLooksAsThePlainModelDrawsIt(@ForAll long seed) {
        Random quickRandom = new Random(seed);
        Random plainRandom = new Random(seed);
        Chipset quick = start(Chipset.builder(), quickRandom);
        Chipset plain = start(Chipset.builder().withoutShortcuts(), plainRandom);
        for (int look = 0; look < 20; look++) {
            act(quick, quickRandom);
            act(plain, plainRandom);
            assertThat(Arrays.equals(quick.save(), plain.save()))
                    .as("at clock %d", plain.clock())
                    .isTrue();
        }
    }

    private static Chipset start(Chipset.Builder builder, Random random) {
        Chipset chips = builder.build();
        byte[] contents = new byte[0x8000];
        random.nextBytes(contents);
        chips.chipRam().load(0, contents);
        for (int index = 0; index < 32; index++) {
            chips.write(Register.color(index), random.nextInt(0x1000));
        }
        for (int plane = 0; plane < 6; plane++) {
            chips.writePointer(Register.bplPt(plane), 0x200 * plane);
        }
        chips.write(DIWSTRT, 0x1C71);
        chips.write(DIWSTOP, 0x34C1);
        chips.write(DDFSTRT, 0x30 + 2 * random.nextInt(8));
        chips.write(DDFSTOP, 0xD0);
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BPLEN));
        return chips;
    }

    private static void act(Chipset chips, Random random) {
        for (int action = 0; action < 100; action++) {
            switch (random.nextInt(6)) {
                case 0 -> chips.write(BPLCON1, random.nextInt(0x100));
                case 1 -> chips.write(BPL1DAT.offset() + 2 * random.nextInt(6), random.nextInt(0x10000));
                case 2, 3 -> chips.write(BPLCON0, random.nextInt(7) << 12);
                default -> chips.write(BPLCON0, Scene.HIRES | random.nextInt(5) << 12);
            }
            chips.advance(random.nextInt(random.nextBoolean() ? 12 : 150));
        }
    }
}
