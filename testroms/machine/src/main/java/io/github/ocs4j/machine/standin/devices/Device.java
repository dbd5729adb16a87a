package io.github.ocs4j.machine.standin.devices;

/** The commands of one device. {@link Devices} does what all have in common. */
public interface Device {
    int CMD_RESET = 1;
    int CMD_READ = 2;
    int CMD_WRITE = 3;
    int CMD_UPDATE = 4;
    int CMD_STOP = 6;
    int CMD_START = 7;
    int CMD_FLUSH = 8;

    int IOERR_OPENFAIL = -1;
    int IOERR_ABORTED = -2;
    int IOERR_NOCMD = -3;
    int IOERR_BADLENGTH = -4;

    /** What {@link #begin} returns, in place of an error, if the device will reply later. */
    int PENDING = 0x100;

    /** What {@link #begin} returns for a command that the real device has and this one lacks. */
    int UNSUPPORTED = 0x101;

    /** Opens a unit for a request, and returns the error. */
    default int open(int unit, int request) {
        return 0;
    }

    default void close(int request) {}

    /** Starts a command, and returns its error. */
    int begin(int request, int command);

    /** Forgets a pending request. */
    default void abort(int request) {}

    /** Answers the standard commands for a device that has no queue to stop, clear or flush. */
    static int standard(int command, int otherwise) {
        return command == CMD_RESET || (command >= CMD_UPDATE && command <= CMD_FLUSH) ? 0 : otherwise;
    }
}
