package io.github.ocs4j.machine.standin.dos;

import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Signals;
import io.github.ocs4j.machine.standin.exec.SystemRom;

/** PutMsg, with the file handler behind it: packers that unpack while they load send it their reads as packets. */
final class Packets {
    private static final int DP_PORT = 4;
    private static final int DP_TYPE = 8;
    private static final int DP_RES1 = 12;
    private static final int DP_RES2 = 16;
    private static final int DP_ARG1 = 20;
    private static final int DP_ARG2 = 24;
    private static final int DP_ARG3 = 28;

    private static final int ACTION_FLUSH = 27;
    private static final int ACTION_READ = 'R';
    private static final int ACTION_END = 1007;
    private static final int ACTION_SEEK = 1008;

    private final Guest g;
    private final Signals signals;
    private final FileCalls files;

    Packets(Guest guest, Signals signals, FileCalls files) {
        g = guest;
        this.signals = signals;
        this.files = files;
    }

    /** Sends a message. The handler answers a packet at once, to the port that the packet names. */
    void putMsg(int port, int message) {
        if (port != SystemRom.FILE_HANDLER) {
            signals.putMsg(port, message, Layout.NT_MESSAGE);
            return;
        }
        int packet = g.get32(message + Layout.LN_NAME);
        int type = g.get32(packet + DP_TYPE);
        int file = g.get32(packet + DP_ARG1);
        int result = switch (type) {
            case ACTION_READ -> files.read(file, g.get32(packet + DP_ARG2), g.get32(packet + DP_ARG3));
            case ACTION_SEEK -> files.seek(file, g.get32(packet + DP_ARG2), g.get32(packet + DP_ARG3));
            case ACTION_FLUSH, ACTION_END -> -1;
            default -> throw g.unsupported("dos.library packet " + type);
        };
        int sender = g.get32(packet + DP_PORT);
        g.set32(packet + DP_RES1, result);
        g.set32(packet + DP_RES2, type == ACTION_SEEK ? g.get32(g.task() + Layout.PR_RESULT2) : 0);
        g.set32(packet + DP_PORT, port);
        signals.putMsg(sender, message, Layout.NT_MESSAGE);
    }
}
