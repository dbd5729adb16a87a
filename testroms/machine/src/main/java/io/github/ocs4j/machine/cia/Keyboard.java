package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The keyboard's controller, as in appendix G of the Hardware Reference Manual. It clocks each key into a CIA's serial
 * port, and waits for the Amiga to pull the data line low. If that takes 143 ms, it sends single ones until it is
 * answered, then the code for lost sync, and then the key again. The CIA runs it.
 */
public final class Keyboard implements Stateful {
    private static final int CAPS_LOCK = 0x62;
    private static final int CTRL = 0x63;
    private static final int LEFT_AMIGA = 0x66;
    private static final int RIGHT_AMIGA = 0x67;
    private static final int RELEASED = 0x80;
    private static final int LOST_SYNC_CODE = 0xF9;

    /** 60 microseconds, in E clocks. */
    private static final int BIT_TICKS = 43;

    /** 143 milliseconds. */
    private static final int TIMEOUT_TICKS = 101_400;

    private static final int VERSION_1_HELD = 3;

    private enum Message {
        NONE,
        KEY,
        SYNC_BIT,
        LOST_SYNC
    }

    private final Cia cia;

    /** Far longer than the real ten codes, so that a script can type a whole text at once. */
    private final byte[] queue = new byte[4096];

    private int head;
    private int queued;
    private int resetKeys;
    private boolean capsLock;

    /** What is being sent or, with no bits left, awaits its handshake. A key stays in the queue until then. */
    private Message message = Message.NONE;

    private int bitsLeft;
    private boolean held;
    private long eventAt = Cia.NEVER;

    /** Plugs a keyboard into a CIA, which on an Amiga is CIA-A. Save its state beside the CIA's. */
    public Keyboard(Cia cia) {
        this.cia = cia;
        cia.plugIn(this);
    }

    /**
     * Presses or releases the key with a raw code, $00 to $7F. Caps Lock sends "down" as a press lights it, "up" as the
     * next press puts it out, and nothing when it is released.
     *
     * @return whether this completes Ctrl-Amiga-Amiga, upon which the host must reset the machine
     */
    public boolean key(long tick, int code, boolean down) {
        if (code < 0 || code >= RELEASED) {
            throw new IllegalArgumentException("code must be a raw key code from 0 to 127, not " + code);
        }
        cia.runTo(tick);
        int resetKey = code == CTRL ? 1 : code == LEFT_AMIGA ? 2 : code == RIGHT_AMIGA ? 4 : 0;
        resetKeys = down ? resetKeys | resetKey : resetKeys & ~resetKey;
        if (resetKeys == 7) {
            resetKeys = queued = 0;
            capsLock = false;
            send(Message.NONE, tick);
            return true;
        }
        if (code != CAPS_LOCK) {
            add(code, down, tick);
        } else if (down) {
            capsLock = !capsLock;
            add(code, capsLock, tick);
        }
        return false;
    }

    /** Tells whether the Caps Lock key is lit. */
    public boolean isCapsLockOn() {
        return capsLock;
    }

    private void add(int code, boolean down, long tick) {
        if (queued < queue.length) {
            queue[(head + queued++) % queue.length] = (byte) (down ? code : code | RELEASED);
        }
        if (message == Message.NONE) {
            send(Message.KEY, tick);
        }
    }

    private void send(Message next, long tick) {
        message = next == Message.KEY && queued == 0 ? Message.NONE : next;
        bitsLeft = message == Message.SYNC_BIT ? 1 : 8;
        eventAt = message == Message.NONE || held ? Cia.NEVER : tick + BIT_TICKS;
    }

    /** A handshake pulls the data line low and lets it go again. Nothing is sent meanwhile. */
    void setDataLineHeld(boolean low, long tick) {
        if (low == held) {
            return;
        }
        held = low;
        if (low) {
            eventAt = Cia.NEVER;
        } else if (bitsLeft > 0) {
            send(message, tick);
        } else {
            if (message == Message.KEY) {
                head = (head + 1) % queue.length;
                queued--;
            }
            send(message == Message.SYNC_BIT ? Message.LOST_SYNC : Message.KEY, tick);
        }
    }

    long nextEvent() {
        return eventAt;
    }

    void runEvent(long tick) {
        if (bitsLeft == 0) {
            send(Message.SYNC_BIT, tick);
            return;
        }
        int code = switch (message) {
            case KEY -> queue[head] & 0xFF;
            case LOST_SYNC -> LOST_SYNC_CODE;
            case SYNC_BIT, NONE -> 0xFF;
        };
        // The up/down bit goes last, and the line is active low.
        bitsLeft--;
        cia.clockIn(((code << 1 | code >> 7) >> bitsLeft & 1) == 0);
        eventAt = tick + (bitsLeft > 0 ? BIT_TICKS : TIMEOUT_TICKS);
    }

    @Override
    public void state(StateCodec codec) {
        codec.begin("KEYS", 2);
        codec.bytes(queue);
        head = codec.range(head, 0, queue.length - 1);
        queued = codec.range(queued, 0, queue.length);
        resetKeys = codec.u8(resetKeys);
        if (codec.version() < 2) {
            // A key left the queue as it was sent, so what is still there can go out afresh.
            held = codec.range(0, 0, VERSION_1_HELD) == VERSION_1_HELD;
            capsLock = false;
            send(Message.KEY, Math.min(codec.i64(0), Cia.NEVER - BIT_TICKS));
        } else {
            capsLock = codec.bool(capsLock);
            message = codec.choice(message);
            bitsLeft = codec.range(bitsLeft, 0, 8);
            held = codec.bool(held);
            eventAt = codec.i64(eventAt);
            codec.require(message != Message.KEY || queued > 0, "it sends a key that it does not have");
        }
        codec.end();
    }
}
