package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_REPLY_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_FLAGS;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_MSG_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_SIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_MESSAGE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_REPLYMSG;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_INTUITICKS;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_MOUSEMOVE;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_RAWKEY;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_IDCMP_FLAGS;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MESSAGE_KEY;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MOUSE_X;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MOUSE_Y;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_USER_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_WINDOW_PORT;

import io.github.ocs4j.machine.standin.devices.Input;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import java.util.ArrayList;
import java.util.List;

/** A window's ports and messages. The messages are chained from the window, and used again once replied to. */
final class Idcmp {
    private static final int IM_CLASS = 20;
    private static final int IM_CODE = 24;
    private static final int IM_QUALIFIER = 26;
    private static final int IM_IADDRESS = 28;
    private static final int IM_MOUSE_X = 32;
    private static final int IM_MOUSE_Y = 34;
    private static final int IM_SECONDS = 36;
    private static final int IM_WINDOW = 44;
    private static final int IM_SPECIAL_LINK = 48;

    /** IAddress points at a last long of zeros, where RAWKEY has the keys before, for dead keys. */
    private static final int IM_SIZE = 56;

    /** Behind the window's own port is the UserPort, if Intuition made it: a program may have put in another. */
    private static final int OWN_USER_PORT = MP_SIZE;

    private static final int PA_IGNORE = 2;
    private static final int MAX_MOUSE_MOVES = 5;
    private static final int MAX_MESSAGES = 256;

    private final Guest g;
    private final Exec exec;
    private final Input input;

    Idcmp(Exec exec, Input input) {
        g = exec.guest;
        this.exec = exec;
        this.input = input;
    }

    /** ModifyIDCMP. */
    void modify(int window, int flags) {
        int windowPort = g.get32(window + WD_WINDOW_PORT);
        g.set32(window + WD_IDCMP_FLAGS, flags);
        if (flags == 0 && windowPort != 0) {
            release(window, windowPort);
        } else if (flags != 0) {
            if (windowPort == 0) {
                windowPort = exec.signals.initPort(exec.heap.require(MP_SIZE + 4, Heap.PUBLIC), 0, 0);
                g.set8(windowPort + MP_FLAGS, PA_IGNORE);
                g.set32(window + WD_WINDOW_PORT, windowPort);
            }
            if (g.get32(window + WD_USER_PORT) == 0) {
                g.set32(window + WD_USER_PORT, exec.signals.createMsgPort());
                g.set32(windowPort + OWN_USER_PORT, g.get32(window + WD_USER_PORT));
            }
        }
    }

    boolean wants(int window, int kind) {
        return (g.get32(window + WD_IDCMP_FLAGS) & kind) != 0
                && g.get32(window + WD_USER_PORT) != 0
                && g.get32(window + WD_WINDOW_PORT) != 0;
    }

    void send(int window, int kind, int code) {
        send(window, kind, code, input.qualifier(), g.get16(window + WD_MOUSE_X), g.get16(window + WD_MOUSE_Y));
    }

    /** Sends a message if the window wants it, unless too many of its kind are unanswered: one tick is. */
    void send(int window, int kind, int code, int qualifier, int x, int y) {
        if (!wants(window, kind)) {
            return;
        }
        List<Integer> messages = messages(window);
        long unanswered = messages.stream()
                .filter(message -> g.get8(message + LN_TYPE) == NT_MESSAGE && g.get32(message + IM_CLASS) == kind)
                .count();
        if (unanswered >= (kind == IDCMP_INTUITICKS ? 1 : kind == IDCMP_MOUSEMOVE ? MAX_MOUSE_MOVES : MAX_MESSAGES)) {
            return;
        }
        int message = exec.lists.remHead(g.get32(window + WD_WINDOW_PORT) + MP_MSG_LIST);
        if (message == 0) {
            message = messages.size() < MAX_MESSAGES ? exec.heap.allocMem(IM_SIZE, Heap.CLEAR) : 0;
            if (message == 0) {
                return;
            }
            g.set32(message + IM_SPECIAL_LINK, g.get32(window + WD_MESSAGE_KEY));
            g.set32(window + WD_MESSAGE_KEY, message);
        }
        g.set32(message + MN_REPLY_PORT, g.get32(window + WD_WINDOW_PORT));
        g.set32(message + IM_CLASS, kind);
        g.set16(message + IM_CODE, code);
        g.set16(message + IM_QUALIFIER, qualifier);
        g.set32(message + IM_IADDRESS, kind == IDCMP_RAWKEY ? message + IM_SIZE - 4 : window);
        g.set16(message + IM_MOUSE_X, x);
        g.set16(message + IM_MOUSE_Y, y);
        g.putTime(message + IM_SECONDS);
        g.set32(message + IM_WINDOW, window);
        exec.signals.putMsg(g.get32(window + WD_USER_PORT), message, NT_MESSAGE);
    }

    /** A message that the program has taken and not answered stays, as it may still reply. */
    private void release(int window, int windowPort) {
        int userPort = g.get32(window + WD_USER_PORT);
        List<Integer> waiting = userPort == 0 ? List.of() : exec.lists.nodes(userPort + MP_MSG_LIST);
        for (int message : messages(window)) {
            g.set32(message + MN_REPLY_PORT, 0);
            if (waiting.contains(message)) {
                exec.lists.remove(message);
            }
            if (waiting.contains(message) || g.get8(message + LN_TYPE) == NT_REPLYMSG) {
                exec.heap.freeMem(message, IM_SIZE);
            }
        }
        if (userPort == g.get32(windowPort + OWN_USER_PORT)) {
            exec.signals.deleteMsgPort(userPort);
            g.set32(window + WD_USER_PORT, 0);
        }
        exec.heap.freeMem(windowPort, MP_SIZE + 4);
        g.set32(window + WD_WINDOW_PORT, 0);
        g.set32(window + WD_MESSAGE_KEY, 0);
    }

    private List<Integer> messages(int window) {
        List<Integer> messages = new ArrayList<>();
        int message = g.get32(window + WD_MESSAGE_KEY);
        for (; message != 0 && messages.size() < MAX_MESSAGES; message = g.get32(message + IM_SPECIAL_LINK)) {
            messages.add(message);
        }
        return messages;
    }
}
