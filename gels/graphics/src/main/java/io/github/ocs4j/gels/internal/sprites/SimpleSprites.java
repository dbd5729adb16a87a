package io.github.ocs4j.gels.internal.sprites;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.display.Display;
import io.github.ocs4j.gels.internal.display.DisplayList;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.structure.Ports;
import org.jspecify.annotations.Nullable;

/** Keeps the channels that programs hold, and writes their control words. */
public final class SimpleSprites {
    private final ChipBus bus;
    private final ChipMemory memory;
    private final Display display;
    private final View standard = new View();
    private int held;

    public SimpleSprites(ChipBus bus, ChipMemory memory, Display display) {
        this.bus = bus;
        this.memory = memory;
        this.display = display;
    }

    static int pos(int column, int start) {
        return (start & 0xFF) << 8 | (column >> 1 & 0xFF);
    }

    static int ctl(int column, int start, int stop) {
        return (stop & 0xFF) << 8 | (start >> 8 & 1) << 2 | (stop >> 8 & 1) << 1 | (column & 1);
    }

    /** Returns POS and then CTL for a sprite in a ViewPort, or with none in the View. */
    public static int controlWords(View view, @Nullable ViewPort vp, SimpleSprite sprite, VideoStandard video) {
        // As on the Amiga, the sprite appears one pixel left of x.
        int column = (vp == null ? view.dxOffset : Ports.left(vp, view)) + sprite.x - 2;
        int start = (vp == null ? view.dyOffset : Ports.top(vp, view)) + sprite.y;
        int stop = Math.min(start + sprite.height, 511);
        // The fields would wrap, or DMA would miss the start and read the image as control words.
        boolean hidden = column < 0 || column > 511 || start < video.firstVisibleLine() || start >= stop;
        return hidden ? 0 : pos(column, start) << 16 | ctl(column, start, stop);
    }

    public int held() {
        return held;
    }

    public int get(SimpleSprite sprite, int pick) {
        int channel = Check.range("pick", pick, -1, 7) < 0 ? Integer.numberOfTrailingZeros(~held) : pick;
        if (channel > 7) {
            sprite.num = -1;
        }
        if (channel > 7 || (held >> channel & 1) != 0) {
            return -1;
        }
        held |= 1 << channel;
        sprite.num = channel;
        return channel;
    }

    public void free(int channel) {
        held &= ~(1 << Check.range("the channel", channel, 0, 7));
        display.pointSprite(channel, 0);
    }

    /** Shows a sprite's data at its position. */
    public void show(@Nullable ViewPort vp, SimpleSprite sprite, int data) {
        if (sprite.num < 0 || sprite.num > 7 || (held >> sprite.num & 1) == 0) {
            throw new GelException(sprite + " has no channel: call getSprite first");
        }
        Check.field(sprite, "height", sprite.height, 1, 511);
        memory.require(sprite, "posctldata", data, 4L * sprite.height + 8);
        int end = data + 4 + 4 * sprite.height;
        if ((memory.read(end) | memory.read(end + 2)) != 0 && memory.bytesAt(end) < 12) {
            throw new GelException(sprite + ": its data must end in two zero words after " + sprite.height + " rows");
        }
        sprite.posctldata = data;
        View loaded = display.loadedView();
        DisplayList made = vp == null ? null : PortLists.of(vp).dspIns;
        View view = made != null ? made.view : loaded != null ? loaded : standard;
        int control = controlWords(view, vp, sprite, bus.video());

        int attached = memory.read(data + 2) & SimpleSprite.SPRITE_ATTACHED;
        bus.tag(sprite);
        memory.write(data, control >>> 16);
        memory.write(data + 2, control | attached);
        display.pointSprite(sprite.num, data);
        bus.tag(null);
    }
}
