package io.github.ocs4j.machine.standin.exec;

import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which Java code stands behind each library offset and ROM routine. A call keeps every register it does not set. */
public final class Calls {
    private static final Logger LOG = LoggerFactory.getLogger(Calls.class);

    private final Guest guest;
    private final @Nullable Runnable[][] vectors = new Runnable[Library.values().length][];
    private final @Nullable Runnable[] routines = new Runnable[Routine.values().length];

    Calls(Guest guest) {
        this.guest = guest;
        for (Library library : Library.values()) {
            vectors[library.ordinal()] = new Runnable[library.vectors + 1];
        }
    }

    /** Defines a call that has no result, by its negative offset. */
    public void procedure(Library library, int offset, Runnable body) {
        vectors[library.ordinal()][-offset / Library.VECTOR] = body;
    }

    /** Defines a call that returns a value in d0. */
    public void function(Library library, int offset, IntSupplier body) {
        procedure(library, offset, () -> {
            int result = body.getAsInt();
            guest.result(result);
            // BCPL returns in d1, so AmigaDOS 1.3 leaves a handle there, and programs pass it straight on.
            if (library == Library.DOS) {
                guest.cpu.setD(1, result);
            }
        });
    }

    /** Defines calls that have nothing to do on a 68000 with no Workbench, and their result. */
    public void constant(Library library, int result, int... offsets) {
        for (int offset : offsets) {
            function(library, offset, () -> result);
        }
    }

    /** Defines calls that have nothing to do, and no result. */
    public void ignored(Library library, int... offsets) {
        for (int offset : offsets) {
            procedure(library, offset, () -> {});
        }
    }

    public void routine(Routine routine, Runnable body) {
        routines[routine.ordinal()] = body;
    }

    /** Runs the routine with an ordinal, and tells whether there is one. */
    public boolean runRoutine(int ordinal) {
        Runnable body = ordinal < routines.length ? routines[ordinal] : null;
        if (body != null) {
            body.run();
        }
        return body != null;
    }

    /** Runs the call whose stub is at an address, and tells whether that is a stub. */
    public boolean runStub(int address) {
        int ordinal = SystemRom.libraryOf(address);
        int offset = SystemRom.offsetOf(address);
        if (ordinal < 0 || ordinal >= vectors.length || offset / Library.VECTOR >= vectors[ordinal].length) {
            return false;
        }
        Runnable body = vectors[ordinal][offset / Library.VECTOR];
        if (body == null) {
            throw guest.unsupported(
                    String.format("%s offset -%d (-$%X)", Library.values()[ordinal].title, offset, offset));
        }
        // A call that waits is repeated, and is logged once.
        if (LOG.isDebugEnabled() && (guest.cpu.previousInstructionAddress() & Guest.ADDRESS_BITS) != address) {
            LOG.debug(
                    "frame {}: {} offset -{} from ${}",
                    guest.chips.frameCount(),
                    Library.values()[ordinal].title,
                    offset,
                    Integer.toHexString(guest.caller()));
        }
        body.run();
        return true;
    }
}
