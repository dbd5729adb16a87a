package io.github.ocs4j.gels;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.internal.ChipMemory;
import org.jspecify.annotations.Nullable;

/** What MakeVPort builds: a ViewPort's place in the frame, its fetch window, and the MOVEs that set it up. */
final class DisplayList {
    /** BPLCON0 with no planes, and the colour burst on. */
    static final int BLANK = 0x200;

    private static final int FIRST_FETCH = 0x18;
    private static final int LAST_FETCH = 0xD8;

    /** The MOVEs for long frames, and for short ones, which differ in an interlaced ViewPort's pointers. */
    final MoveList[] fields = {new MoveList(), new MoveList()};

    View view;
    int left;
    int width;
    int top;
    int bottom;

    /** The line on which the registers are loaded. */
    int setupLine;

    /** The first line below the ViewPort above, or 0. */
    int ceiling;

    int setupMoves;
    int fetchStart;
    int fetchEnd;
    int planes;
    boolean hires;
    boolean closesWindow;

    DisplayList(View view) {
        this.view = view;
    }

    void make(View view, ViewPort vp, ChipMemory memory, VideoStandard video) {
        RasInfo first = vp.rasInfo();
        RasInfo second = vp.has(ViewPort.DUALPF) ? first.next : first;
        if (second == null) {
            throw new GelException(vp + ": DUALPF needs a second RasInfo in rasInfo.next");
        }
        first.bitMap.check(memory);
        second.bitMap.check(memory);
        int depth = depth(vp, first.bitMap, second.bitMap);
        Check.field(vp, "dWidth", vp.dWidth, 1, 400 * vp.scaleX());
        Check.field(vp, "dHeight", vp.dHeight, 1, 1024);
        Check.field(vp, "the left edge, with the View's dxOffset,", vp.left(view), 0x51, 0x1C0);
        Check.field(vp, "the top line, with the View's dyOffset,", vp.top(view), 2, video.longFrameLines() - 2);
        ViewPort above = above(view, vp);

        this.view = view;
        planes = depth;
        closesWindow = vp.next == null;
        hires = vp.has(ViewPort.HIRES);
        left = vp.left(view);
        width = (vp.dWidth + vp.scaleX() - 1) / vp.scaleX();
        top = vp.top(view);
        bottom = vp.bottom(view);
        ceiling = above == null ? 0 : above.bottom(view);
        setupLine = above == null ? 0 : Math.max(ceiling, top - 2);
        placeFetch(first, second);
        emit(vp, first, second, 0);
        emit(vp, first, second, 1);
    }

    /** Returns the colour clocks that bitplanes take from the Copper in each line. */
    int stolenClocks() {
        return (fetchEnd - fetchStart) / 8 * (hires ? 4 * Math.max(0, planes - 2) : 2 * Math.max(0, planes - 4));
    }

    /** Returns whether a bitplane has an even slot, the kind that the Copper uses. */
    boolean steals(int line, int slot) {
        if (line < top || line >= bottom || slot < fetchStart || slot >= fetchEnd) {
            return false;
        }
        int phase = slot - fetchStart;
        return hires ? planes > (phase % 4 == 0 ? 3 : 2) : phase % 4 == 2 && planes > (phase % 8 == 2 ? 5 : 4);
    }

    private static int depth(ViewPort vp, BitMap first, BitMap second) {
        boolean dual = vp.has(ViewPort.DUALPF);
        int depth = dual ? first.depth + second.depth : first.depth;
        Check.field(
                vp,
                vp.has(ViewPort.HIRES) ? "the depth in hires" : "the depth",
                depth,
                1,
                vp.has(ViewPort.HIRES) ? 4 : 6);
        if (dual) {
            Check.field(vp, "the second playfield's depth", second.depth, first.depth - 1, first.depth);
        }
        if (vp.has(ViewPort.HAM) && (dual || depth < 5)) {
            throw new GelException(vp + ": HAM needs one lores playfield of five or six planes");
        }
        return depth;
    }

    private static @Nullable ViewPort above(View view, ViewPort vp) {
        ViewPort above = null;
        int count = 0;
        for (ViewPort each = view.viewPort; each != vp; each = each.next) {
            if (each == null || ++count > CopperMerger.MAX_VIEWPORTS) {
                throw new GelException(vp + " is not among the View's ViewPorts: link it in before makeVPort");
            }
            above = each.has(ViewPort.VP_HIDE) ? above : each;
        }
        return above;
    }

    /** A word fetched from DDFSTRT shows 17 lores pixels after twice that slot, or 9 in hires, plus the scroll delay. */
    private int firstPixel(int fetch) {
        return 2 * fetch + (hires ? 9 : 17);
    }

    private int wordPixels() {
        return hires ? 8 : 16;
    }

    private int scroll(RasInfo playfield) {
        return hires ? playfield.rxOffset >> 1 : playfield.rxOffset;
    }

    private int delay(RasInfo playfield) {
        return Math.floorMod(left - firstPixel(0) - scroll(playfield), wordPixels());
    }

    private void placeFetch(RasInfo first, RasInfo second) {
        int latest = left - firstPixel(0) - Math.max(delay(first), delay(second));
        fetchStart = Math.max(FIRST_FETCH, latest / wordPixels() * wordPixels() / 2);
        // Both resolutions fetch in units of eight slots, and the last cannot start after $D8.
        int pixels = left + width - firstPixel(fetchStart) - Math.min(delay(first), delay(second));
        if (fetchStart % 8 != 0 && fetchStart + (pixels - 1) / 16 * 8 > LAST_FETCH) {
            fetchStart -= 4;
            pixels += 8;
        }
        fetchEnd = Math.min(fetchStart + (pixels - 1) / 16 * 8, LAST_FETCH) + 8;
        // Agnus misses a DDFSTOP that equals DDFSTRT, so there are two units at least.
        if (fetchEnd - fetchStart < 16 && fetchEnd <= LAST_FETCH) {
            fetchEnd = fetchStart + 16;
        } else if (fetchEnd - fetchStart < 16) {
            fetchStart = fetchEnd - 16;
        }
    }

    private void emit(ViewPort vp, RasInfo first, RasInfo second, int field) {
        MoveList moves = fields[field];
        moves.clear();
        int at = MoveList.position(setupLine, 0);
        // DIWSTOP cannot name a line above 128 or a column left of 256, nor DIWSTRT reopen the window below 255. So
        // the window closes only after the last ViewPort, and switching the planes off makes the gaps.
        int stopLine = closesWindow && bottom >= 128 ? Math.min(bottom, 383) : 383;
        int stopColumn = Math.min(Math.max(left + width, 256), 511);
        move(moves, at, Register.BPLCON0, BLANK);
        for (int i = 0; vp.colorMap != null && i < Math.min(32, vp.colorMap.count()); i++) {
            move(moves, at, Register.color(i), vp.colorMap.colours[i]);
        }
        move(moves, at, Register.DIWSTRT, Math.min(top, 255) << 8 | Math.min(left, 255));
        move(moves, at, Register.DIWSTOP, (stopLine & 0xFF) << 8 | (stopColumn & 0xFF));
        move(moves, at, Register.DDFSTRT, fetchStart);
        move(moves, at, Register.DDFSTOP, fetchEnd - 8);
        move(moves, at, Register.BPLCON1, delay(second) << 4 | delay(first));
        move(moves, at, Register.BPLCON2, (vp.spritePriorities & 0x3F) | (vp.modes & ViewPort.PFBA));
        int fetchedBytes = (fetchEnd - fetchStart) / (hires ? 2 : 4);
        move(moves, at, Register.BPL1MOD, vp.scaleY() * first.bitMap.bytesPerRow - fetchedBytes);
        move(moves, at, Register.BPL2MOD, vp.scaleY() * second.bitMap.bytesPerRow - fetchedBytes);
        for (int plane = 0; plane < planes; plane++) {
            RasInfo playfield = plane % 2 == 0 ? first : second;
            BitMap bitMap = playfield.bitMap;
            int hidden = left - firstPixel(fetchStart) - delay(playfield);
            int row = playfield.ryOffset + (vp.has(ViewPort.LACE) ? field : 0);
            int address = bitMap.planes[vp.has(ViewPort.DUALPF) ? plane / 2 : plane]
                    + row * bitMap.bytesPerRow
                    + 2 * ((scroll(playfield) - hidden) / wordPixels());
            moves.add(at, Register.bplPt(plane).offset(), address >>> 16, null);
            moves.add(at, Register.bplPt(plane).offset() + 2, address, null);
        }
        setupMoves = moves.size;
        int mode = vp.modes & (ViewPort.HIRES | ViewPort.HAM | ViewPort.DUALPF);
        move(moves, MoveList.position(top, 0), Register.BPLCON0, BLANK | mode | planes << 12);
        move(moves, MoveList.position(bottom, 0), Register.BPLCON0, BLANK);
    }

    private static void move(MoveList moves, int position, Register register, int value) {
        moves.add(position, register.offset(), value, null);
    }

    /** Puts changed colours in the MOVEs, which have them after BPLCON0, and in the lists merged from those. */
    void patchColours(ChipMemory memory, ViewPort vp, int[] colours, int first, int end) {
        for (MoveList moves : fields) {
            for (int i = first; i < end; i++) {
                if (i + 1 < moves.size
                        && moves.registers[i + 1] == Register.color(i).offset()) {
                    moves.values[i + 1] = colours[i];
                }
            }
        }
        for (int i = 0; view.buffers != null && i < view.buffers.all.length; i++) {
            view.buffers.all[i].patchColours(memory, vp, colours, first, end);
        }
    }
}
