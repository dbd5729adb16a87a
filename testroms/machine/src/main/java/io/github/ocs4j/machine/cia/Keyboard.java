package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The keyboard's controller, which sends each key to CIA-A's serial port and waits for the handshake. */
public final class Keyboard implements Stateful {
    private static final int CTRL = 0x63;
    private static final int LEFT_AMIGA = 0x66;
    private static final int RIGHT_AMIGA = 0x67;
    private static final int RELEASED = 0x80;

    /** Eight bits of 60 microseconds, in E clocks. */
    private static final int BYTE_TICKS = 340;

    /** The controller gives up on a handshake after 143 ms. */
    private static final int TIMEOUT_TICKS = 101_400;

    private enum Phase {
        IDLE,
        SENDING,
        AWAITING_HANDSHAKE,
        HELD
    }

    private final Cia cia;

    /** Far longer than the real ten codes, so that a script can type a whole text at once. */
    private final byte[] queue = new byte[4096];

    private int head;
    private int queued;
    private int resetKeys;
    private Phase phase = Phase.IDLE;
    private long eventAt = Cia.NEVER;

    public Keyboard(Cia cia) {
        this.cia = cia;
    }

    /** Queues a raw key code, and tells whether it completes Ctrl-Amiga-Amiga. */
    public boolean key(long tick, int code, boolean down) {
        int resetKey = code == CTRL ? 1 : code == LEFT_AMIGA ? 2 : code == RIGHT_AMIGA ? 4 : 0;
        resetKeys = down ? resetKeys | resetKey : resetKeys & ~resetKey;
        if (resetKeys == 7) {
            resetKeys = 0;
            queued = 0;
            sendNext(tick);
            return true;
        }
        if (queued < queue.length) {
            queue[(head + queued++) % queue.length] = (byte) (down ? code : code | RELEASED);
        }
        if (phase == Phase.IDLE) {
            sendNext(tick);
        }
        return false;
    }

    private void sendNext(long tick) {
        phase = queued > 0 ? Phase.SENDING : Phase.IDLE;
        eventAt = queued > 0 ? tick + BYTE_TICKS : Cia.NEVER;
    }

    /** Looks at the data line after a write to CIA-A. A handshake pulls it low and lets it go again. */
    public void watchDataLine(long tick) {
        if (cia.serialIsOutput()) {
            phase = Phase.HELD;
            eventAt = Cia.NEVER;
        } else if (phase == Phase.HELD) {
            sendNext(tick);
        }
    }

    public long nextEvent() {
        return eventAt;
    }

    public void runEvent(long tick) {
        if (eventAt > tick) {
            return;
        }
        if (phase != Phase.SENDING || queued == 0) {
            sendNext(tick);
            return;
        }
        int code = queue[head] & 0xFF;
        head = (head + 1) % queue.length;
        queued--;
        // The up/down bit goes last, and the line is active low.
        cia.receive(tick, ~(code << 1 | code >> 7));
        phase = Phase.AWAITING_HANDSHAKE;
        eventAt = tick + TIMEOUT_TICKS;
    }

    @Override
    public void state(StateCodec codec) {
        codec.bytes(queue);
        head = codec.range(head, 0, queue.length - 1);
        queued = codec.range(queued, 0, queue.length);
        resetKeys = codec.u8(resetKeys);
        phase = codec.choice(phase);
        eventAt = codec.i64(eventAt);
    }
}
