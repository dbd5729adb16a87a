package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;

import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.ObjIntConsumer;

/** Drives a chipset with a stream of register writes, CPU accesses and pauses that depends on a seed alone. */
final class RandomHost {
    private static final Register[] WRITABLE = Arrays.stream(Register.values())
            .filter(r -> r.offset() > INTREQR.offset() && r != COP1LCH && r != COP1LCL && r != COPCON)
            .toArray(Register[]::new);

    Chipset chips;

    /** A hash of all that the host has read. */
    long seen;

    private final Random random;
    private final ObjIntConsumer<RandomHost> pause;
    private final boolean stepsAccesses;

    /** With {@code stepsAccesses}, the CPU asks for each slot on its own, and the chips take no shortcut. */
    RandomHost(long seed, ObjIntConsumer<RandomHost> pause, boolean stepsAccesses) {
        this.pause = pause;
        this.stepsAccesses = stepsAccesses;
        random = new Random(seed);
        Chipset.Builder builder = Chipset.builder().video(VideoStandard.values()[random.nextInt(2)]);
        chips = (stepsAccesses ? builder.withoutShortcuts() : builder).build();
        // A host that has the array sees every transfer on time, so only every other one takes it.
        byte[] contents = new byte[chips.chipRamSize()];
        random.nextBytes(contents);
        if (seed % 2 == 0) {
            System.arraycopy(contents, 0, chips.chipRam().bytes(), 0, contents.length);
        } else {
            ByteBuffer words = ByteBuffer.wrap(contents);
            while (words.hasRemaining()) {
                chips.writeWord(words.position(), words.getChar());
            }
        }
        CopperList.Builder list = CopperList.builder();
        for (int line = 10; line < 300; line += 1 + random.nextInt(20)) {
            CopperList.Condition condition = CopperList.Condition.at(line & 0xFF, random.nextInt(0xE4));
            list.waitFor(random.nextInt(8) == 0 ? condition.andBlitter() : condition);
            for (int moves = random.nextInt(random.nextInt(8) == 0 ? 200 : 12); moves > 0; moves--) {
                Register register = random.nextBoolean() ? register() : Register.color(random.nextInt(32));
                boolean allowed = register.offset() >= BLTCON0.offset() && register != COPJMP1 && register != COPJMP2;
                list.move(allowed ? register : NOOP, value(register));
            }
        }
        list.build().writeTo(chips, Scene.LIST);
        chips.writePointer(COP1LCH, Scene.LIST);
        chips.writePointer(COP2LCH, Scene.LIST);
        chips.write(COPCON, 2);
        for (Register register : new Register[] {DIWSTRT, DIWSTOP, DDFSTRT, DDFSTOP, BPLCON0, COPJMP1}) {
            chips.write(register, value(register));
        }
        for (int channel = 0; channel < 4; channel++) {
            chips.writePointer(Register.at(AUD0LCH.offset() + 16 * channel), address() & ~1);
            chips.write(AUD0LEN.offset() + 16 * channel, value(AUD0LEN));
            chips.write(AUD0PER.offset() + 16 * channel, 100 + random.nextInt(300));
            chips.write(AUD0VOL.offset() + 16 * channel, 64);
        }
        chips.write(DMACON, 0x83F0 | random.nextInt(16));
    }

    private Register register() {
        Register[] busiest = {BLTSIZE, BLTCON0, BLTCON1, BPLCON0, BPLCON1, DMACON, INTENA, INTREQ};
        Register[] choices = random.nextInt(4) == 0 ? busiest : WRITABLE;
        return choices[random.nextInt(choices.length)];
    }

    /** Mostly values that keep a picture on the screen and blits coming, and now and then anything. */
    private int value(Register register) {
        int any = random.nextInt(0x10000);
        if (random.nextInt(10) == 0) {
            return any;
        }
        return switch (register) {
            case DIWSTRT -> 0x2040 | (any & 0x0F7F);
            case DIWSTOP -> 0x2080 | (any & 0x0F7F);
            case DDFSTRT -> 0x18 + (any & 0x3C);
            case DDFSTOP -> 0xA0 + (any & 0x3C);
            case BPLCON0 -> any & (random.nextInt(3) == 0 ? 0xFC04 : 0x7000);
            case VPOSW -> any & 0x8000;
            case BLTSIZE -> any & 0x0FFF;
            case AUD0LEN, AUD1LEN, AUD2LEN, AUD3LEN -> 1 + (any & (random.nextBoolean() ? 1 : 0x1F));
            case AUD0PER, AUD1PER, AUD2PER, AUD3PER -> 64 + (any & 0x1FF);
            case BLTCON1 -> any & (random.nextInt(4) == 0 ? 0xFFFF : 0xFFFE);
            case DMACON -> random.nextBoolean() ? 0x83E0 | any : any & (Dma.BLTPRI.mask() | 15);
            default -> register.name().endsWith("PTH") ? 0 : register.name().endsWith("PTL") ? address() & 0xFFFF : any;
        };
    }

    RandomHost run(int actions) {
        for (int i = 0; i < actions; i++) {
            int kind = random.nextInt(8);
            if (kind == 0) {
                pause.accept(this, random.nextInt(random.nextBoolean() ? 40 : 2000));
            } else if (kind == 1) {
                Register register = register();
                chips.write(register, value(register));
            } else if (random.nextInt(50) == 0) {
                poll();
            } else if (random.nextInt(10) == 0) {
                seen += chips.readWord(address() & ~1);
                chips.writeWord(address() & ~1, random.nextInt());
            } else {
                Register register = register();
                int address =
                        kind == 2 ? BASE + register.offset() : kind == 3 ? BASE + 2 * random.nextInt(16) : address();
                access(address, kind % 2 == 0, value(register));
            }
            seen = 31 * seen + chips.clock() * 8 + chips.interruptLevel();
        }
        return this;
    }

    /** Often near the Copper list, where pointers gather too, so that the order of reads and writes shows. */
    private int address() {
        return random.nextBoolean() ? Scene.LIST + random.nextInt(0x3000) : random.nextInt(0x80000);
    }

    /** Starts a blit or a line, and reads as a program that waits for it does. */
    private void poll() {
        int destination = startBlit();
        for (int i = 0; i < 100; i++) {
            int near = (destination + random.nextInt(400) - 200) & 0x7FFFF;
            boolean writes = i % 4 != 0 && random.nextInt(8) == 0;
            access(i % 4 == 0 ? BASE + DMACONR.offset() : random.nextInt(10) == 0 ? near : address(), writes, i);
            if (random.nextInt(30) == 0) {
                access(BASE + NOOP.offset(), false, 0);
            }
        }
    }

    /** Returns the destination, which the sources often overlap. */
    int startBlit() {
        int destination = address();
        boolean line = random.nextInt(3) == 0;
        chips.write(BLTCON0, (random.nextInt(0x10000) & (random.nextBoolean() ? 0xFFFF : 0xFF00)) | (line ? 0xA00 : 0));
        chips.write(BLTCON1, (random.nextInt(0x10000) & (random.nextBoolean() ? 0xF05E : 0xF002)) | (line ? 1 : 0));
        int modulo = random.nextInt(random.nextBoolean() ? 80 : 12) - (random.nextBoolean() ? 40 : 0);
        chips.write(BLTDMOD, modulo);
        chips.writePointer(BLTDPTH, destination);
        Register[][] sources = {{BLTAPTH, BLTAMOD}, {BLTBPTH, BLTBMOD}, {BLTCPTH, BLTCMOD}};
        for (Register[] source : sources) {
            int near = destination + (random.nextBoolean() ? 0 : random.nextInt(100) - 50);
            chips.writePointer(source[0], (random.nextInt(3) == 0 ? address() : near) & 0x7FFFE);
            chips.write(source[1], random.nextBoolean() ? modulo : random.nextInt(80) - 40);
        }
        chips.write(BLTSIZE, (1 + random.nextInt(line ? 80 : 20)) << 6 | (line ? 2 : 1 + random.nextInt(20)));
        return destination;
    }

    private void access(int address, boolean writes, int value) {
        CpuBus cpu = chips.cpuBus();
        int idle = random.nextInt(random.nextInt(8) == 0 ? 60 : 3);
        if (!stepsAccesses) {
            if (writes) {
                cpu.writeWordAt(chips.clock() + idle, address, value);
            } else {
                seen += cpu.readWordAt(chips.clock() + idle, address);
            }
            return;
        }
        pause.accept(this, idle);
        cpu = chips.cpuBus();
        int result;
        do {
            result = !writes
                    ? cpu.tryReadWord(address, 1)
                    : cpu.tryWriteWord(address, value, 1) ? 0 : CpuBus.NOT_GRANTED;
        } while (result == CpuBus.NOT_GRANTED);
        seen += result;
    }
}
