package io.github.ocs4j.machine;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.cia.Cia;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** 68000 code for loops that wait, and for loops that only seem to. A6 must point at the chips and A5 at a log. */
final class RandomWaits {
    /** A long that interrupts count up. */
    static final int FLAG = 0x7000;

    /** A word that one loop keeps changing. */
    static final int TOGGLED = 0x7200;

    /** Where blits write. */
    private static final int BLITTED = 0x50000;

    /** Chip, slow and fast RAM. */
    private static final int[] STACKS = {0x40000, 0xC20000, 0x21FF00};

    private RandomWaits() {}

    /** Returns an endless round of waits, each of which logs where the beam is when it ends. */
    static int[] program(Random random) {
        List<Integer> words = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Arrays.stream(i == 0 ? blitAndWait(random) : anyWait(random)).forEach(words::add);
            words.addAll(List.of(0x3AEE, 6)); // move.w VHPOSR(a6),(a5)+
        }
        if (random.nextInt(4) == 0) {
            words.add(0x60FE); // bra.s *
        } else {
            words.addAll(List.of(0x6000, (-2 - 2 * words.size()) & 0xFFFF));
        }
        return words.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int[] anyWait(Random random) {
        int line = random.nextInt(250);
        int count = random.nextInt(1 << random.nextInt(12));
        return switch (random.nextInt(30)) {
            // cmpi.b #line,VHPOSR(a6); bne
            case 0 -> new int[] {0x0C2E, line, 6, 0x66F8};
            // move.l VPOSR(a6),d0; andi.l #$1FF00,d0; cmpi.l #line<<8,d0; bne
            case 1 -> new int[] {0x202E, 4, 0x0280, 1, 0xFF00, 0x0C80, 0, line << 8, 0x66EE};
            // move.w VHPOSR(a6),d0; lsr.w #8,d0; cmpi.w #line,d0; bne
            case 2 -> new int[] {0x302E, 6, 0xE048, 0x0C40, line, 0x66F4};
            // move.w VHPOSR(a6),d0; andi.w #$FFC0,d0; cmpi.w #line<<8|$80,d0; bne: the column counts.
            case 3 -> new int[] {0x302E, 6, 0x0240, 0xFFC0, 0x0C40, line << 8 | 0x80, 0x66F2};
            // move.l FLAG,d1; cmp.l FLAG,d1; beq
            case 4 -> new int[] {0x2238, FLAG, 0xB2B8, FLAG, 0x67FA};
            // move.l FLAG,d1; btst #6,$BFE001; beq.s end; cmp.l FLAG,d1; beq
            case 5 -> new int[] {0x2238, FLAG, 0x0839, 6, 0xBF, 0xE001, 0x6706, 0xB2B8, FLAG, 0x67F0};
            // move.w #$10,INTREQ(a6); btst #4,INTREQR+1(a6); bne.s end; btst #0,VPOSR+1(a6); beq
            case 6 -> new int[] {0x3D7C, 0x10, 0x9C, 0x082E, 4, 0x1F, 0x6608, 0x082E, 0, 5, 0x67F0};
            // move.w #count,d2; dbf d2,*
            case 7 -> new int[] {0x343C, count, 0x51CA, 0xFFFE};
            // move.l #count+1,d3; subq.w or subq.l #1,d3; bne
            case 8 -> new int[] {0x263C, 0, count + 1, random.nextBoolean() ? 0x5343 : 0x5383, 0x66FC};
            // move.w #count,d6; move.w INTREQR(a6),d7; andi.w #$10,d7; dbne d6
            case 9 -> new int[] {0x3C3C, count, 0x3E2E, 0x1E, 0x0247, 0x10, 0x56CE, 0xFFF6};
            // move.w #count+300,d2; cmpi.w #300,d2; dbeq d2: the counter is looked at.
            case 10 -> new int[] {0x343C, count + 300, 0x0C42, 300, 0x57CA, 0xFFFA};
            // move.w #count+300,d2; move.w #300,d0; cmp.w d2,d0; dbeq d2: the same, as a source.
            case 11 -> new int[] {0x343C, count + 300, 0x303C, 300, 0xB042, 0x57CA, 0xFFFC};
            // move.w #$8000+count,d3; subq.w #1,d3; bvc: the flags change on the way.
            case 12 -> new int[] {0x363C, 0x8000 + count, 0x5343, 0x68FC};
            // move.w #count,d5; move.w VHPOSR(a6),d0; andi.w #$FF00,d0; cmpi.w #line<<8,d0; dbeq d5
            case 13 -> new int[] {0x3A3C, count, 0x302E, 6, 0x0240, 0xFF00, 0x0C40, line << 8, 0x57CD, 0xFFF2};
            // move.w $F00000,(a5)+; move.w NOOP(a6),(a5)+: what the last fetch left on each bus.
            case 14 -> new int[] {0x3AF9, 0xF0, 0, 0x3AEE, 0x1FE};
            // lea next+1(pc),a0; addq.b #1,(a0); none to two nops; next: moveq #0,d4; move.w d4,(a5)+
            case 15, 16 -> changeCodeAhead(random.nextInt(3));
            // btst #0,CRA; bne
            case 17 -> join(startTimer(count, 8), 0x0839, 0, 0xBF, 0xDE00, 0x66F6);
            // move.w #999,d2; btst #0,ICR; dbne d2
            case 18 ->
                join(startTimer(count, 1 << (3 * (line & 1))), 0x343C, 999, 0x0839, 0, 0xBF, 0xDD00, 0x56CA, 0xFFF6);
            // move.b TAHI,d0; move.w #199,d2; cmp.b TAHI,d0; dbne d2: or TALO, which never holds.
            case 19 -> waitForChange(random.nextInt(4) == 0 ? 0xD400 : 0xD500, count);
            case 20 -> waitForAlarm(line % 16);
            case 21, 22 -> callInLoop(random, line, count);
            // loop: move.w d0,BLITTED+n; btst #6,DMACONR(a6); bne: the blit may write there in between.
            case 23 -> join(blit(random), 0x33C0, BLITTED >> 16, 2 * line, 0x082E, 6, 2, 0x66F2);
            // loop: move.w #1,TOGGLED; nop; nop; clr.w TOGGLED; cmpi.b #line,VHPOSR(a6); bne: each round writes anew.
            case 24 -> new int[] {0x31FC, 1, TOGGLED, 0x4E71, 0x4E71, 0x4278, TOGGLED, 0x0C2E, line, 6, 0x66EA};
            // move.w #count,d2; trap #0; dbf d2
            case 25 -> new int[] {0x343C, count, 0x4E40, 0x51CA, 0xFFFC};
            default -> blitAndWait(random);
        };
    }

    private static int[] join(int[] first, int... second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }

    private static int[] setCiaB(int register, int value) {
        return new int[] {0x13FC, value & 0xFF, 0xBF, 0xD000 | register << 8};
    }

    private static int[] startTimer(int ticks, int control) {
        return join(join(setCiaB(Cia.CRA, control), setCiaB(Cia.TALO, ticks)), setCiaB(Cia.TAHI, ticks >> 8));
    }

    private static int[] waitForChange(int register, int ticks) {
        return join(startTimer(ticks, 1), 0x1039, 0xBF, register, 0x343C, 199, 0xB039, 0xBF, register, 0x56CA, 0xFFF8);
    }

    /** Counts lines from 0 again, and ends with move.w #299,d2; btst #2,ICR; dbne d2. */
    private static int[] waitForAlarm(int lines) {
        int[] alarm = join(join(setCiaB(Cia.CRB, 0x80), setCiaB(Cia.TODMID, 0)), setCiaB(Cia.TODLO, lines));
        int[] count = join(join(setCiaB(Cia.CRB, 0), setCiaB(Cia.TODMID, 0)), setCiaB(Cia.TODLO, 0));
        return join(join(alarm, count), 0x343C, 299, 0x0839, 2, 0xBF, 0xDD00, 0x56CA, 0xFFF6);
    }

    /** lea stack,sp; bra.s loop; test: a test; rts; loop: bsr.s test; bne loop */
    private static int[] callInLoop(Random random, int line, int ticks) {
        int stack = STACKS[random.nextInt(STACKS.length)];
        int[] test = random.nextBoolean() ? new int[] {0x0C2E, line, 6} : new int[] {0x0839, 0, 0xBF, 0xDE00};
        int bytes = 2 * test.length + 2;
        int[] start = join(startTimer(ticks, 8), 0x4FF9, stack >> 16, stack & 0xFFFF, 0x6000 | bytes);
        return join(join(start, test), 0x4E75, 0x6100 | (-2 - bytes & 0xFF), 0x66FC);
    }

    private static int[] changeCodeAhead(int nops) {
        int[] change = {0x41FA, 5 + 2 * nops, 0x5210};
        int[] between = IntStream.generate(() -> 0x4E71).limit(nops).toArray();
        return join(join(change, between), 0x7800, 0x3AC4);
    }

    /** Ends with btst #6,DMACONR(a6); bne, or with the same test of the whole word. */
    private static int[] blitAndWait(Random random) {
        int[] wait =
                random.nextBoolean() ? new int[] {0x082E, 6, 2, 0x66F8} : new int[] {0x302E, 2, 0x0240, 0x4000, 0x66F6};
        return join(blit(random), wait);
    }

    private static int[] blit(Random random) {
        boolean isLine = random.nextInt(4) == 0;
        return new int[] {
            0x3D7C,
            random.nextInt(0x10000) | (isLine ? 0xA00 : 0),
            Register.BLTCON0.offset(),
            0x3D7C,
            (random.nextInt(0x20) & ~1) | (isLine ? 1 : 0),
            Register.BLTCON1.offset(),
            0x2D7C,
            BLITTED >> 16,
            0,
            Register.BLTCPTH.offset(),
            0x2D7C,
            BLITTED >> 16,
            0,
            Register.BLTDPTH.offset(),
            0x3D7C,
            (1 + random.nextInt(100)) << 6 | (isLine ? 2 : 1 + random.nextInt(40)),
            Register.BLTSIZE.offset()
        };
    }
}
