package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how an instance looks: its limbs' rotations and their places from the planted limb, back to front.
 * Equal compositions give equal pixels, so this is the cache's key, and no edit to a figure can leave it stale.
 */
record Composition(List<Piece> pieces) {
    record Piece(Rotation rotation, Rectangle place) {}

    static Composition of(
            Figure figure, Pose pose, Skeleton skeleton, @Nullable String costume, double angle, double scale) {
        List<String> order = new ArrayList<>(figure.limbNames());
        order.removeAll(pose.order());
        order.addAll(pose.order());
        // Angles within one step look the same, so that they share a place in the cache.
        double stepped = figure.degrees(figure.step(angle));
        List<Piece> pieces = new ArrayList<>();
        for (String name : order) {
            IndexedImage image = figure.limb(name).shown(pose, costume);
            if (image != null) {
                Rotation rotation = new Rotation(
                        image,
                        figure.degrees(figure.step(stepped + skeleton.turn(name))),
                        pose.mirroredHorizontally() ? -scale : scale,
                        pose.mirroredVertically() ? -scale : scale);
                pieces.add(new Piece(rotation, moved(rotation.bounds(), skeleton.offset(name, stepped, scale))));
            }
        }
        return new Composition(pieces);
    }

    /** Returns the rectangle round all pieces; with none, the one pixel at the planted limb. */
    Rectangle bounds() {
        return pieces.stream()
                .map(Piece::place)
                .reduce((a, b) -> new Rectangle(
                        Math.min(a.minX(), b.minX()),
                        Math.min(a.minY(), b.minY()),
                        Math.max(a.maxX(), b.maxX()),
                        Math.max(a.maxY(), b.maxY())))
                .orElse(new Rectangle(0, 0, 0, 0));
    }

    /** Draws the pieces in Java's memory, as the blitter would. */
    IndexedImage render(int[] palette) {
        Rectangle box = bounds();
        IndexedImage.checkSize(box.width(), box.height());
        int[] colours = IndexedImage.parse(new int[0], "0").withPalette(palette).colours();
        int[] indices = new int[box.width() * box.height()];
        Arrays.fill(indices, -1);
        for (Piece piece : pieces) {
            IndexedImage own = piece.rotation.image();
            IndexedImage limb = piece.rotation.render(own.palette().length == 0 ? own : own.remap(colours));
            int corner = (piece.place.minY() - box.minY()) * box.width() + piece.place.minX() - box.minX();
            for (int y = 0; y < limb.height(); y++) {
                for (int x = 0; x < limb.width(); x++) {
                    if (limb.isOpaque(x, y)) {
                        indices[corner + y * box.width() + x] = limb.index(x, y);
                    }
                }
            }
        }
        return IndexedImage.of(box.width(), box.height(), colours, (x, y) -> indices[y * box.width() + x])
                .withPalette(palette)
                .withHotSpot(-box.minX(), -box.minY());
    }

    static Rectangle moved(Rectangle box, Point by) {
        int x = (int) Math.round(by.x());
        int y = (int) Math.round(by.y());
        return new Rectangle(box.minX() + x, box.minY() + y, box.maxX() + x, box.maxY() + y);
    }
}
