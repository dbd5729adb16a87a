package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** What a double-buffered Bob keeps for the other bitmap. */
public final class DBufPacket {
    /** A second save buffer. Each DrawGList exchanges it with the Bob's {@code saveBuffer}. */
    public int bufBuffer;
    /** Set by the system: the Bob's {@code x} at the last DrawGList. */
    public int bufX;
    /** Set by the system: the Bob's {@code y} at the last DrawGList. */
    public int bufY;
    /** Set by the system: the Bob that is erased after this one in the other bitmap. */
    public @Nullable VSprite bufPath;

    /** Makes a packet with this second save buffer. */
    public DBufPacket(int bufBuffer) {
        this.bufBuffer = bufBuffer;
    }
}
