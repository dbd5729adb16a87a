package io.github.ocs4j.gels.clip;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.mixer.Foreground;
import io.github.ocs4j.gels.mixer.Mixer;
import io.github.ocs4j.gels.mixer.Offscreen;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Bob, VSprite, simple sprite or foreground that shows one part of each of a table's frames. */
interface Carrier {
    /** Returns what this shows in a frame, or null. */
    @Nullable
    Part part(int frame);

    int x();

    int y();

    void moveTo(int x, int y);

    /** Shows a frame in which this has a part, with its top left corner here. */
    void show(int frame, int x, int y);

    void hide();

    /** Hides this, and frees what the binding made. */
    void close();

    /** A part in chip RAM. */
    record Upload(Part part, GelImage image) {}

    /** Carries by the blitter or a virtual sprite. */
    record Gel(GelSystem gels, VSprite gel, List<List<Upload>> frames, int index, boolean owned) implements Carrier {
        @Override
        public @Nullable Part part(int frame) {
            return index < frames.get(frame).size()
                    ? frames.get(frame).get(index).part()
                    : null;
        }

        @Override
        public int x() {
            return gel.x;
        }

        @Override
        public int y() {
            return gel.y;
        }

        @Override
        public void moveTo(int x, int y) {
            gel.moveTo(x, y);
        }

        @Override
        public void show(int frame, int x, int y) {
            if (gel.isClosed()) {
                return;
            }
            GelImage image = frames.get(frame).get(index).image();
            Bob bob = gel.vsBob;
            gel.moveTo(x, y);
            if (bob != null) {
                gels.setImage(bob, image);
                if (!gel.isListed() || (bob.flags & Bob.BOBSAWAY) != 0) {
                    gels.gfx().addBob(bob, gels.rastPort());
                }
            } else {
                gels.setImage(gel, image);
                if (!gel.isListed()) {
                    gels.gfx().addVSprite(gel, gels.rastPort());
                }
            }
        }

        @Override
        public void hide() {
            if (gel.isListed() && gel.vsBob != null) {
                gels.gfx().remBob(gel.vsBob);
            } else if (gel.isListed()) {
                gels.gfx().remVSprite(gel);
            }
        }

        @Override
        public void close() {
            if (owned) {
                gel.close();
            }
            hide();
        }
    }

    /** Carries on a channel of its own. Sprite data holds the position, so no two can share it. */
    final class Channel implements Carrier {
        /** MoveSprite shows a sprite this far left of where it is told. */
        private static final int SKEW = 1;

        private static final int OUT_OF_SIGHT = -1000;

        private final GraphicsLibrary gfx;
        private final ViewPort vp;
        private final SimpleSprite sprite;
        private final List<List<Part>> frames;
        private final int index;
        private final int[] offsets;
        private final int block;
        private final int bytes;
        private boolean showing;

        Channel(GraphicsLibrary gfx, ViewPort vp, SimpleSprite sprite, List<List<Part>> frames, int index) {
            this.gfx = gfx;
            this.vp = vp;
            this.sprite = sprite;
            this.frames = frames;
            this.index = index;
            offsets = new int[frames.size()];
            int[] words = new int[2]; // Never empty, even if this has no part.
            for (int frame = 0; frame < offsets.length; frame++) {
                Part part = part(frame);
                if (part != null) {
                    IndexedImage image = part.image();
                    int[] planes = Arrays.copyOf(image.planeWords(), 2 * image.height());
                    int start = words.length;
                    offsets[frame] = 2 * start;
                    words = Arrays.copyOf(words, start + planes.length + 4);
                    for (int i = 0; i < planes.length; i++) {
                        words[start + 2 + i] = planes[i % 2 * image.height() + i / 2];
                    }
                }
            }
            block = gfx.allocWords(words);
            bytes = 2 * words.length;
        }

        @Override
        public @Nullable Part part(int frame) {
            return index < frames.get(frame).size() ? frames.get(frame).get(index) : null;
        }

        @Override
        public int x() {
            return sprite.x - SKEW;
        }

        @Override
        public int y() {
            return sprite.y;
        }

        @Override
        public void moveTo(int x, int y) {
            if (x != x() || y != y()) {
                gfx.moveSprite(vp, sprite, x + SKEW, y);
            }
        }

        @Override
        public void show(int frame, int x, int y) {
            sprite.height = frames.get(frame).get(index).image().height();
            sprite.x = x + SKEW;
            sprite.y = y;
            gfx.changeSprite(vp, sprite, block + offsets[frame]);
            showing = true;
        }

        @Override
        public void hide() {
            if (showing) {
                gfx.moveSprite(vp, sprite, sprite.x, OUT_OF_SIGHT);
                showing = false;
            }
        }

        @Override
        public void close() {
            hide();
            gfx.freeSprite(sprite.num);
            gfx.freeMem(block, bytes);
        }
    }

    /** A part in an offscreen bitmap. */
    record Layer(Part part, Offscreen image) {}

    /** Carries as a mixer's foreground. */
    final class Mixed implements Carrier {
        final Foreground foreground;
        private final Mixer mixer;
        private final List<Layer> frames;

        Mixed(Mixer mixer, List<Layer> frames) {
            this.mixer = mixer;
            this.frames = frames;
            foreground = mixer.add(frames.get(0).image());
        }

        @Override
        public Part part(int frame) {
            return frames.get(frame).part();
        }

        @Override
        public int x() {
            return foreground.bounds().x();
        }

        @Override
        public int y() {
            return foreground.bounds().y();
        }

        @Override
        public void moveTo(int x, int y) {
            foreground.moveTo(x, y);
        }

        @Override
        public void show(int frame, int x, int y) {
            foreground.setImage(frames.get(frame).image());
            foreground.setVisible(true);
            moveTo(x, y);
        }

        @Override
        public void hide() {
            foreground.setVisible(false);
        }

        @Override
        public void close() {
            mixer.remove(foreground);
        }
    }
}
