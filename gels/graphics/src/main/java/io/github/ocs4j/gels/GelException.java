package io.github.ocs4j.gels;

/** A mistake that would crash a real Amiga, or a lack of chip RAM. The message names the GEL and the cause. */
public final class GelException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** Makes an exception with this message. */
    public GelException(String message) {
        super(message);
    }
}
