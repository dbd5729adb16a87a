package io.github.ocs4j.machine.m68k;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.m68k.Disassembler.Instruction;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisassemblerTest {
    private static final int AT = 0x1000;

    static int[] words(String hex) {
        return Arrays.stream(hex.split(" ", -1))
                .mapToInt(word -> Integer.parseInt(word, 16))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3D7C 0F00 0180           | move.w #$f00,$180(a6)
            23FC 1234 5678 00DF F080 | move.l #$12345678,$dff080.l
            2078 0004                | movea.l 4.w,a0
            4EAE FDD8                | jsr -$228(a6)
            41FA 0010                | lea $1012(pc),a0
            3031 A8FE                | move.w -2(a1,a2.l),d0
            303B 1004                | move.w $1006(pc,d1.w),d0
            48E7 C0C2                | movem.l d0-d1/a0-a1/a6,-(a7)
            4CEE 01FF 0008           | movem.l 8(a6),d0-d7/a0
            082E 0006 0002           | btst #6,2(a6)
            66FE                     | bne.s $1000
            6100 0100                | bsr.w $1102
            51CF FFFC                | dbf d7,$ffe
            70FF                     | moveq #-1,d0
            5088                     | addq.l #8,a0
            E36A                     | lsl.w d1,d2
            C388                     | exg d1,a0
            C109                     | abcd -(a1),-(a0)
            9380                     | subx.l d0,d1
            027C F8FF                | andi.w #$f8ff,sr
            0C10 0080                | cmpi.b #$80,(a0)
            03C8 0004                | movep.l d1,4(a0)
            4E68                     | move.l usp,a0
            4E55 FFF8                | link a5,#-8
            4AFC                     | illegal
            4E7A                     | dc.w $4e7a
            """)
    void writesMotorolaSyntax(String hex, String text) {
        int[] code = words(hex);
        assertThat(Disassembler.disassemble(address -> code[(address - AT) / 2], AT))
                .isEqualTo(new Instruction(AT, 2 * code.length, text));
    }

    @Test
    void knowsExactlyTheOpcodesOfThe68000() {
        long named = IntStream.range(0, 0x10000)
                .mapToObj(op -> Disassembler.disassemble(address -> op, 0).text())
                .filter(text -> !text.startsWith("dc.w") && !text.equals("illegal"))
                .count();
        assertThat(named).isEqualTo(45_815);
    }
}
