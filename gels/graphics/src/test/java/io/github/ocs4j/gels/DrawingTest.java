package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the blitter's lines, fills and text to plain models of their pixels. */
class DrawingTest {
    private final GraphicsLibrary gfx = new GraphicsLibrary(Chipset.builder().build());
    private final Random random = new Random(1);
    private RastPort rp = new RastPort(gfx.allocBitMap(80, 50, 3));
    private int[][] model;

    private void shuffle() {
        model = Rig.noise(gfx, rp.bitMap, random);
        rp.fgPen = random.nextInt(8);
        rp.bgPen = random.nextInt(8);
        rp.drawMode = new int[] {0, 1, 2, 4, 5, 6}[random.nextInt(6)];
        rp.mask = random.nextBoolean() ? 0xFF : random.nextInt(8);
        rp.clip = random.nextBoolean() ? null : new Rectangle(random.nextInt(20), random.nextInt(20), 61, 43);
    }

    private void ink(int x, int y, boolean bit) {
        Rectangle clip = rp.clip != null ? rp.clip : new Rectangle(0, 0, rp.bitMap.width() - 1, rp.bitMap.rows - 1);
        if (x >= clip.minX() && x <= clip.maxX() && y >= clip.minY() && y <= clip.maxY()) {
            int old = model[y][x];
            boolean set = bit != ((rp.drawMode & RastPort.INVERSVID) != 0);
            int pen = (rp.drawMode & RastPort.COMPLEMENT) != 0
                    ? (set ? ~old : old)
                    : set ? rp.fgPen : (rp.drawMode & RastPort.JAM2) != 0 ? rp.bgPen : old;
            model[y][x] = ((old & ~rp.mask) | (pen & rp.mask)) & 7;
        }
    }

    private void check(int round) {
        assertThat(Rig.difference(Rig.pens(gfx, rp.bitMap), model))
                .as("round %d", round)
                .isEmpty();
    }

    private static List<int[]> bresenham(int x, int y, int toX, int toY) {
        int dx = Math.abs(toX - x);
        int dy = Math.abs(toY - y);
        List<int[]> pixels = new ArrayList<>();
        int error = 2 * Math.min(dx, dy) - Math.max(dx, dy);
        for (int i = 0; i <= Math.max(dx, dy); i++) {
            pixels.add(new int[] {x, y});
            boolean diagonal = error >= 0;
            x += dx >= dy || diagonal ? Integer.signum(toX - x) : 0;
            y += dx < dy || diagonal ? Integer.signum(toY - y) : 0;
            error += 2 * Math.min(dx, dy) - (diagonal ? 2 * Math.max(dx, dy) : 0);
        }
        return pixels;
    }

    private int coordinate(int size) {
        return random.nextInt(10) == 0 ? random.nextInt(60_000) - 30_000 : random.nextInt(size + 40) - 20;
    }

    @Test
    void joinedLinesKeepTheirPixelsAndTheirPatternThroughAnyClip() {
        for (int round = 0; round < 300; round++) {
            shuffle();
            gfx.setDrPt(rp, random.nextInt());
            gfx.move(rp, coordinate(80), coordinate(50));
            for (int line = 0, count = 0; line < 3; line++, count--) {
                int x = coordinate(80);
                int y = coordinate(50);
                boolean skip = line > 0 && (rp.drawMode & RastPort.COMPLEMENT) != 0;
                for (int[] pixel : bresenham(rp.cpX, rp.cpY, x, y)) {
                    if (!skip) {
                        ink(pixel[0], pixel[1], (rp.linePtrn >> (~count & 15) & 1) != 0);
                    }
                    count++;
                    skip = false;
                }
                gfx.polyDraw(rp, x, y);
            }
            check(round);
        }
    }

    @Test
    void polygonsAreFilledByTheEvenOddRuleWithTheirEdgesAndThePattern() {
        int[] pattern = {0xF0F3, 0x1234, 0xFFFF, 0x8001};
        int address = gfx.allocWords(pattern);
        int free = gfx.availMem(0);
        for (int round = 0; round < 200; round++) {
            shuffle();
            gfx.setAfPt(rp, round % 2 * address, 2);
            int[][] corners = new int[1 + random.nextInt(6)][];
            Arrays.setAll(corners, i -> new int[] {coordinate(80), coordinate(50)});
            boolean[][] inside = new boolean[50][80];
            List<int[]> rim = new ArrayList<>();
            for (int i = 0; i < corners.length; i++) {
                int[] a = corners[i];
                int[] b = corners[(i + 1) % corners.length];
                gfx.areaDraw(rp, a[0], a[1]);
                int row = Integer.MIN_VALUE;
                for (int[] at : b[1] < a[1] ? bresenham(b[0], b[1], a[0], a[1]) : bresenham(a[0], a[1], b[0], b[1])) {
                    rim.add(at);
                    for (int x = 0;
                            at[1] != row
                                    && at[1] >= 0
                                    && at[1] < Math.min(50, Math.max(a[1], b[1]))
                                    && x <= Math.min(at[0], 79);
                            x++) {
                        inside[at[1]][x] ^= true;
                    }
                    row = at[1];
                }
            }
            rim.stream()
                    .filter(at -> at[0] >= 0 && at[0] < 80 && at[1] >= 0 && at[1] < 50)
                    .forEach(at -> inside[at[1]][at[0]] = true);
            for (int at = 0; at < 80 * 50; at++) {
                if (inside[at / 80][at % 80]) {
                    ink(at % 80, at / 80, round % 2 == 0 || (pattern[at / 80 % 4] >> (~at & 15) & 1) != 0);
                }
            }
            gfx.areaEnd(rp);
            check(round);
        }
        assertThat(gfx.availMem(0)).isEqualTo(free);
    }

    @Test
    void shapesLargerThanOneBlitAreWhole() {
        rp = new RastPort(gfx.allocBitMap(1200, 1100, 1));
        gfx.areaMove(rp, 0, 0);
        gfx.areaDraw(rp, 1099, 1099);
        gfx.areaDraw(rp, 0, 1099);
        gfx.areaEnd(rp);
        gfx.move(rp, 1199, 1099);
        gfx.draw(rp, 100, 0);
        int[][] pens = Rig.pens(gfx, rp.bitMap);
        assertThat(Rig.difference(1200, 1100, (x, y) -> pens[y][x], (x, y) -> x <= y || x == y + 100 ? 1 : 0))
                .isEmpty();
    }

    @Test
    void aFloodedRimIsTheFilledEllipse() {
        rp.fgPen = 3;
        gfx.drawEllipse(rp, 60, 20, 30, 14);
        rp.aOlPen = 3;
        rp.fgPen = 5;
        assertThat(gfx.flood(rp, 0, 60, 20)).isTrue();
        model = Rig.pens(gfx, rp.bitMap);
        assertThat(new int[] {model[20][29], model[20][30], model[20][31], model[6][60], model[5][60]})
                .containsExactly(0, 3, 5, 3, 0);

        gfx.setRast(rp, 0);
        gfx.setOPen(rp, 3);
        gfx.areaEllipse(rp, 60, 20, 30, 14);
        gfx.areaEnd(rp);
        check(0);
    }

    @Test
    void aFullAreaInfoRefusesMore() {
        rp.areaInfo = new AreaInfo();
        gfx.initArea(rp.areaInfo, 2);
        assertThat(new int[] {
                    gfx.areaMove(rp, 0, 0),
                    gfx.areaEllipse(rp, 1, 1, 1, 1),
                    gfx.areaDraw(rp, 5, 5),
                    gfx.areaDraw(rp, 9, 0)
                })
                .containsExactly(0, -1, 0, -1);
    }

    @Test
    void bltPatternAnchorsItsMaskAtTheRectangleAndItsPatternAtTheBitmap() {
        int[] pattern = {0xF0F3, 0x1234, 0xFFFF, 0x8001};
        int[] mask = random.ints(6 * 60, 0, 0x10000).toArray();
        int patternAddress = gfx.allocWords(pattern);
        int maskAddress = gfx.allocWords(mask);
        int free = gfx.availMem(0);
        // It draws no outline, even where RectFill would.
        gfx.setOPen(rp, 5);
        for (int round = 0; round < 400; round++) {
            shuffle();
            boolean patterned = round % 2 == 0;
            boolean masked = round % 8 < 6;
            int left = random.nextInt(100) - 25;
            int top = random.nextInt(60) - 15;
            int width = 1 + random.nextInt(96);
            int height = 1 + random.nextInt(60);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    if (!masked || (mask[6 * y + x / 16] >> (~x & 15) & 1) != 0) {
                        ink(left + x, top + y, !patterned || (pattern[(top + y) & 3] >> (~(left + x) & 15) & 1) != 0);
                    }
                }
            }
            gfx.setAfPt(rp, patterned ? patternAddress : 0, 2);
            gfx.bltPattern(rp, masked ? maskAddress : 0, left, top, left + width - 1, top + height - 1, 12);
            check(round);
        }
        assertThat(gfx.availMem(0)).isEqualTo(free);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void clearEolClearsTheRestOfTheLineAndClearScreenAlsoAllBelow(boolean below) {
        TextFont small = TextFont.of(IndexedImage.parse(new int[0], "1...\n1...\n1...\n...."), 4, 4, 2, 'I');
        for (int round = 0; round < 200; round++) {
            shuffle();
            TextFont font = round % 2 == 0 ? TextFont.standard() : small;
            int left = random.nextInt(110) - 20;
            int top = random.nextInt(70) - 15;
            gfx.setFont(rp, font);
            gfx.move(rp, left, top + font.baseline());
            if (below) {
                gfx.clearScreen(rp);
            } else {
                gfx.clearEOL(rp);
            }
            assertThat(new int[] {rp.cpX, rp.cpY}).containsExactly(left, top + font.baseline());
            // The model inks with the pen that the clearing should have used.
            rp.fgPen = (rp.drawMode & RastPort.JAM2) != 0 ? rp.bgPen : 0;
            rp.drawMode = RastPort.JAM1;
            for (int y = top; y < 50; y++) {
                for (int x = 0; x < 80; x++) {
                    if (y < top + font.ySize() ? x >= left : below) {
                        ink(x, y, true);
                    }
                }
            }
            check(round);
        }
    }

    @Test
    void aPatternWithPlanesOfItsOwnGivesColours() {
        gfx.setAfPt(rp, gfx.allocWords(0xFF00, 0, 0xF0F0, 0, 0, 0xFFFF), -1);
        gfx.rectFill(rp, 3, 0, 70, 49);
        model = new int[50][80];
        for (int y = 0; y < 50; y++) {
            for (int x = 3; x <= 70; x++) {
                model[y][x] = y % 2 == 1 ? 4 : (x % 16 < 8 ? 1 : 0) + (x % 8 < 4 ? 2 : 0);
            }
        }
        check(0);
    }

    @Test
    void textFollowsTheFontAndTheDrawMode() {
        TextFont font = TextFont.standard();
        String text = "Ag\u00E9\u20AC 09";
        for (int round = 0; round < 100; round++) {
            shuffle();
            int left = random.nextInt(80) - 20;
            int top = random.nextInt(60) - 10;
            for (int at = 0; at < 8 * 8 * text.length(); at++) {
                ink(left + at / 8, top + at % 8, font.isSet(text.charAt(at / 64), at / 8 % 8, at % 8));
            }
            gfx.move(rp, left, top + font.baseline());
            gfx.text(rp, text);
            check(round);
            assertThat(rp.cpX - left).isEqualTo(gfx.textLength(rp, text)).isEqualTo(56);
        }
    }

    @Test
    void everyAsciiGlyphIsItsOwn() {
        assertThat(IntStream.rangeClosed(' ', 127)
                        .mapToObj(c -> IntStream.range(0, 64)
                                .mapToObj(at -> TextFont.standard().isSet(c, at % 8, at / 8))
                                .toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void stylesSmearLeanAndUnderline() {
        gfx.setFont(rp, TextFont.of(IndexedImage.parse(new int[0], "1...\n1...\n1...\n...."), 4, 4, 2, 'I'));
        assertThat(gfx.setSoftStyle(rp, 0xFF, 0xFF)).isEqualTo(7);
        rp.fgPen = 1;
        gfx.move(rp, 1, 2);
        gfx.text(rp, "I");
        assertThat(Stream.of(Rig.pens(gfx, rp.bitMap)).limit(4).map(row -> Arrays.copyOf(row, 6)))
                .containsExactly(
                        new int[] {0, 0, 1, 1, 0, 0},
                        new int[] {0, 1, 1, 0, 0, 0},
                        new int[] {0, 1, 1, 0, 0, 0},
                        new int[] {0, 1, 1, 1, 1, 0});
    }

    @Test
    void scrollRasterMovesTheInsideAndFillsWhatItLeaves() {
        for (int round = 0; round < 100; round++) {
            model = Rig.noise(gfx, rp.bitMap, random);
            int[][] old = Rig.pens(gfx, rp.bitMap);
            int dx = random.nextInt(140) - 70;
            int dy = random.nextInt(60) - 30;
            rp.bgPen = 6;
            gfx.scrollRaster(rp, dx, dy, 5, 7, 70, 99);
            for (int y = 7; y < 50; y++) {
                for (int x = 5; x <= 70; x++) {
                    model[y][x] = x + dx >= 5 && x + dx <= 70 && y + dy >= 7 && y + dy < 50 ? old[y + dy][x + dx] : 6;
                }
            }
            check(round);
        }
    }

    @Test
    void bltClearTakesAnySizeAndStopsAtItsEnd() {
        int block = gfx.allocWords(Rig.repeat(0xABCD, 70_003));
        gfx.bltClear(block + 2, 140_002, 1);
        assertThat(IntStream.of(gfx.readWords(block, 70_003)).filter(word -> word != 0))
                .hasSize(2);
        gfx.bltClear(block, 2 << 16 | 4, 0x1234_0006);
        assertThat(gfx.readWords(block, 5)).containsExactly(0x1234, 0x1234, 0x1234, 0x1234, 0);
    }

    @Test
    void sourcePlanesOfZeroAndMinusOneAreZerosAndOnes() {
        BitMap source = gfx.allocBitMap(80, 50, 3);
        source.planes[0] = -1;
        source.planes[1] = 0;
        gfx.setRast(rp, 6);
        gfx.bltBitMap(source, 3, 3, rp.bitMap, 10, 10, 20, 5, 0xC0, 0xFF);
        assertThat(new int[] {gfx.readPixel(rp, 9, 10), gfx.readPixel(rp, 10, 10), gfx.readPixel(rp, 29, 14)})
                .containsExactly(6, 1, 1);
    }
}
