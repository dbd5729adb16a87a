package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.Stateful;
import java.util.Optional;

/**
 * A built-in system that takes the place of a ROM. It boots from its own ROM image like any other, and enters Java by
 * running an opcode $Axxx there. To end the run, it throws a {@code MachineException}.
 */
public interface Firmware extends Stateful {
    /** Returns the image, of 256 or 512 KiB. */
    byte[] rom();

    /** Called once, before the first reset. */
    void attach(Board board);

    /** Runs a call. The CPU's PC is the word after the opcode; it goes on from wherever the PC is left. */
    void call(int opcode);

    /** Returns the version of the section that holds its state. */
    default int stateVersion() {
        return 1;
    }

    /** Names an address of the loaded program, as {@code name+offset}. */
    default Optional<String> symbolAt(int address) {
        return Optional.empty();
    }
}
