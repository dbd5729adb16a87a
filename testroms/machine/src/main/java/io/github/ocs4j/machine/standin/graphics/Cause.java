package io.github.ocs4j.machine.standin.graphics;

import java.util.Optional;
import java.util.function.IntFunction;

/** What observers are told of a write: the call that made it, and the structure that it was for, if any. */
record Cause(String call, int caller, Kind kind, int address, IntFunction<Optional<String>> symbols) {
    /** A snapshot holds these by their ordinals. */
    enum Kind {
        NONE(""),
        VSPRITE("VSprite"),
        BOB("Bob"),
        SIMPLE_SPRITE("SimpleSprite");

        final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    Cause of(Kind newKind, int newAddress) {
        return new Cause(call, caller, newKind, newAddress, symbols);
    }

    @Override
    public String toString() {
        return call + " at " + place(caller)
                + (kind == Kind.NONE ? "" : ", for the " + kind.title + " at " + place(address));
    }

    private String place(int at) {
        return String.format("$%06X", at)
                + symbols.apply(at).map(symbol -> " (" + symbol + ")").orElse("");
    }
}
