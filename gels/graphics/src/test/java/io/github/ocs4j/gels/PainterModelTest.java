package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Holds DrawGList to a painter that draws every Bob afresh, a pixel at a time, on the untouched background. */
class PainterModelTest {
    private final Map<Bob, int[]> images = new HashMap<>();
    private final List<Bob> present = new ArrayList<>();
    private Random random;
    private Rig rig;
    private boolean doubleBuffered;

    @Property(tries = 60, shrinking = ShrinkingMode.OFF)
    void randomScenesMatchAndLeaveTheBackgroundAsItWas(@ForAll long seed) {
        random = new Random(seed);
        present.clear();
        Rig.Kind kind = Rig.Kind.values()[random.nextInt(Rig.Kind.values().length)];
        rig = new Rig(kind);
        GraphicsLibrary gfx = rig.gfx;
        doubleBuffered = random.nextBoolean();
        BitMap[] bitMaps = new BitMap[doubleBuffered ? 2 : 1];
        int width = 16 * (1 + random.nextInt(7));
        int[][] background = null;
        for (int i = 0; i < bitMaps.length; i++) {
            bitMaps[i] = gfx.allocBitMap(width, 40, kind.depth);
            background = Rig.noise(gfx, bitMaps[i], new Random(seed));
        }
        rig.rp.bitMap = bitMaps[0];
        rig.rp.mask = random.nextInt(4) == 0 ? random.nextInt(256) : 0xFF;
        // The display takes its slots from the blitter, as it would in use.
        rig.load();

        for (int frame = 0; frame < 30; frame++) {
            rig.rp.bitMap = bitMaps[frame % bitMaps.length];
            change(width);
            rig.draw();
            assertThat(Rig.difference(Rig.pens(gfx, rig.rp.bitMap), paint(background)))
                    .as("frame %d", frame)
                    .isEmpty();
        }
        present.forEach(gfx::remBob);
        for (BitMap bitMap : bitMaps) {
            rig.rp.bitMap = bitMap;
            rig.draw();
            assertThat(Rig.difference(Rig.pens(gfx, bitMap), background)).isEmpty();
        }
        assertThat(rig.info.gels()).isEmpty();
        images.forEach((bob, words) -> assertThat(gfx.readWords(bob.bobVSprite.imageData, words.length))
                .isEqualTo(words));
        images.clear();
    }

    private void change(int width) {
        if (random.nextInt(6) == 0) {
            int left = random.nextInt(width) - 4;
            int top = random.nextInt(20) - 4;
            rig.rp.clip = random.nextBoolean()
                    ? null
                    : new Rectangle(left, top, left + random.nextInt(width), top + random.nextInt(40));
        }
        while (random.nextInt(present.size() + 2) < 2) {
            present.add(newBob());
        }
        Collections.shuffle(present, random);
        if (present.size() > 2 && random.nextInt(3) == 0) {
            Bob bob = present.remove(0);
            if (random.nextBoolean()) {
                rig.gfx.remBob(bob);
            } else {
                rig.gfx.remIBob(bob, rig.rp, rig.vp);
            }
        }
        for (Bob bob : present) {
            bob.before = null;
            bob.after = null;
            if (random.nextInt(4) > 0) {
                bob.moveTo(random.nextInt(width + 50) - 45, random.nextInt(60) - 15);
            }
        }
        for (int i = random.nextInt(present.size()); i > 0; i--) {
            present.get(i - 1).putBehind(present.get(i));
        }
    }

    private Bob newBob() {
        int width = 1 + random.nextInt(3);
        int height = 1 + random.nextInt(16);
        int depth = 1 + random.nextInt(3);
        int[] words = random.ints((long) width * height * depth, 0, 0x10000)
                .map(word -> word & random.nextInt())
                .toArray();
        Bob bob = rig.bob(0, 0, width, height, words);
        VSprite gel = bob.bobVSprite;
        gel.flags = VSprite.SAVEBACK | (random.nextInt(4) > 0 ? VSprite.OVERLAY : 0);
        gel.planeOnOff = random.nextInt(32);
        do {
            gel.planePick = random.nextInt(32);
        } while (Integer.bitCount(gel.planePick) > depth);
        if (doubleBuffered) {
            bob.dBuffer = new DBufPacket(rig.gfx.allocMem(2 * width * height * rig.rp.bitMap.depth, 0));
        }
        images.put(bob, words);
        rig.gfx.addBob(bob, rig.rp);
        return bob;
    }

    private int[][] paint(int[][] background) {
        int[][] pens = Arrays.stream(background).map(int[]::clone).toArray(int[][]::new);
        Set<Bob> order = new LinkedHashSet<>();
        for (VSprite gel : rig.info.gels()) {
            Bob bob = present.contains(gel.vsBob) ? gel.vsBob : null;
            while (bob != null && bob.after != null) {
                bob = bob.after;
            }
            for (; bob != null; bob = bob.before) {
                order.add(bob);
            }
        }
        assertThat(order).containsExactlyInAnyOrderElementsOf(present);
        Rectangle clip = rig.rp.clip != null ? rig.rp.clip : new Rectangle(0, 0, 999, 999);
        for (Bob bob : order) {
            for (int y = Math.max(0, clip.minY()); y < pens.length && y <= clip.maxY(); y++) {
                for (int x = Math.max(0, clip.minX()); x < pens[y].length && x <= clip.maxX(); x++) {
                    int pen = pen(bob, x - bob.x(), y - bob.y());
                    pens[y][x] = pen < 0 ? pens[y][x] : (pen & rig.rp.mask) | (pens[y][x] & ~rig.rp.mask);
                }
            }
        }
        return pens;
    }

    /** Returns the pen that a Bob puts at one of its own pixels, or -1. */
    private int pen(Bob bob, int x, int y) {
        VSprite gel = bob.bobVSprite;
        if (x < 0 || y < 0 || x >= 16 * gel.width || y >= gel.height) {
            return -1;
        }
        int value = 0;
        for (int plane = 0; plane < gel.depth; plane++) {
            value |= (images.get(bob)[(plane * gel.height + y) * gel.width + x / 16] >> (~x & 15) & 1) << plane;
        }
        if (value == 0 && (gel.flags & VSprite.OVERLAY) != 0) {
            return -1;
        }
        int pen = 0;
        for (int plane = 0; plane < rig.rp.bitMap.depth; plane++) {
            boolean picked = (gel.planePick >> plane & 1) != 0;
            pen |= ((picked ? value : gel.planeOnOff >> plane) & 1) << plane;
            value >>= picked ? 1 : 0;
        }
        return pen;
    }
}
