package io.github.ocs4j.gels.clip;

import io.github.ocs4j.gels.IndexedImage;
import java.util.ArrayList;
import java.util.List;

/**
 * One image of a metasprite.
 *
 * @param image what it shows
 * @param x how far its hot spot is to the right of the binding's position
 * @param y how far its hot spot is below that position
 */
public record Part(IndexedImage image, int x, int y) {
    int left() {
        return x - image.hotX();
    }

    int top() {
        return y - image.hotY();
    }

    /** Cuts this into parts of a sprite's width. */
    List<Part> columns() {
        List<Part> columns = new ArrayList<>();
        for (int at = 0; at < image.width(); at += 16) {
            columns.add(new Part(image.crop(at, 0, Math.min(16, image.width() - at), image.height()), x, y));
        }
        return columns;
    }

    /** Joins parts that share a palette into one, with later parts in front. */
    static Part flatten(List<Part> parts) {
        int left = parts.stream().mapToInt(Part::left).min().orElseThrow();
        int top = parts.stream().mapToInt(Part::top).min().orElseThrow();
        int right = parts.stream().mapToInt(part -> part.left() + part.image.width()).max().orElseThrow();
        int bottom = parts.stream().mapToInt(part -> part.top() + part.image.height()).max().orElseThrow();
        IndexedImage whole = IndexedImage.of(right - left, bottom - top, new int[0], (x, y) -> {
            int index = -1;
            for (Part part : parts) {
                int u = left + x - part.left();
                int v = top + y - part.top();
                if (u >= 0 && v >= 0 && u < part.image.width() && v < part.image.height() && part.image.isOpaque(u, v)) {
                    index = part.image.index(u, v);
                }
            }
            return index;
        });
        return new Part(whole, left, top);
    }
}
