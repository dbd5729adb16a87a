package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.Arrays;

/** The rules on what a sprite's DMA takes for control words. */
final class SpriteRules implements Watcher {
    private static final int CHANNELS = 8;
    private static final int POINTER_BYTES = 4;
    private static final int REGISTER_BYTES = 8;
    private static final int POS = 0;
    private static final int CTL = 2;
    /** A transition may be wrong for a few frames. */
    private static final int FRAMES_REPORTED = 6;

    private static final class Channel {
        final Register pointer;
        /** Where this frame's list starts, and who sent the channel there. */
        int start = BusEvent.NONE;

        Site owner = Site.SYSTEM;
        boolean isRedirected;
        int pos;
        int ctl;
        int lastVstart;
        /** Where POS and CTL came from, unless they start or end the list. */
        int controlAt = BusEvent.NONE;

        boolean isSound;
        boolean isAstray;
        int framesAstray;
        int framesAtNull;

        Channel(Register pointer) {
            this.pointer = pointer;
        }

        int vstart() {
            return pos >> 8 | (ctl & 4) << 6;
        }

        int vstop() {
            return ctl >> 8 | (ctl & 2) << 7;
        }

        String name() {
            return pointer.name().substring(0, "SPR0PT".length());
        }
    }

    private final Scene scene;
    private final Channel[] channels = new Channel[CHANNELS];
    private boolean showsPlanes;

    SpriteRules(Scene scene) {
        this.scene = scene;
        Arrays.setAll(channels, i -> new Channel(Register.sprPt(i)));
    }

    @Override
    public void onRegisterWrite(int register, int value, Site actor) {
        int channel = Math.floorDiv(register - Register.SPR0PTH.offset(), POINTER_BYTES);
        if (channel >= 0 && channel < CHANNELS) {
            channels[channel].isRedirected = true;
        }
    }

    @Override
    public void onDma(BusEvent event) {
        showsPlanes |= event.register() == Register.BPL1DAT.offset();
        int offset = event.register() - Register.SPR0POS.offset();
        if (event.owner() != SlotOwner.SPRITE || event.address() == BusEvent.NONE || offset < 0) {
            return;
        }
        Channel channel = channels[offset / REGISTER_BYTES % CHANNELS];
        switch (offset % REGISTER_BYTES) {
            case POS -> onPos(channel, event);
            case CTL -> onCtl(channel, event);
            default -> onData(channel, event);
        }
    }

    private void onPos(Channel channel, BusEvent event) {
        channel.lastVstart = channel.vstart();
        channel.pos = event.value();
        if (!channel.isRedirected) {
            return;
        }
        channel.isRedirected = false;
        channel.start = event.address();
        channel.owner = scene.writer(channel.pointer.low()).valueSource();
        if (channel.start == 0 && channel.framesAtNull + 1 >= FRAMES_REPORTED && !scene.ownsMemory()) {
            // Whoever forgets one unused sprite usually forgets them all.
            scene.findings.add(
                    Rule.NULL_SPRITE_POINTER,
                    Register.SPR0PTH,
                    channel.owner,
                    () -> "sprite DMA is on, and " + channel.name() + " is 0");
        }
    }

    private void onCtl(Channel channel, BusEvent event) {
        int at = event.address() - 2;
        channel.ctl = event.value();
        if (channel.start == BusEvent.NONE || channel.isAstray) {
            return;
        }
        // Sprites that move together may lie end to end, since the next one's first line has always passed.
        boolean ends = (channel.pos | channel.ctl) == 0 || channel.vstart() == channel.lastVstart;
        channel.controlAt = at == channel.start || ends ? BusEvent.NONE : at;
        channel.isSound = channel.vstart() > event.line() && channel.vstop() > channel.vstart();
        if (channel.controlAt != BusEvent.NONE && (startsAList(at) || (!channel.isSound && startsOtherData(at)))) {
            stray(channel);
        }
    }

    private void onData(Channel channel, BusEvent event) {
        // It has started, and will not stop before the frame does.
        if (channel.controlAt != BusEvent.NONE && !channel.isSound && !channel.isAstray && event.value() != 0) {
            stray(channel);
        }
    }

    private boolean startsAList(int address) {
        return Arrays.stream(channels).anyMatch(channel -> channel.start == address);
    }

    /** The parts of a reused sprite may have labels of their own, so only unsound words are judged by this. */
    private boolean startsOtherData(int address) {
        Symbols symbols = scene.symbols();
        Symbols.Extent extent = symbols == null ? null : symbols.extentAt(address);
        return extent != null && extent.span().start() == address;
    }

    private void stray(Channel channel) {
        channel.isAstray = true;
        if (channel.framesAstray + 1 >= FRAMES_REPORTED && showsPlanes && !scene.copperIsLost) {
            scene.findings.add(
                    Rule.SPRITE_RUNAWAY,
                    channel.owner,
                    () -> "the sprite at " + scene.spell(channel.start) + " has no end, and " + channel.name()
                            + " ran on to " + Text.word(channel.pos) + "," + Text.word(channel.ctl) + " at "
                            + scene.spell(channel.controlAt));
        }
    }

    @Override
    public void onFrame() {
        for (Channel channel : channels) {
            channel.framesAstray = channel.isAstray ? channel.framesAstray + 1 : 0;
            channel.framesAtNull = channel.start == 0 && showsPlanes ? channel.framesAtNull + 1 : 0;
            channel.start = BusEvent.NONE;
            channel.controlAt = BusEvent.NONE;
            channel.isAstray = false;
        }
        showsPlanes = false;
    }
}
