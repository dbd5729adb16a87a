package io.github.ocs4j.gels.internal.sprites;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.setFlag;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.display.DisplayList;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.display.SpriteList;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MoveList;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Gives VSprites channels, and finds time in the Copper's lines to load them. */
public final class SpriteChannels {
    /** Just after the last sprite slot. A line's loads run from here to the first sprite slot of the next line. */
    private static final int LOAD_COLUMN = 0x34;

    /** The instructions that fit in that time while no bitplane is in the way, less the WAIT and its wake-up. */
    private static final int LINE_BUDGET = (0xE0 - LOAD_COLUMN + 0x14) / 4 - 2;

    /** The instructions that fit between one line's loads and the next one's. */
    private static final int BETWEEN_LOADS = 7;

    /** Between the writes to POS and CTL a channel waits for the line 256 too early, which must have passed. */
    private static final int LONGEST_LEAD = 128;

    /** The pointer, POS and CTL. */
    private static final int CHANNEL_MOVES = 4;

    /** With an earlier fetch, the Copper could not feed the channels that it shuts out before their pixels are due. */
    private static final int FIRST_FED_FETCH = 0x28;

    /** The column at which a line's first Copper writes arrive. */
    private static final int LAST_FED_COLUMN = 0x1C6;

    private final ChipMemory memory;
    private final IntSupplier held;
    private final VideoStandard video;

    /** The MOVEs that each line still has time for. */
    private final int[] budget;

    /** The line on which each channel's last VSprite stops. */
    private final int[] freeFrom = new int[8];

    /** For each pair: its colours, whether those are an attached VSprite's, and the lines on which they are in use. */
    private final int[] @Nullable [] colours = new int[4][];

    private final boolean[] fifteen = new boolean[4];
    private final int[] coloursFrom = new int[4];
    private final int[] coloursTo = new int[4];

    /** The lines claimed for the VSprite in hand. */
    private final int[] claimed = new int[2 * CHANNEL_MOVES + 15];

    private int claims;
    private int usable;

    /** The channels whose DMA slots bitplanes have taken. The Copper writes their rows. */
    private int fed;

    private int start;
    private int stop;

    public SpriteChannels(ChipMemory memory, IntSupplier held, VideoStandard video) {
        this.memory = memory;
        this.held = held;
        this.video = video;
        budget = new int[video.longFrameLines()];
    }

    public void assign(GelsInfo info, int count, ViewPort vp) {
        VSprite[] gels = GelList.of(info).gels;
        Arrays.fill(info.nextLine, Short.MIN_VALUE);
        Arrays.fill(info.lastColor, null);
        SpriteList list = startList(info, count, vp);
        if (list == null) {
            return;
        }
        DisplayList display = PortLists.dspIns(vp);
        reset(info, vp, display);
        boolean layered = SpriteLayers.areUsed(gels, count);
        int firstLine = Math.max(display.top, video.firstVisibleLine());
        int endLine = Math.min(display.bottom, video.longFrameLines() - 1);
        for (int i = 0; i < count; i++) {
            VSprite gel = gels[i];
            if (has(gel, VSprite.VSPRITE)) {
                start = (int) Math.min(Math.max((long) display.top + gel.y, firstLine), endLine);
                stop = (int) Math.min((long) display.top + gel.y + gel.height, endLine);
                boolean gone = start >= stop || gel.x <= -16 || gel.x >= display.width;
                links(gel).channel =
                        gone ? -1 : choose(gel, info, layered ? SpriteLayers.channelsFor(gels, i, count) : 0xFF);
                setFlag(gel, VSprite.GELGONE, gone);
                setFlag(gel, VSprite.VSOVERFLOW, !gone && links(gel).channel < 0);
                if (links(gel).channel >= 0) {
                    load(gel, info, display, list);
                }
            }
        }
    }

    /** Empties and sizes the ViewPort's list. A GEL list without VSprites leaves another's alone, and gets null. */
    private static @Nullable SpriteList startList(GelsInfo info, int count, ViewPort vp) {
        int channelLoads = 0;
        long words = 0;
        int shortest = Short.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            VSprite gel = GelList.of(info).gels[i];
            if (has(gel, VSprite.VSPRITE)) {
                channelLoads += gel.depth / 2;
                words += gel.depth * (gel.height + 1L);
                shortest = Math.min(shortest, gel.height);
            }
        }
        PortLists lists = PortLists.of(vp);
        if (channelLoads == 0) {
            if (lists.sprIns != null && lists.sprIns.source == info) {
                lists.sprIns.clear(info, 0, 0);
            }
            return null;
        }
        if (lists.sprIns == null) {
            lists.sprIns = new SpriteList();
        }
        int lines = PortLists.dspIns(vp).bottom - PortLists.dspIns(vp).top + 1;
        int loads = Math.min(channelLoads, 8 * (lines / (shortest + 1) + 2));
        DisplayList display = PortLists.dspIns(vp);
        int fedRows = canFeed(display) ? Integer.bitCount(shutOut(display.earliestFetch)) * lines : 0;
        lists.sprIns.clear(
                info,
                loads * (CHANNEL_MOVES + (info.attachedVSprites ? 8 : 3)) + (int) Math.min(words, 2L * fedRows),
                (int) Math.min(words, 16L * lines));
        return lists.sprIns;
    }

    private void reset(GelsInfo info, ViewPort vp, DisplayList display) {
        // Sprite DMA reads each channel's first control words on the line before the first visible one.
        int firstLoad = Math.max(video.firstVisibleLine() - 1, display.ceiling);
        Arrays.fill(freeFrom, firstLoad);
        Arrays.fill(colours, null);
        Arrays.fill(coloursTo, Math.max(firstLoad, display.setupLine));
        fed = canFeed(display) ? shutOut(display.fetchStart) : 0;
        usable = info.sprRsrvd & ~held.getAsInt() & 0xFF & (canFeed(display) ? 0xFF : ~shutOut(display.earliestFetch));
        for (int line = 0; line < budget.length; line++) {
            boolean fetches = line >= display.top && line < display.bottom;
            budget[line] = LINE_BUDGET - (fetches ? display.stolenClocks() / 4 : 0);
        }
        spend(display.setupLine, display.setupMoves + 1 - 2 * BETWEEN_LOADS);
        MoveList user = vp.uCopIns == null ? null : Links.moves(vp.uCopIns);
        int early = 0;
        for (int i = 0; user != null && i < user.size; i++) {
            int line = display.top + (user.positions[i] >> 8);
            int cost = user.waits(i) ? 2 : 1;
            early = i > 0 && user.positions[i] >> 8 == user.positions[i - 1] >> 8 ? early + cost : cost;
            if ((user.positions[i] & 0xFF) > 0x14 || early > BETWEEN_LOADS - 2) {
                spend(line, cost);
            }
        }
    }

    /** Takes time for other instructions from a line, and from the next ones if it runs over. */
    private void spend(int firstLine, int instructions) {
        int left = instructions;
        for (int line = Math.max(firstLine, 0); left > 0 && line < budget.length; line++) {
            int taken = Math.min(left, Math.max(budget[line], 0));
            budget[line] -= taken;
            left -= taken;
        }
    }

    /**
     * Tries channels whose pair has the right colours already, and then the rest; first among those that suit its z.
     */
    private int choose(VSprite gel, GelsInfo info, int suited) {
        int span = gel.depth / 2;
        for (int round = 0; round < (suited == 0xFF ? 2 : 4); round++) {
            for (int channel = 0; channel < 8; channel += span) {
                boolean shares = gel.sprColors != null && hasColours(channel / 2, gel);
                if (shares == (round % 2 == 0)
                        && (suited >> channel & 1) != round / 2
                        && isFree(channel, gel, info)
                        && isFree(channel + span - 1, gel, info)) {
                    if (claimTime(gel, channel)) {
                        return channel;
                    }
                    while (claims > 0) {
                        budget[claimed[--claims]]++;
                    }
                }
            }
        }
        return -1;
    }

    private boolean isFree(int channel, VSprite gel, GelsInfo info) {
        return (usable >> channel & 1) != 0 && info.nextLine[channel] <= gel.y;
    }

    /** An attached VSprite uses registers 17 to 31, and so the colours of every pair. */
    private static boolean usesPair(VSprite gel, int channel, int pair) {
        return gel.sprColors != null && (gel.depth == 4 || pair == channel / 2);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean hasColours(int pair, VSprite gel) {
        return colours[pair] == gel.sprColors && fifteen[pair] == (gel.depth == 4) && coloursFrom[pair] <= start;
    }

    /** Channels load as early as they can, which nothing shows; colours as late, since a playfield may share them. */
    private boolean claimTime(VSprite gel, int channel) {
        claims = 0;
        for (int each = channel; each < channel + gel.depth / 2; each++) {
            if (!claim(CHANNEL_MOVES, Math.max(freeFrom[each], start - LONGEST_LEAD), false)) {
                return false;
            }
        }
        for (int pair = 0; pair < 4; pair++) {
            if (usesPair(gel, channel, pair) && !hasColours(pair, gel)) {
                if (!claim(firstColour(gel, pair) % 4 == 0 ? 4 : 3, coloursTo[pair], true)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the first sprite colour register of a pair, counted from 16, that a VSprite loads. */
    private static int firstColour(VSprite gel, int pair) {
        return gel.depth == 4 && pair > 0 ? 4 * pair : 4 * pair + 1;
    }

    private boolean claim(int moves, int earliest, boolean late) {
        int wanted = claims + moves;
        for (int i = 0; i < start - earliest && claims < wanted; i++) {
            int line = late ? start - 1 - i : earliest + i;
            while (budget[line] > 0 && claims < wanted) {
                budget[line]--;
                claimed[claims++] = line;
            }
        }
        return claims == wanted;
    }

    private void load(VSprite gel, GelsInfo info, DisplayList display, SpriteList list) {
        claims = 0;
        for (int half = 0; half < gel.depth / 2; half++) {
            int channel = links(gel).channel + half;
            if ((fed >> channel & 1) != 0) {
                feed(gel, channel, half, display, list);
            } else {
                point(gel, channel, half, display, list);
            }
            freeFrom[channel] = stop;
            info.nextLine[channel] = gel.y + gel.height + 1;
            if (gel.sprColors != null) {
                info.lastColor[channel] = gel.sprColors;
            }
        }
        for (int pair = 0; pair < 4; pair++) {
            if (gel.sprColors != null && usesPair(gel, links(gel).channel, pair)) {
                loadColours(gel, gel.sprColors, pair, list);
            }
        }
    }

    private void point(VSprite gel, int channel, int half, DisplayList display, SpriteList list) {
        int column = display.left - 1 + gel.x;
        int pointer = Register.sprPt(channel).offset();
        move(list, pointer, 2 * list.wordCount, gel);
        move(list, pointer + 2, 2 * list.wordCount, gel);
        move(list, Register.sprPos(channel).offset(), SimpleSprites.pos(column, start), gel);
        int control = SimpleSprites.ctl(column, start, stop) | half * SimpleSprite.SPRITE_ATTACHED;
        move(list, Register.sprCtl(channel).offset(), control, gel);
        for (int line = start; line < stop; line++) {
            int row = gel.imageData + 2 * gel.depth * (line - display.top - gel.y) + 4 * half;
            list.addWord(memory.read(row), gel);
            list.addWord(memory.read(row + 2), gel);
        }
        list.addWord(0, gel);
        list.addWord(0, gel);
    }

    /** With no start line DMA leaves the channel alone. Each write to DATA arms it, and the last to CTL disarms it. */
    private void feed(VSprite gel, int channel, int half, DisplayList display, SpriteList list) {
        int column = display.left - 1 + gel.x;
        int position = Register.sprPos(channel).offset();
        int control = SimpleSprites.ctl(column, 0, 0) | half * SimpleSprite.SPRITE_ATTACHED;
        move(list, position, SimpleSprites.pos(column, 0), gel);
        move(list, position + 2, control, gel);
        claims += CHANNEL_MOVES - 2;
        for (int line = start; line < stop; line++) {
            int row = gel.imageData + 2 * gel.depth * (line - display.top - gel.y) + 4 * half;
            list.moves.add(MoveList.position(line, 0), position + 6, memory.read(row + 2), gel);
            list.moves.add(MoveList.position(line, 0), position + 4, memory.read(row), gel);
            budget[line] -= 2;
        }
        list.moves.add(MoveList.position(stop, 0), position + 2, control, gel);
    }

    private static boolean canFeed(DisplayList display) {
        return display.earliestFetch >= FIRST_FED_FETCH && display.left + display.width <= LAST_FED_COLUMN;
    }

    /** Bitplane DMA shuts sprites out from the slot before DDFSTRT. */
    private static int shutOut(int fetchStart) {
        return 0xFF << Math.min(8, Math.max(0, (fetchStart - 0x18 + 3) / 4)) & 0xFF;
    }

    private void loadColours(VSprite gel, int[] sprColors, int pair, SpriteList list) {
        if (!hasColours(pair, gel)) {
            for (int i = firstColour(gel, pair); i < 4 * pair + 4; i++) {
                int colour = sprColors[(gel.depth == 4 ? i : i % 4) - 1];
                move(list, Register.color(16 + i).offset(), colour & 0xFFF, gel);
            }
            colours[pair] = sprColors;
            fifteen[pair] = gel.depth == 4;
            coloursFrom[pair] = start;
        }
        coloursTo[pair] = Math.max(coloursTo[pair], stop);
    }

    private void move(SpriteList list, int register, int value, VSprite gel) {
        list.moves.add(MoveList.position(claimed[claims++], LOAD_COLUMN), register, value, gel);
    }
}
