package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_ACTI_VIEW;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_SPRITE_RESERVED;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DX_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_MODES;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_DY_OFFSET;

import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.sprites.SimpleSprites;
import io.github.ocs4j.gels.internal.structure.Ports;
import io.github.ocs4j.machine.standin.exec.Guest;

/** Simple sprites. */
public final class SpriteCalls {
    private static final int SS_POSCTLDATA = 0;
    private static final int SS_HEIGHT = 4;
    private static final int SS_X = 6;
    private static final int SS_Y = 8;
    private static final int SS_NUM = 10;
    private static final int CHANNELS = 8;

    private final Guest g;
    private final Port port;
    private final ViewPorts viewPorts;
    private final SystemDisplay display;

    SpriteCalls(Port port, ViewPorts viewPorts, SystemDisplay display) {
        g = port.g;
        this.port = port;
        this.viewPorts = viewPorts;
        this.display = display;
        port.defineFunction(
                GRAPHICS, -408, "GetSprite", () -> get(port.require(g.a(0), "the SimpleSprite"), g.word(0)));
        port.define(GRAPHICS, -414, "FreeSprite", () -> free(g.word(0)));
        port.define(GRAPHICS, -420, "ChangeSprite", () -> {
            g.set32(sprite() + SS_POSCTLDATA, g.a(2));
            show(g.a(0), sprite());
        });
        port.define(GRAPHICS, -426, "MoveSprite", () -> {
            g.set16(sprite() + SS_X, g.d(0));
            g.set16(sprite() + SS_Y, g.d(1));
            show(g.a(0), sprite());
        });
    }

    /** Writes a sprite's control words for a place in a View, in lores pixels and lines, and shows it. */
    public void place(int channel, int data, SimpleSprite sprite, View view) {
        port.memory().require(sprite, "posctldata", data, 4);
        int control = SimpleSprites.controlWords(view, null, sprite, port.bus.video());
        port.bus.writeWord(data, control >>> 16);
        port.bus.writeWord(data + 2, control | (g.get16(data + 2) & SimpleSprite.SPRITE_ATTACHED));
        display.pointSprite(channel, data);
    }

    /** Takes channel 0 for the mouse pointer. */
    void reservePointer() {
        g.set8(port.base() + GB_SPRITE_RESERVED, held() | 1);
    }

    boolean isHeld(int channel) {
        return (held() >> channel & 1) != 0;
    }

    private int get(int sprite, int pick) {
        int channel = pick < 0 ? Integer.numberOfTrailingZeros(~held()) : pick;
        if (channel >= CHANNELS || isHeld(channel)) {
            g.set16(sprite + SS_NUM, -1);
            return -1;
        }
        g.set8(port.base() + GB_SPRITE_RESERVED, held() | 1 << channel);
        g.set16(sprite + SS_NUM, channel);
        return channel;
    }

    /** Clean-up code frees the -1 of a GetSprite that failed. */
    private void free(int channel) {
        if (channel >= 0 && channel < CHANNELS) {
            g.set8(port.base() + GB_SPRITE_RESERVED, held() & ~(1 << channel));
            display.pointSprite(channel, 0);
        }
    }

    /**
     * In a ViewPort, a position counts that ViewPort's pixels. A sprite with no channel or no data yet is not shown.
     */
    private void show(int viewPort, int at) {
        int channel = g.signed(at + SS_NUM);
        int data = port.pointer(at + SS_POSCTLDATA);
        if (channel < 0 || channel >= CHANNELS || data == 0) {
            return;
        }
        int loaded = g.get32(port.base() + GB_ACTI_VIEW);
        View view = viewPort != 0 && viewPorts.isMade(viewPort)
                ? viewPorts.origin(viewPort)
                : loaded != 0 && g.get32(loaded + V_DY_OFFSET) != 0 ? viewPorts.view(loaded) : new View();
        ViewPort vp = new ViewPort();
        if (viewPort != 0) {
            vp.modes = g.get16(viewPort + VP_MODES);
            vp.dxOffset = g.signed(viewPort + VP_DX_OFFSET);
            vp.dyOffset = g.signed(viewPort + VP_DY_OFFSET);
        }
        SimpleSprite sprite = new SimpleSprite();
        sprite.num = channel;
        sprite.height = g.get16(at + SS_HEIGHT);
        sprite.x = Math.floorDiv(vp.dxOffset + g.signed(at + SS_X), Ports.scaleX(vp));
        sprite.y = Math.floorDiv(vp.dyOffset + g.signed(at + SS_Y), Ports.scaleY(vp));
        port.bus.name(sprite, Cause.Kind.SIMPLE_SPRITE, at);
        port.bus.tag(sprite);
        place(channel, data, sprite, view);
    }

    private int held() {
        return g.get8(port.base() + GB_SPRITE_RESERVED);
    }

    private int sprite() {
        return port.require(g.a(1), "the SimpleSprite");
    }
}
