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

    /** Returns a frame flipped about its hot spot, or within its own width if it is a plain picture with none. */
    static List<Part> mirror(List<Part> frame) {
        Part first = frame.get(0);
        if (frame.size() == 1 && (first.x | first.y | first.image.hotX() | first.image.hotY()) == 0) {
            return List.of(new Part(first.image.mirror().withHotSpot(0, 0), 0, 0));
        }
        return frame.stream()
                .map(part -> new Part(part.image.mirror(), -part.x, part.y))
                .toList();
    }

    /** Returns this with holes where other parts cover it. */
    Part behind(List<Part> front) {
        return new Part(
                image.withMask((u, v) ->
                        image.isOpaque(u, v) && front.stream().noneMatch(part -> part.covers(left() + u, top() + v))
                                ? 1
                                : 0),
                x,
                y);
    }

    private boolean covers(int column, int row) {
        int u = column - left();
        int v = row - top();
        return u >= 0 && v >= 0 && u < image.width() && v < image.height() && image.isOpaque(u, v);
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
        int right = parts.stream()
                .mapToInt(part -> part.left() + part.image.width())
                .max()
                .orElseThrow();
        int bottom = parts.stream()
                .mapToInt(part -> part.top() + part.image.height())
                .max()
                .orElseThrow();
        IndexedImage whole = IndexedImage.of(right - left, bottom - top, new int[0], (x, y) -> {
            int index = -1;
            for (Part part : parts) {
                if (part.covers(left + x, top + y)) {
                    index = part.image.index(left + x - part.left(), top + y - part.top());
                }
            }
            return index;
        });
        return new Part(whole, left, top);
    }
}
