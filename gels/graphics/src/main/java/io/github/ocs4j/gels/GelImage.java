package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.collisions.Masks;
import io.github.ocs4j.gels.internal.structure.Gels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An image with its masks in chip RAM, which any number of GELs may show. A {@link GelSystem} makes it. */
public final class GelImage implements AutoCloseable {
    final boolean sprite;
    final int hotX;
    final int hotY;
    final int @Nullable [] colours;
    private final GelSystem maker;
    private final VSprite shape = new VSprite();
    private boolean anchored;

    /** Uploads an image. Without a mask, every pixel that is not 0 is in it. */
    GelImage(GelSystem maker, boolean sprite, int width, int height, int[] words, @Nullable IndexedImage picture) {
        Check.range("the width in words", width, 1, 2048);
        Check.range("height", height, 1, Short.MAX_VALUE);
        int depth = words.length / (width * height);
        if (depth < 1 || depth > 8 || words.length % (width * height) != 0) {
            throw new IllegalArgumentException(
                    words.length + " words are not 1 to 8 whole planes of " + width + " words by " + height + " rows");
        }
        this.maker = maker;
        this.sprite = sprite;
        hotX = picture == null ? 0 : picture.hotX();
        hotY = picture == null ? 0 : picture.hotY();
        colours = sprite && picture != null && picture.palette().length > 1
                ? Arrays.copyOfRange(picture.colours(), 1, 1 << depth)
                : null;
        ChipMemory memory = maker.gfx().engine.memory;
        shape.flags = sprite ? VSprite.VSPRITE : 0;
        shape.width = width;
        shape.height = height;
        shape.depth = depth;
        shape.imageData = memory.allocate(2L * words.length + Gels.planeBytes(shape) + 2L * width, this);
        shape.collMask = shape.imageData + 2 * words.length;
        shape.borderLine = shape.collMask + Gels.planeBytes(shape);
        memory.write(shape.imageData, words);
        if (picture == null || sprite) {
            Masks.init(memory, shape);
        } else {
            memory.write(shape.collMask, picture.maskWords());
            Masks.borderLine(memory, shape);
        }
    }

    /** Returns the words in a row of one plane. */
    public int wordWidth() {
        return shape.width;
    }

    /** Returns the rows. */
    public int height() {
        return shape.height;
    }

    /** Returns the planes. */
    public int depth() {
        return shape.depth;
    }

    /** Frees the image, which no GEL may show any more. Closing its GelSystem does this too. */
    @Override
    public void close() {
        if (maker.holds(this)) {
            maker.gfx().engine.memory.free(shape.imageData);
            maker.forget(this);
            shape.imageData = 0;
        }
    }

    /** Throws unless this is open, and laid out for this kind of GEL. */
    void check(boolean forSprite) {
        if (!maker.holds(this)) {
            throw new GelException(this + " is closed");
        } else if (sprite != forSprite) {
            throw new IllegalArgumentException(this + " cannot be shown by a " + (forSprite ? "VSprite" : "Bob"));
        }
    }

    int planeBytes() {
        return Gels.planeBytes(shape);
    }

    GelImage anchored() {
        anchored = true;
        return this;
    }

    void applyTo(VSprite gel) {
        if (anchored) {
            gel.moveTo(gel.placeX() - hotX, gel.placeY() - hotY);
        }
        links(gel).hotX = hotX;
        links(gel).hotY = hotY;
        if (!sprite && gel.planePick == (1 << gel.depth) - 1) {
            gel.planePick = (1 << shape.depth) - 1;
        }
        gel.width = shape.width;
        gel.height = shape.height;
        gel.depth = shape.depth;
        gel.imageData = shape.imageData;
        gel.collMask = shape.collMask;
        gel.borderLine = shape.borderLine;
        if (gel.vsBob != null) {
            gel.vsBob.imageShadow = shape.collMask;
        }
    }

    @Override
    public String toString() {
        return "the " + (sprite ? "VSprite" : "Bob") + " image of " + 16 * shape.width + " by " + shape.height;
    }
}
