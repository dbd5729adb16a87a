package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_ACTUAL;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_UNIT;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Ints;
import io.github.ocs4j.machine.standin.exec.Signals;
import java.util.Arrays;
import java.util.stream.IntStream;

/** gameport.device, for the joystick in the second port. The first is input.device's. */
final class GamePort implements Device, Stateful {
    private static final int GPD_READEVENT = 9;
    private static final int GPD_ASKCTYPE = 10;
    private static final int GPD_SETCTYPE = 11;
    private static final int GPD_ASKTRIGGER = 12;
    private static final int GPD_SETTRIGGER = 13;
    private static final int GPCT_MOUSE = 1;
    private static final int GPCT_RELJOYSTICK = 2;
    private static final int CIAA_PRA = 0xBFE001;

    /** The words of a GamePortTrigger. */
    private static final int KEYS = 0;

    private static final int TIMEOUT = 1;
    private static final int X_DELTA = 2;
    private static final int Y_DELTA = 3;
    private static final int GPTF_DOWNKEYS = 1;
    private static final int GPTF_UPKEYS = 2;

    private final Guest g;
    private final Signals signals;
    private final int[] trigger = new int[4];
    private final Ints reads = new Ints();
    private int type;

    /** What the last event told, and the frames since. */
    private int x;

    private int y;
    private boolean fire;
    private int frames;

    GamePort(Exec exec) {
        g = exec.guest;
        signals = exec.signals;
    }

    void reset() {
        Arrays.fill(trigger, 0);
        reads.clear();
        type = 0;
        x = 0;
        y = 0;
        fire = false;
        frames = 0;
    }

    @Override
    public int open(int unit, int request) {
        g.set32(request + IO_UNIT, unit);
        return unit == 0 || unit == 1 ? 0 : IOERR_OPENFAIL;
    }

    @Override
    public int begin(int request, int command) {
        int data = g.get32(request + IO_DATA);
        boolean joystick = g.get32(request + IO_UNIT) == 1;
        switch (command) {
            case GPD_READEVENT -> {
                abort(request);
                if (joystick) {
                    reads.add(request);
                }
                return PENDING;
            }
            case GPD_ASKCTYPE -> g.set8(data, joystick ? type : GPCT_MOUSE);
            case GPD_SETCTYPE -> type = joystick ? g.get8(data) : type;
            case GPD_ASKTRIGGER -> IntStream.range(0, trigger.length).forEach(i -> g.set16(data + 2 * i, trigger[i]));
            case GPD_SETTRIGGER -> Arrays.setAll(trigger, i -> joystick ? g.get16(data + 2 * i) : trigger[i]);
            default -> {
                return Device.standard(command, IOERR_NOCMD);
            }
        }
        return 0;
    }

    @Override
    public void abort(int request) {
        reads.remove(Integer.valueOf(request));
    }

    /**
     * Answers the oldest read if the trigger's conditions are met. A relative joystick reports as long as it is held.
     */
    void poll() {
        if (reads.isEmpty()) {
            return;
        }
        int bits = g.chips.read(Register.JOY1DAT);
        int newX = (bits >> 1 & 1) - (bits >> 9 & 1);
        int newY = ((bits ^ bits >> 1) & 1) - ((bits >> 8 ^ bits >> 9) & 1);
        boolean pressed = (g.readCia(CIAA_PRA) & 0x80) == 0;
        boolean clicked = pressed != fire && (trigger[KEYS] & (pressed ? GPTF_DOWNKEYS : GPTF_UPKEYS)) != 0;
        boolean moved = moves(x, newX, trigger[X_DELTA]) || moves(y, newY, trigger[Y_DELTA]);
        fire = pressed;
        frames++;
        if (clicked || moved || (trigger[TIMEOUT] != 0 && frames >= trigger[TIMEOUT])) {
            int code = clicked ? InputEvent.LBUTTON | (pressed ? 0 : InputEvent.UP) : InputEvent.NOBUTTON;
            int request = reads.remove(0);
            new InputEvent(InputEvent.RAWMOUSE, code, pressed ? 0x4000 : 0, newX, newY)
                    .write(g, g.get32(request + IO_DATA));
            // The time stamp's seconds count the frames since the last report.
            g.set32(g.get32(request + IO_DATA) + 14, frames);
            g.set32(request + IO_ACTUAL, InputEvent.SIZE);
            signals.replyMsg(request);
            x = newX;
            y = newY;
            frames = 0;
        }
    }

    private boolean moves(int before, int now, int delta) {
        return type == GPCT_RELJOYSTICK ? now != 0 && frames + 1 >= delta : now != before && delta <= 1;
    }

    @Override
    public void state(StateCodec codec) {
        codec.words(trigger);
        reads.state(codec);
        type = codec.u8(type);
        x = codec.range(x, -1, 1);
        y = codec.range(y, -1, 1);
        fire = codec.bool(fire);
        frames = codec.i32(frames);
    }
}
