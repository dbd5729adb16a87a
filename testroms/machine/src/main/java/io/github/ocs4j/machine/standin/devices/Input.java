package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_ACTUAL;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRI;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Ints;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.Scheduler;
import io.github.ocs4j.machine.standin.exec.Signals;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * input.device and keyboard.device. Keys and the mouse become events, which at each vertical blank go through the
 * program's handlers and then to Intuition.
 */
public final class Input implements Device, Stateful {
    private static final int IND_ADDHANDLER = 9;
    private static final int IND_REMHANDLER = 10;
    private static final int IND_WRITEEVENT = 11;
    private static final int IND_SETMTRIG = 16;
    private static final int KBD_READEVENT = 9;
    private static final int KBD_READMATRIX = 10;
    private static final int KBD_REMRESETHANDLER = 12;

    /** Shift, Caps Lock, Ctrl, Alt and the Amiga keys start here, in the order of their qualifier bits. */
    private static final int FIRST_QUALIFIER_KEY = 0x60;

    private static final int RIGHT_BUTTON = 0x2000;
    private static final int LEFT_BUTTON = 0x4000;
    private static final int RELATIVE_MOUSE = 0x8000;
    private static final int CIAA_PRA = 0xBFE001;
    private static final int FIELDS = 5;
    private static final int MAX_EVENTS = 256;

    /** While handlers run, the stack holds the number of the next and then their event. */
    private static final int EVENT_ROOM = 24;

    private final Guest g;
    private final Signals signals;
    private final Scheduler scheduler;
    private final byte[] matrix = new byte[16];

    /** Interrupt structures, by falling priority. */
    private final Ints handlers = new Ints();

    private final Ints keyReads = new Ints();

    /** The fields of the events that wait. */
    private final Ints events = new Ints();

    private BooleanSupplier intuitionListens = () -> false;
    private Consumer<InputEvent> intuition = event -> {};
    private int buttons;

    /** The mouse counters at the last look, or -1 while nothing listens. */
    private int counters = -1;

    Input(Exec exec) {
        g = exec.guest;
        signals = exec.signals;
        scheduler = exec.scheduler;
        exec.calls.function(Library.INPUT, -42, this::qualifier); // PeekQualifier
        exec.calls.function(Library.CONSOLE, -48, () -> convert(g.a(0), g.a(1), g.d(1))); // RawKeyConvert
        exec.calls.function(Library.KEYMAP, -42, () -> convert(g.a(0), g.a(1), g.d(1))); // MapRawKey
        exec.calls.routine(Routine.HANDLER_RETURNED, () -> passOn(g.d(0)));
    }

    public void reset() {
        Arrays.fill(matrix, (byte) 0);
        handlers.clear();
        keyReads.clear();
        events.clear();
        buttons = 0;
        counters = -1;
    }

    /** Sets the end of the chain. */
    public void connect(BooleanSupplier listens, Consumer<InputEvent> listener) {
        intuitionListens = listens;
        intuition = listener;
    }

    /** Returns the qualifier keys and mouse buttons that are down. */
    public int qualifier() {
        return (matrix[FIRST_QUALIFIER_KEY / 8] & 0xFF) | buttons;
    }

    @Override
    public int begin(int request, int command) {
        int data = g.get32(request + IO_DATA);
        switch (command) {
            case IND_ADDHANDLER -> {
                handlers.remove(Integer.valueOf(data));
                handlers.add(data);
                handlers.sort(Comparator.comparingInt(handler -> -(byte) g.get8(handler + LN_PRI)));
            }
            case IND_REMHANDLER -> handlers.remove(Integer.valueOf(data));
            case IND_WRITEEVENT -> post(InputEvent.read(g, data));
            default -> {
                // The rest set the repeat rate and the mouse's port.
                return command > IND_WRITEEVENT && command <= IND_SETMTRIG ? 0 : Device.standard(command, IOERR_NOCMD);
            }
        }
        return 0;
    }

    int keyboardCommand(int request, int command) {
        if (command == KBD_READEVENT) {
            abort(request);
            keyReads.add(request);
            return PENDING;
        } else if (command == KBD_READMATRIX) {
            int length = Math.max(0, Math.min(g.get32(request + IO_LENGTH), matrix.length));
            g.put(g.get32(request + IO_DATA), matrix, 0, length);
            g.set32(request + IO_ACTUAL, length);
        }
        return command > KBD_READEVENT && command <= KBD_REMRESETHANDLER ? 0 : Device.standard(command, IOERR_NOCMD);
    }

    @Override
    public void abort(int request) {
        keyReads.remove(Integer.valueOf(request));
    }

    /** Takes a raw key code, with {@link InputEvent#UP} for a release. */
    void key(int code) {
        int key = code & ~InputEvent.UP;
        int bit = 1 << key % 8;
        matrix[key / 8] = (byte) (key == code ? matrix[key / 8] | bit : matrix[key / 8] & ~bit);
        InputEvent event = new InputEvent(InputEvent.RAWKEY, code, qualifier(), 0, 0);
        if (keyReads.isEmpty()) {
            post(event);
        } else {
            int request = keyReads.remove(0);
            event.write(g, g.get32(request + IO_DATA));
            g.set32(request + IO_ACTUAL, InputEvent.SIZE);
            signals.replyMsg(request);
        }
    }

    /** Ends the vertical blank's server, at once or after the handlers. */
    void verticalBlank() {
        if (isHeard()) {
            pollMouse();
        } else {
            counters = -1;
        }
        deliver();
    }

    /** The real handlers run in a task, so Forbid holds all events back. */
    private boolean isHeard() {
        return (!handlers.isEmpty() || intuitionListens.getAsBoolean()) && scheduler.letsSystemRun();
    }

    private void pollMouse() {
        int now = g.chips.read(Register.JOY0DAT);
        int before = counters < 0 ? now : counters;
        counters = now;
        if (now != before) {
            postMouse(InputEvent.NOBUTTON, (byte) (now - before), (byte) ((now >> 8) - (before >> 8)));
        }
        button(LEFT_BUTTON, InputEvent.LBUTTON, (g.readCia(CIAA_PRA) & 0x40) == 0);
        button(RIGHT_BUTTON, InputEvent.RBUTTON, (g.chips.read(Register.POTGOR) & 0x400) == 0);
    }

    private void button(int bit, int code, boolean down) {
        if (down != ((buttons & bit) != 0)) {
            buttons ^= bit;
            postMouse(down ? code : code | InputEvent.UP, 0, 0);
        }
    }

    private void postMouse(int code, int x, int y) {
        post(new InputEvent(InputEvent.RAWMOUSE, code, qualifier() | RELATIVE_MOUSE, x, y));
    }

    private void post(InputEvent event) {
        if (isHeard() && events.size() < FIELDS * MAX_EVENTS) {
            events.addAll(List.of(event.kind(), event.code(), event.qualifier(), event.x(), event.y()));
        }
    }

    private void deliver() {
        while (events.size() >= FIELDS) {
            List<Integer> fields = events.subList(0, FIELDS);
            InputEvent event =
                    new InputEvent(fields.get(0), fields.get(1), fields.get(2), fields.get(3), fields.get(4));
            fields.clear();
            if (!handlers.isEmpty()) {
                g.cpu.setA(7, g.a(7) - EVENT_ROOM);
                event.write(g, g.a(7));
                g.push(0);
                passOn(g.a(7) + 4);
                return;
            }
            intuition.accept(event);
        }
        g.result(0);
    }

    /** Gives what is left of an event to the next handler, or to Intuition. */
    private void passOn(int event) {
        int next = g.pop();
        if (event != 0 && next >= 0 && next < handlers.size()) {
            g.push(next + 1);
            g.cpu.setA(0, event);
            g.cpu.setA(1, g.get32(handlers.get(next) + IS_DATA));
            g.call(g.get32(handlers.get(next) + IS_CODE), Routine.HANDLER_RETURNED);
            return;
        }
        if (event != 0) {
            intuition.accept(InputEvent.read(g, event));
        }
        g.cpu.setA(7, g.a(7) + EVENT_ROOM);
        deliver();
    }

    private int convert(int address, int buffer, int size) {
        InputEvent event = InputEvent.read(g, address);
        String text = event.kind() == InputEvent.RAWKEY ? Keymap.text(event.code(), event.qualifier()) : "";
        if (text.length() > size) {
            return -1;
        }
        g.put(buffer, text.getBytes(StandardCharsets.ISO_8859_1));
        return text.length();
    }

    @Override
    public void state(StateCodec codec) {
        codec.bytes(matrix);
        handlers.state(codec);
        keyReads.state(codec);
        events.state(codec);
        buttons = codec.u16(buttons);
        counters = codec.i32(counters);
    }
}
