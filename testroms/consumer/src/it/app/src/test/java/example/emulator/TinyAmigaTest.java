package example.emulator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TinyAmigaTest {
    /** Starts the motor, reads sectors by DMA until it has sector 0, decodes its MFM to $1000, and runs it. */
    private static final String ROM = """
            11114EF9             .word $1111,$4ef9
            00F80008             .long $f80008
            13FC000300BFE201     move.b #3,$bfe201
            13FC000200BFE001     move.b #2,$bfe001
            4DF900DFF000         lea $dff000,a6
            4BF900BFD100         lea $bfd100,a5
            1ABC00FF             move.b #$ff,(a5)
            1B7C00FF0200         move.b #$ff,$200(a5)
            1ABC007F             move.b #$7f,(a5)
            1ABC0077             move.b #$77,(a5)
            0839000500BFE001  1: btst #5,$bfe001
            66F6                 bne.s 1b
            3D7C8500009E         move.w #$8500,$9e(a6)
            3D7C4489007E         move.w #$4489,$7e(a6)
            3D7C82100096         move.w #$8210,$96(a6)
            3D7C0002009C      2: move.w #2,$9c(a6)
            2D7C000020000020     move.l #$2000,$20(a6)
            3D7C821D0024         move.w #$8000+541,$24(a6)
            3D7C821D0024         move.w #$8000+541,$24(a6)
            082E0001001F      3: btst #1,$1f(a6)
            67F8                 beq.s 3b
            3D7C40000024         move.w #$4000,$24(a6)
            0C7844892000         cmpi.w #$4489,$2000.w
            66D0                 bne.s 2b
            10382004             move.b $2004.w,d0
            80382008             or.b $2008.w,d0
            02000055             andi.b #$55,d0
            66C2                 bne.s 2b
            41F8203A             lea $203a.w,a0
            43F81000             lea $1000.w,a1
            243C55555555         move.l #$55555555,d2
            767F                 moveq #127,d3
            22280200          4: move.l 512(a0),d1
            2018                 move.l (a0)+,d0
            C082                 and.l d2,d0
            C282                 and.l d2,d1
            D080                 add.l d0,d0
            8081                 or.l d1,d0
            22C0                 move.l d0,(a1)+
            51CBFFEE             dbf d3,4b
            4EF8100C             jmp $100c.w
            """;

    /** Plays the second half of its sector. The background shows the last key, and CIA-A's count of frames in blue. */
    private static final String BOOTBLOCK = """
            2D7C0000110000A0     move.l #$1100,$a0(a6)
            3D7C008000A4         move.w #128,$a4(a6)
            3D7C00C800A6         move.w #200,$a6(a6)
            3D7C004000A8         move.w #64,$a8(a6)
            3D7C80010096         move.w #$8001,$96(a6)
            13FC000000BFE801     move.b #0,$bfe801
            7000              1: moveq #0,d0
            103900BFEC01         move.b $bfec01,d0
            E948                 lsl.w #4,d0
            123900BFE801         move.b $bfe801,d1
            0241000F             andi.w #15,d1
            8041                 or.w d1,d0
            3D400180             move.w d0,$180(a6)
            60E4                 bra.s 1b
            """;

    private final TinyAmiga amiga = new TinyAmiga(Arrays.copyOf(assemble(ROM), 512 << 10), disk());
    private final List<Integer> left = new ArrayList<>();

    private static byte[] assemble(String listing) {
        return HexFormat.of()
                .parseHex(listing.lines()
                        .map(line -> line.substring(0, line.indexOf(' ')))
                        .collect(Collectors.joining()));
    }

    private static byte[] disk() {
        byte[] adf = new byte[901_120];
        byte[] code = assemble(BOOTBLOCK);
        System.arraycopy(code, 0, adf, 12, code.length);
        for (int i = 0; i < 256; i++) {
            adf[256 + i] = (byte) Math.round(120 * Math.sin(2 * Math.PI * i / 256));
        }
        return adf;
    }

    @BeforeEach
    void boot() {
        amiga.listen((samples, frames) -> IntStream.range(0, frames).forEach(i -> left.add((int) samples[2 * i])));
        run(40);
    }

    private List<Integer> run(int frames) {
        return IntStream.range(0, frames)
                .mapToObj(i -> amiga.runFrame().pixel(400, 100))
                .toList();
    }

    @Test
    void bootsTheDiskWhichCountsFramesAndHearsKeys() {
        List<Integer> colours = run(2);
        assertEquals((colours.get(0) + 1) & 15, colours.get(1));

        amiga.key(0x45, true);
        assertEquals(~(0x45 << 1) & 0xF0, run(1).get(0) >> 4 & 0xF0);
    }

    @Test
    void playsItsNoteAndRewindsWithNoClick() {
        left.clear();
        List<Integer> colours = run(7);
        for (int frames : new int[] {7, 1, 4}) {
            amiga.rewind(frames);
            assertEquals(colours.subList(7 - frames, 7), run(frames));
        }

        int loudest = left.stream().mapToInt(Math::abs).max().orElseThrow();
        int steepest = IntStream.range(1, left.size())
                .map(i -> Math.abs(left.get(i) - left.get(i - 1)))
                .max()
                .orElseThrow();
        assertTrue(loudest > 10_000, "the loudest sample is " + loudest);
        assertTrue(steepest < 400, "the steepest step is " + steepest);
    }
}
