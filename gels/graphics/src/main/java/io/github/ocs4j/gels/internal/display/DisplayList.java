package io.github.ocs4j.gels.internal.display;

import static io.github.ocs4j.gels.internal.structure.Ports.hasMode;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.BitMaps;
import io.github.ocs4j.gels.internal.structure.MoveList;
import io.github.ocs4j.gels.internal.structure.Ports;
import org.jspecify.annotations.Nullable;

/** What MakeVPort builds: a ViewPort's place in the frame, its fetch window, and the MOVEs that set it up. */
public final class DisplayList {
    /** BPLCON0 with no planes, and the colour burst on. */
    public static final int BLANK = 0x200;

    private static final int FIRST_FETCH = 0x18;
    private static final int LAST_FETCH = 0xD8;

    /** The MOVEs for long frames, and for short ones, which differ in an interlaced ViewPort's pointers. */
    public final MoveList[] fields = {new MoveList(), new MoveList()};

    public View view;
    public int left;
    public int width;
    public int top;
    public int bottom;

    /** The line on which the registers are loaded. */
    public int setupLine;

    /** The first line below the ViewPort above, or 0. */
    public int ceiling;

    public int setupMoves;
    public int fetchStart;
    public int fetchEnd;

    /** The earliest that the fetch can start as the playfields scroll. */
    public int earliestFetch;

    public int planes;
    public boolean hires;
    public boolean closesWindow;

    public DisplayList(View view) {
        this.view = view;
    }

    public void make(View view, ViewPort vp, ChipMemory memory, VideoStandard video) {
        RasInfo first = vp.rasInfo();
        RasInfo second = hasMode(vp, ViewPort.DUALPF) ? first.next : first;
        if (second == null) {
            throw new GelException(vp + ": DUALPF needs a second RasInfo in rasInfo.next");
        }
        BitMaps.check(first.bitMap, memory);
        BitMaps.check(second.bitMap, memory);
        int depth = depth(vp, first.bitMap, second.bitMap);
        Check.field(vp, "dWidth", vp.dWidth, 1, 400 * scaleX(vp));
        Check.field(vp, "dHeight", vp.dHeight, 1, 1024);
        Check.field(vp, "the left edge, with the View's dxOffset,", Ports.left(vp, view), 0x51, 0x1C0);
        Check.field(vp, "the top line, with the View's dyOffset,", Ports.top(vp, view), 2, video.longFrameLines() - 2);
        ViewPort above = above(view, vp);

        this.view = view;
        planes = depth;
        closesWindow = vp.next == null;
        hires = hasMode(vp, ViewPort.HIRES);
        left = Ports.left(vp, view);
        width = (vp.dWidth + scaleX(vp) - 1) / scaleX(vp);
        top = Ports.top(vp, view);
        bottom = Ports.bottom(vp, view);
        ceiling = above == null ? 0 : Ports.bottom(above, view);
        setupLine = above == null ? 0 : Math.max(ceiling, top - 2);
        placeFetch(first, second);
        boolean scrolls = Math.max(first.bitMap.width(), second.bitMap.width()) >= vp.dWidth + 16;
        int mostDelayed = (left - firstPixel(0) - wordPixels() + 1) / wordPixels() * wordPixels() / 2;
        earliestFetch = scrolls ? Math.min(fetchStart, Math.max(FIRST_FETCH, mostDelayed)) : fetchStart;
        emit(vp, first, second, 0);
        emit(vp, first, second, 1);
    }

    /** Returns the colour clocks that bitplanes take from the Copper in each line. */
    public int stolenClocks() {
        return (fetchEnd - fetchStart) / 8 * (hires ? 4 * Math.max(0, planes - 2) : 2 * Math.max(0, planes - 4));
    }

    /** Returns whether a bitplane has an even slot, the kind that the Copper uses. */
    public boolean steals(int line, int slot) {
        if (line < top || line >= bottom || slot < fetchStart || slot >= fetchEnd) {
            return false;
        }
        int phase = slot - fetchStart;
        return hires ? planes > (phase % 4 == 0 ? 3 : 2) : phase % 4 == 2 && planes > (phase % 8 == 2 ? 5 : 4);
    }

    private static int depth(ViewPort vp, BitMap first, BitMap second) {
        boolean dual = hasMode(vp, ViewPort.DUALPF);
        int depth = dual ? first.depth + second.depth : first.depth;
        Check.field(
                vp,
                hasMode(vp, ViewPort.HIRES) ? "the depth in hires" : "the depth",
                depth,
                1,
                hasMode(vp, ViewPort.HIRES) ? 4 : 6);
        if (dual) {
            Check.field(vp, "the second playfield's depth", second.depth, first.depth - 1, first.depth);
        }
        if (hasMode(vp, ViewPort.HAM) && (dual || depth < 5)) {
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
            above = hasMode(each, ViewPort.VP_HIDE) ? above : each;
        }
        return above;
    }

    /**
     * A word fetched from DDFSTRT shows 17 lores pixels after twice that slot, or 9 in hires, plus the scroll delay.
     */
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
        // Below another ViewPort time is short, so default colours go only as far as the planes do.
        int loaded = vp.colorMap != null || setupLine == 0 ? 32 : hasMode(vp, ViewPort.DUALPF) ? 16 : 1 << planes;
        for (int i = 0; i < 32; i++) {
            if (Colours.of(vp, i) >= 0 && (i < loaded || PortLists.of(vp).loose[i] >= 0)) {
                move(moves, at, Register.color(i), Colours.of(vp, i));
            }
        }
        move(moves, at, Register.DIWSTRT, Math.min(top, 255) << 8 | Math.min(left, 255));
        move(moves, at, Register.DIWSTOP, (stopLine & 0xFF) << 8 | (stopColumn & 0xFF));
        move(moves, at, Register.DDFSTRT, fetchStart);
        move(moves, at, Register.DDFSTOP, fetchEnd - 8);
        move(moves, at, Register.BPLCON1, delay(second) << 4 | delay(first));
        move(moves, at, Register.BPLCON2, (vp.spritePriorities & 0x3F) | (vp.modes & ViewPort.PFBA));
        int fetchedBytes = (fetchEnd - fetchStart) / (hires ? 2 : 4);
        move(moves, at, Register.BPL1MOD, scaleY(vp) * first.bitMap.bytesPerRow - fetchedBytes);
        move(moves, at, Register.BPL2MOD, scaleY(vp) * second.bitMap.bytesPerRow - fetchedBytes);
        for (int plane = 0; plane < planes; plane++) {
            RasInfo playfield = plane % 2 == 0 ? first : second;
            BitMap bitMap = playfield.bitMap;
            int hidden = left - firstPixel(fetchStart) - delay(playfield);
            int row = playfield.ryOffset + (hasMode(vp, ViewPort.LACE) ? field : 0);
            int address = bitMap.planes[hasMode(vp, ViewPort.DUALPF) ? plane / 2 : plane]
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

    /** Puts a changed colour in the MOVEs and in the lists merged from those. Returns false if it took a new MOVE. */
    public boolean patchColour(ChipMemory memory, ViewPort vp, int index, int colour) {
        int at = 0;
        while (at < setupMoves
                && fields[0].registers[at] != Register.color(index).offset()) {
            at++;
        }
        if (at == setupMoves) {
            setupMoves++;
            for (MoveList moves : fields) {
                move(moves, MoveList.position(setupLine, 0), Register.color(index), colour);
            }
            return false;
        }
        fields[0].values[at] = colour;
        fields[1].values[at] = colour;
        CopperBuffers buffers = CopperBuffers.of(view);
        for (int i = 0; buffers != null && i < buffers.all.length; i++) {
            buffers.all[i].patchColour(memory, vp, index, colour);
        }
        return true;
    }
}
