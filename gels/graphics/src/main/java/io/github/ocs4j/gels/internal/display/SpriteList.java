package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.structure.MoveList;
import org.jspecify.annotations.Nullable;

/**
 * What DrawGList leaves for MrgCop: the MOVEs that load sprite channels and colours, and the visible rows of each
 * VSprite. DMA takes the two words after an image as control words, so it is given a copy that ends in zeros.
 */
public final class SpriteList {
    /** Pointer MOVEs hold offsets into {@link #words}. */
    public final MoveList moves = new MoveList();

    public int[] words = {};

    /** The VSprite that each word belongs to. */
    public VSprite[] owners = {};

    public int wordCount;

    /** The most instructions and words that the listed VSprites can need, wherever they move. */
    public int mostInstructions;

    public int mostWords;

    /** The list whose VSprites these are. */
    public @Nullable GelsInfo source;

    public void clear(GelsInfo source, int mostMoves, int mostWords) {
        this.source = source;
        this.mostInstructions = 2 * mostMoves;
        this.mostWords = mostWords;
        moves.clear();
        moves.reserve(mostMoves);
        wordCount = 0;
        if (words.length < mostWords) {
            words = new int[mostWords];
            owners = new VSprite[mostWords];
        }
    }

    public void addWord(int word, VSprite owner) {
        words[wordCount] = word;
        owners[wordCount++] = owner;
    }
}
