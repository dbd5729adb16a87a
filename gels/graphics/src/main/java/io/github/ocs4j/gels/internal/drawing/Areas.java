package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.chip.Blitter;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.Shapes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Fills polygons, ellipses and flooded regions. Where shapes overlap, the even-odd rule holds. */
public final class Areas {
    /** One fill blit, less a column for the edges that lie to the right. */
    private static final int STRIP_WIDTH = 1008;

    private static final int STRIP_HEIGHT = 1024;
    private static final int XOR = 0x50;

    private final Blitter blitter;
    private final ChipMemory memory;
    private final Lines lines;
    private final Stencils stencils;

    public Areas(Blitter blitter, ChipMemory memory, Lines lines, Stencils stencils) {
        this.blitter = blitter;
        this.memory = memory;
        this.lines = lines;
        this.stencils = stencils;
    }

    /** AreaEnd. */
    public void fill(RastPort rp, Shapes shapes) {
        List<Line> edges = new ArrayList<>();
        for (int[] corners : shapes.polygons) {
            for (int i = 0; i < corners.length; i += 2) {
                int next = (i + 2) % corners.length;
                edges.add(new Line(corners[i], corners[i + 1], corners[next], corners[next + 1]).downwards());
            }
        }
        List<Ellipse> ellipses = shapes.ellipses.stream()
                .map(e -> new Ellipse(e[0], e[1], e[2], e[3]))
                .toList();
        Area box = box(
                rp,
                Stream.concat(edges.stream(), ellipses.stream().map(Ellipse::diagonal))
                        .toList());
        for (int y = 0; y < box.height; y += STRIP_HEIGHT) {
            for (int x = 0; x < box.width; x += STRIP_WIDTH) {
                int width = Math.min(STRIP_WIDTH, box.width - x);
                Bits strip = new Bits(box.left + x, box.top + y, width + 1, Math.min(STRIP_HEIGHT, box.height - y));
                fillStrip(rp, strip, edges, ellipses);
            }
        }
        if ((rp.flags & RastPort.AREAOUTLINE) != 0) {
            RastPort pen = outlinePen(rp);
            for (Line edge : edges) {
                Lines.move(pen, edge.x0(), edge.y0());
                lines.draw(pen, edge.x1(), edge.y1());
            }
            ellipses.forEach(ellipse -> drawEllipse(pen, ellipse));
        }
    }

    /** Draws round a rectangle that was filled, if the RastPort asks for outlines. */
    public void outline(RastPort rp, int minX, int minY, int maxX, int maxY) {
        if ((rp.flags & RastPort.AREAOUTLINE) != 0) {
            RastPort pen = outlinePen(rp);
            Lines.move(pen, minX, minY);
            lines.draw(pen, maxX, minY);
            lines.draw(pen, maxX, maxY);
            lines.draw(pen, minX, maxY);
            lines.draw(pen, minX, minY);
        }
    }

    /** DrawEllipse. */
    public void drawEllipse(RastPort rp, int x, int y, int radiusX, int radiusY) {
        drawEllipse(rp, new Ellipse(x, y, radiusX, radiusY));
    }

    /** Flood: up to the outline pen, or else over the pen of the first pixel. Returns whether that is drawable. */
    public boolean flood(RastPort rp, Painter painter, boolean toOutline, int x, int y) {
        int first = painter.readPixel(rp, x, y);
        if (first < 0) {
            return false;
        }
        int outline = rp.aOlPen & ((1 << rp.bitMap().depth) - 1);
        Bits region = new Bits(box(rp, List.of(new Line(0, 0, rp.bitMap().width(), rp.bitMap().rows))));
        Deque<int[]> seeds = new ArrayDeque<>(List.of(new int[] {x, y}));
        while (!seeds.isEmpty()) {
            int[] at = seeds.poll();
            int pen = region.get(at[0], at[1]) ? -1 : painter.readPixel(rp, at[0], at[1]);
            if (pen >= 0 && (toOutline ? pen != outline : pen == first)) {
                region.set(at[0], at[1]);
                for (int step = -1; step <= 1; step += 2) {
                    seeds.add(new int[] {at[0] + step, at[1]});
                    seeds.add(new int[] {at[0], at[1] + step});
                }
            }
        }
        stencils.pattern(region, rp);
        return true;
    }

    private void drawEllipse(RastPort rp, Ellipse ellipse) {
        Area box = box(rp, List.of(ellipse.diagonal()));
        if (box.width > 0 && box.height > 0) {
            Bits rim = new Bits(box);
            ellipse.rim(rim);
            RastPort pen = outlinePen(rp);
            pen.fgPen = (rp.drawMode & RastPort.INVERSVID) != 0 ? rp.bgPen : rp.fgPen;
            pen.drawMode = rp.drawMode & RastPort.COMPLEMENT;
            stencils.template(rim, pen);
        }
    }

    /** Each edge leaves a dot in every row but its last, the blitter fills between dots, and the edges go on top. */
    private void fillStrip(RastPort rp, Bits strip, List<Line> edges, List<Ellipse> ellipses) {
        int spare = strip.left + strip.width - 1;
        Area area = new Area();
        List<Line> inside = new ArrayList<>();
        for (Line edge : edges) {
            if (Math.min(edge.x0(), edge.x1()) >= strip.left && Math.max(edge.x0(), edge.x1()) <= spare) {
                inside.add(edge.moved(-strip.left, -strip.top));
                continue;
            }
            // An edge that leaves the strip still bounds what is inside, so the CPU puts its dots on the strip's side.
            for (int y = Math.max(edge.y0(), strip.top); y < Math.min(edge.y1(), strip.top + strip.height); y++) {
                area.set(-2 * Line.REACH, y, 4 * Line.REACH, 1);
                strip.flip(Math.min(edge.x(edge.first(area, false)), spare), y);
            }
        }
        ellipses.forEach(ellipse -> ellipse.dots(strip));
        BitMap mask = new BitMap();
        mask.bytesPerRow = 2 * strip.words;
        mask.rows = strip.height;
        mask.planes[0] = strip.upload(memory);
        try {
            for (Line edge : inside) {
                area.set(0, 0, strip.width, Math.min(strip.height, edge.y1()));
                int end = edge.y0() == edge.y1() ? 0 : edge.first(area, true);
                lines.blit(edge, edge.first(area, false), end, mask, 0, XOR, 0xFFFF, Lines.SING);
            }
            blitter.startFill(mask.planes[0], strip.words, strip.height);
            area.set(0, 0, strip.width, strip.height);
            for (Line edge : edges) {
                Line line = edge.moved(-strip.left, -strip.top);
                lines.blit(line, line.first(area, false), line.first(area, true), mask, 0, RectBlitter.SET, 0xFFFF, 0);
            }
            stencils.pattern(
                    rp, mask.planes[0], mask.bytesPerRow, strip.left, strip.top, strip.width - 1, strip.height);
        } finally {
            memory.free(mask.planes[0]);
        }
    }

    /** Returns the drawable part of the rectangle round some lines, each of which runs downwards. */
    private static Area box(RastPort rp, List<Line> lines) {
        int left = Line.REACH;
        int top = Line.REACH;
        int right = -Line.REACH;
        int bottom = -Line.REACH;
        for (Line line : lines) {
            left = Math.min(left, Math.min(line.x0(), line.x1()));
            right = Math.max(right, Math.max(line.x0(), line.x1()));
            top = Math.min(top, line.y0());
            bottom = Math.max(bottom, line.y1());
        }
        Area box = new Area();
        box.clip(rp, left, top, right + 1L - left, bottom + 1L - top);
        return box;
    }

    private static RastPort outlinePen(RastPort rp) {
        RastPort pen = new RastPort(rp.bitMap());
        pen.clip = rp.clip;
        pen.mask = rp.mask;
        pen.fgPen = rp.aOlPen;
        pen.drawMode = RastPort.JAM1;
        pen.linePtrn = rp.linePtrn;
        return pen;
    }
}
