package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.BLTAFWM;
import static io.github.ocs4j.core.Register.BLTALWM;
import static io.github.ocs4j.core.Register.BLTAMOD;
import static io.github.ocs4j.core.Register.BLTAPTH;
import static io.github.ocs4j.core.Register.BLTBPTH;
import static io.github.ocs4j.core.Register.BLTCON0;
import static io.github.ocs4j.core.Register.BLTCON1;
import static io.github.ocs4j.core.Register.BLTCPTH;
import static io.github.ocs4j.core.Register.BLTDMOD;
import static io.github.ocs4j.core.Register.BLTDPTH;
import static io.github.ocs4j.core.Register.BLTSIZE;
import static io.github.ocs4j.core.Register.BPL1PTH;
import static io.github.ocs4j.core.Register.BPLCON0;
import static io.github.ocs4j.core.Register.COLOR00;
import static io.github.ocs4j.core.Register.COP1LCH;
import static io.github.ocs4j.core.Register.DDFSTOP;
import static io.github.ocs4j.core.Register.DDFSTRT;
import static io.github.ocs4j.core.Register.DIWSTOP;
import static io.github.ocs4j.core.Register.DIWSTRT;
import static io.github.ocs4j.core.Register.DMACON;
import static io.github.ocs4j.core.Register.DMACONR;
import static io.github.ocs4j.core.Register.INTREQ;
import static io.github.ocs4j.core.Register.INTREQR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Long blits that lag for many lines, and a Copper that runs ahead, look as the plain model's do from every side. */
class LaggingTest {
    private static final int PLANES = 0x20000;

    @Property(tries = 30, shrinking = ShrinkingMode.OFF)
    void everyLookSeesWhatThePlainModelShows(@ForAll long seed) {
        Host quick = new Host(seed, Chipset.builder());
        Host plain = new Host(seed, Chipset.builder().withoutShortcuts());
        for (int action = 0; action < 1500; action++) {
            quick.act();
            plain.act();
        }
        assertThat(quick.seen).isEqualTo(plain.seen);
        assertThat(Arrays.equals(quick.chips.save(), plain.chips.save())).isTrue();
    }

    @Test
    void connectedPartOfAPlainHostSeesEachLinesBlit() {
        List<Integer> plain = wordsBlittedByEachLine(Chipset.builder().withoutShortcuts());
        assertThat(wordsBlittedByEachLine(Chipset.builder())).isEqualTo(plain);
        assertThat(plain).hasSize(5).doesNotHaveDuplicates();
    }

    private static List<Integer> wordsBlittedByEachLine(Chipset.Builder builder) {
        byte[] array = new byte[ChipRam.OCS_SIZE];
        Chipset chips = builder.chipRam(array).build();
        List<Integer> counts = new ArrayList<>();
        chips.connectSync(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                counts.add(Arrays.mismatch(array, 0, 0x4000, array, 2, 0x4002));
            }
        });
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
        chips.write(BLTCON0, 0x01FF);
        chips.write(BLTSIZE, 100 << 6 | 20);
        chips.advance(5 * 227);
        return counts;
    }

    @Test
    void snapshotInAnySlotOfAWaitHasTheCopperWhereItIs() {
        for (int slot = 0; slot < 24; slot++) {
            byte[] plain = inAWait(Chipset.builder().withoutShortcuts(), slot).save();
            assertThat(Arrays.equals(inAWait(Chipset.builder(), slot).save(), plain))
                    .as("slot %d", slot)
                    .isTrue();
        }
    }

    private static Chipset inAWait(Chipset.Builder builder, int slot) {
        Chipset chips = builder.build();
        chips.ports().addSerialListener(chips.ports()::offerSerial);
        CopperList.builder().waitFor(1, 0x40).waitFor(2, 0).build().writeTo(chips, Scene.LIST);
        chips.writePointer(COP1LCH, Scene.LIST);
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        chips.write(Register.COPJMP1, 0);
        chips.advance(227 + 0x38 + slot);
        return chips;
    }

    /** The listener is called within the CPU's slot, in which the Copper has had its turn. */
    @Test
    void serialEchoInAnySlotOfAWaitLeavesTheCopperWhereItIs() {
        for (int slot = 0; slot < 24; slot++) {
            byte[] plain = savedAfterAnEcho(Chipset.builder().withoutShortcuts(), slot);
            assertThat(Arrays.equals(savedAfterAnEcho(Chipset.builder(), slot), plain))
                    .as("slot %d", slot)
                    .isTrue();
        }
    }

    private static byte[] savedAfterAnEcho(Chipset.Builder builder, int slot) {
        Chipset chips = inAWait(builder, slot);
        chips.cpuBus().writeWord(Register.BASE + Register.SERDAT.offset(), 0x141);
        return chips.save();
    }

    @Test
    void blitsRequestComesWheneverAnOlderOneIsCleared() {
        List<Integer> requests = new ArrayList<>();
        for (int clocks = 0; clocks < 20; clocks++) {
            requests.add(requestAfterClearing(false, clocks));
            assertThat(requestAfterClearing(true, clocks)).isEqualTo(requests.get(clocks));
        }
        assertThat(requests).contains(0, Interrupt.BLIT.mask());
    }

    private static int requestAfterClearing(boolean wasSet, int clocks) {
        Chipset chips = Chipset.builder().build();
        chips.advance(20);
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
        chips.write(INTREQ, (wasSet ? 0x8000 : 0) | Interrupt.BLIT.mask());
        chips.write(BLTSIZE, 2 << 6 | 1);
        chips.advance(clocks);
        chips.cpuBus().writeWord(Register.BASE + INTREQ.offset(), Interrupt.BLIT.mask());
        chips.advance(40);
        return chips.read(INTREQR) & Interrupt.BLIT.mask();
    }

    private static final class Host implements BeamListener {
        final List<Integer> seen = new ArrayList<>();
        final Chipset chips;

        private final Random random;
        private final ChipRam ram;
        private byte[] array = {};

        Host(long seed, Chipset.Builder builder) {
            random = new Random(seed);
            chips = builder.video(VideoStandard.values()[random.nextInt(2)]).build();
            ram = chips.chipRam();
            ram.load(PLANES, bytes(0x40000));
            CopperList.Builder list = CopperList.builder();
            for (int plane = 0; plane < 6; plane++) {
                list.move(Register.at(BPL1PTH.offset() + 4 * plane), PLANES >> 16);
                list.move(Register.at(BPL1PTH.offset() + 4 * plane + 2), 0x2000 * plane);
            }
            for (int line = 2; line < 250; line += random.nextInt(3)) {
                list.waitFor(line, 2 * random.nextInt(0x70)).move(COLOR00, line);
            }
            list.build().writeTo(chips, Scene.LIST);
            chips.writePointer(COP1LCH, Scene.LIST);
            chips.write(BPLCON0, random.nextInt(7) << 12);
            chips.write(DIWSTRT, 0x2C81);
            chips.write(DIWSTOP, 0xF4C1);
            chips.write(DDFSTRT, 0x38);
            chips.write(DDFSTOP, 0xD0);
            chips.write(BLTAFWM, 0xFFFF);
            chips.write(BLTALWM, 0xFFFF);
            chips.write(DMACON, 0x83C0 | random.nextInt(2) << 10);
            if (random.nextInt(3) == 0) {
                array = ram.bytes();
                chips.addBeamListener(this);
            }
        }

        @Override
        public void onLine(long clock, int line) {
            seen.add(Arrays.hashCode(Arrays.copyOfRange(array, PLANES, PLANES + 0x4000)));
        }

        void act() {
            CpuBus cpu = chips.cpuBus();
            if ((cpu.readWord(Register.BASE + DMACONR.offset()) & Dma.BBUSY.mask()) == 0) {
                startBlit();
            }
            // The bus remembers a line's last transfer into the next.
            int toNextLine = 227 - chips.slot() + random.nextInt(3);
            cpu.idleUntil(chips.clock() + (random.nextBoolean() ? toNextLine : random.nextInt(600)));
            switch (random.nextInt(12)) {
                case 0 -> seen.add(cpu.openBus());
                case 1 -> ram.load(near(BLTAPTH), bytes(9));
                case 2 -> ram.writeWord(near(BPL1PTH), random.nextInt());
                case 3 -> ram.writeByte(near(BLTCPTH), random.nextInt());
                case 4 -> seen.add(ram.readWord(near(BLTDPTH)));
                case 5 -> seen.add(ram.readByte(near(BLTDPTH)));
                case 6 -> chips.write(DMACON, random.nextInt(4) == 0 ? 0x0080 : 0x8080);
                case 7 -> chips.write(BPLCON0, random.nextInt(7) << 12);
                default -> seen.add(cpu.readWord(near(BLTDPTH)));
            }
            seen.add((int) chips.clock());
        }

        /** Asking where a pointer is would make it catch up, so this only knows where each is likely to be. */
        private int near(Register pointer) {
            int line = Math.max(0, chips.line() - 0x2C);
            return PLANES + (pointer == BPL1PTH ? 40 * line + random.nextInt(40) : random.nextInt(0x800));
        }

        private void startBlit() {
            chips.write(BLTCON0, random.nextInt(0x10000));
            chips.write(BLTCON1, random.nextInt(0x10000) & 0xF002);
            for (Register pointer : List.of(BLTAPTH, BLTBPTH, BLTCPTH, BLTDPTH)) {
                chips.writePointer(pointer, PLANES + 2 * random.nextInt(random.nextBoolean() ? 0x200 : 0x8000));
            }
            chips.write(BLTAMOD, random.nextInt(8));
            chips.write(BLTDMOD, random.nextInt(8));
            chips.write(BLTSIZE, (1 + random.nextInt(100)) << 6 | (1 + random.nextInt(24)));
        }

        private byte[] bytes(int length) {
            byte[] bytes = new byte[length];
            random.nextBytes(bytes);
            return bytes;
        }
    }
}
