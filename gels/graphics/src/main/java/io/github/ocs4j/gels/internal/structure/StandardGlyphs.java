package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.IndexedImage;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.stream.Stream;

/** The glyphs of the standard font: ASCII, and Latin-1's letters put together from those and accents. */
public final class StandardGlyphs {
    public static final int BASELINE = 6;

    /** A character, and then its rows of six pixels in hex. Each pixel is drawn two wide, for a television's sake. */
    private static final String ROWS = """
            ! 08 08 08 08 08 00 08
            " 12 12 12
            # 12 12 3F 12 3F 12 12
            $ 08 1E 28 1C 0A 3C 08
            % 31 32 04 08 13 23
            & 18 24 24 18 25 22 1D
            ' 08 08 10
            ( 04 08 10 10 10 08 04
            ) 10 08 04 04 04 08 10
            * 00 12 0C 3F 0C 12
            + 00 08 08 3E 08 08
            , 00 00 00 00 00 08 08 10
            - 00 00 00 3E
            . 00 00 00 00 00 08 08
            / 01 02 04 08 10 20
            0 1C 22 26 2A 32 22 1C
            1 08 18 28 08 08 08 3E
            2 3C 02 02 1C 20 20 3E
            3 3C 02 02 1C 02 02 3C
            4 22 22 22 3E 02 02 02
            5 3E 20 20 3C 02 02 3C
            6 1C 20 20 3C 22 22 1C
            7 3E 02 02 04 08 08 08
            8 1C 22 22 1C 22 22 1C
            9 1C 22 22 1E 02 02 1C
            : 00 08 08 00 00 08 08
            ; 00 08 08 00 00 08 08 10
            < 00 04 08 10 08 04
            = 00 00 3E 00 3E
            > 00 10 08 04 08 10
            ? 3C 02 02 0C 08 00 08
            @ 1E 21 27 25 27 20 1E
            A 1C 22 22 22 3E 22 22
            B 3C 22 22 3C 22 22 3C
            C 1E 20 20 20 20 20 1E
            D 3C 22 22 22 22 22 3C
            E 3E 20 20 38 20 20 3E
            F 3E 20 20 38 20 20 20
            G 1E 20 20 26 22 22 1E
            H 22 22 22 3E 22 22 22
            I 3E 08 08 08 08 08 3E
            J 0E 02 02 02 02 02 3C
            K 22 22 24 38 24 22 22
            L 20 20 20 20 20 20 3E
            M 21 33 2D 2D 21 21 21
            N 21 31 29 25 23 21 21
            O 1C 22 22 22 22 22 1C
            P 3C 22 22 22 3C 20 20
            Q 1C 22 22 22 22 24 1A 01
            R 3C 22 22 22 3C 22 22
            S 1E 20 20 1C 02 02 3C
            T 3E 08 08 08 08 08 08
            U 22 22 22 22 22 22 1E
            V 22 22 22 22 22 14 08
            W 21 21 21 2D 2D 33 21
            X 22 22 14 08 14 22 22
            Y 22 22 22 1C 08 08 08
            Z 3E 02 04 08 10 20 3E
            [ 1C 10 10 10 10 10 1C
            \\ 20 10 08 04 02 01
            ] 1C 04 04 04 04 04 1C
            ^ 08 14 22
            _ 00 00 00 00 00 00 00 3F
            ` 10 08 04
            a 00 00 1E 22 22 26 1A
            b 20 20 3C 22 22 22 3C
            c 00 00 1E 20 20 20 1E
            d 02 02 1E 22 22 22 1E
            e 00 00 1C 22 3C 20 1E
            f 0E 10 10 3C 10 10 10
            g 00 00 1E 22 22 1E 02 3C
            h 20 20 3C 22 22 22 22
            i 08 00 18 08 08 08 0C
            j 04 00 0C 04 04 04 04 38
            k 20 20 22 24 38 24 22
            l 18 08 08 08 08 08 06
            m 00 00 32 2D 2D 21 21
            n 00 00 3C 22 22 22 22
            o 00 00 1C 22 22 22 1C
            p 00 00 3C 22 22 22 3C 20
            q 00 00 1E 22 22 22 1E 02
            r 00 00 2E 30 20 20 20
            s 00 00 1E 20 1C 02 3C
            t 10 10 3C 10 10 10 0E
            u 00 00 22 22 22 22 1E
            v 00 00 22 22 22 14 08
            w 00 00 21 21 2D 2D 12
            x 00 00 22 14 08 14 22
            y 00 00 22 22 22 1E 02 3C
            z 00 00 3E 04 08 10 3E
            { 06 08 08 30 08 08 06
            | 08 08 08 08 08 08 08 08
            } 30 08 08 06 08 08 30
            ~ 00 00 19 26
            \u00A3 0E 10 10 3C 10 10 3F
            \u00A9 1E 21 2D 29 2D 21 1E
            \u00B0 0C 12 0C
            \u00B7 00 00 00 08
            \u00DF 1C 22 22 24 22 22 2C 20
            \u0300 18
            \u0301 06
            \u0302 1C
            \u0303 3E
            \u0308 22
            \u030A 08
            \u0327 00 00 00 00 00 00 00 0C
            \uFFFD 3F 21 21 21 21 21 3F
            """;

    private StandardGlyphs() {}

    public static IndexedImage of(int character) {
        String parts = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD);
        int[] rows = Character.isSpaceChar(character) ? new int[8] : rows(parts.charAt(0));
        if (parts.length() > 1) {
            int[] accent = rows(parts.charAt(1));
            if (accent[0] != 0 && Character.isUpperCase(character)) {
                // A capital loses two rows to make room.
                rows[2] = rows[0];
                rows[4] |= rows[3];
                rows[3] = rows[1];
                rows[1] = 0;
            }
            rows[0] = accent[0] != 0 ? accent[0] : rows[0];
            rows[7] |= accent[7];
        }
        return IndexedImage.of(8, 8, new int[0], (x, y) -> (rows[y] << 2 | rows[y] << 1) >> (7 - x) & 1);
    }

    private static int[] rows(char character) {
        String line = ROWS.lines()
                .filter(each -> each.charAt(0) == character)
                .findFirst()
                .orElse(null);
        return line == null
                ? rows('\uFFFD')
                : Arrays.copyOf(
                        Stream.of(line.substring(2).split(" "))
                                .mapToInt(row -> Integer.parseInt(row, 16))
                                .toArray(),
                        8);
    }
}
