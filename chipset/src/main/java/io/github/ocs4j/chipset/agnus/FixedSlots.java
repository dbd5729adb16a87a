package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;

/**
 * The odd slots at the start of a line, each of which belongs to one channel, and who asks for them in this line.
 *
 * <pre>
 * $01 $03 $05   $07 $09 $0B   $0D $0F $11 $13   $15 $17   $19 $1B  ...  $31 $33     last
 * refresh       disk          audio 0 to 3      sprite 0  sprite 1      sprite 7    refresh and Denise's strobe
 * </pre>
 */
public final class FixedSlots {
    public static final long REFRESH_SLOTS = 0b101010;
    public static final long AUDIO_SLOTS = 0b1010101L << 0x0D;
    public static final int FIRST_SPRITE_SLOT = 0x15;
    public static final int END_OF_SPRITE_SLOTS = 0x35;

    private static final int FIRST_DISK_SLOT = 0x07;
    static final int FIRST_AUDIO_SLOT = 0x0D;

    // Paula's requests, as it sends them on the DMAL line.
    private static final int DISK_REQUESTS = 0x007;
    private static final int DISK_WRITES = 0x008;
    private static final int AUDIO_REQUEST = 0x010;
    private static final int AUDIO_RESTART = 0x100;

    private final BeamCounters beam;
    private final SpriteLines spriteLines;
    private int paulaRequests;
    private boolean spritesEnabled;

    /** The sprites that want data words in bits 0 to 7, and control words in bits 8 to 15. */
    private int spriteRequests;

    public FixedSlots(BeamCounters beam, SpriteLines spriteLines) {
        this.beam = beam;
        this.spriteLines = spriteLines;
    }

    public void setPaulaRequests(int requests) {
        paulaRequests = requests;
    }

    public void enableSprites(boolean enabled) {
        if (enabled != spritesEnabled) {
            spritesEnabled = enabled;
            askSprites();
        }
    }

    public boolean areSpritesEnabled() {
        return spritesEnabled;
    }

    /** Call this when the line has changed. */
    public void askSprites() {
        spriteRequests = spritesEnabled ? spriteLines.requests() : 0;
    }

    /** Call this when a sprite's vertical position has changed. It cannot begin with its second slot (WinUAE). */
    public void askWaitingSprites() {
        int sinceFirst = beam.slot - FIRST_SPRITE_SLOT - 1;
        int between = sinceFirst >= 0 && sinceFirst < 32 && (sinceFirst & 2) == 0 ? 0x101 << (sinceFirst >> 2) : 0;
        int before = spriteRequests;
        askSprites();
        spriteRequests &= before | ~between;
    }

    /** Returns the register that a slot's owner wants to move, {@link Offsets#NOOP} for refresh, or none. */
    public int registerAt(int slot) {
        if (slot >= END_OF_SPRITE_SLOTS || (slot & 1) == 0) {
            return slot == beam.lineLength - 1 ? Offsets.STRHOR : Offsets.NONE;
        }
        if (slot >= FIRST_SPRITE_SLOT) {
            int sprite = (slot - FIRST_SPRITE_SLOT) >> 2;
            int first = (spriteRequests >> sprite & 1) == 0 ? Offsets.SPR0POS : Offsets.SPR0DATA;
            return (spriteRequests & 0x101 << sprite) == 0 ? Offsets.NONE : first + 8 * sprite + (slot & 2);
        }
        if (slot < FIRST_DISK_SLOT) {
            return Offsets.NOOP;
        }
        if ((paulaRequests & requestFor(slot)) == 0) {
            return Offsets.NONE;
        }
        if (slot >= FIRST_AUDIO_SLOT) {
            return Offsets.AUD0DAT + 8 * (slot - FIRST_AUDIO_SLOT);
        }
        return (paulaRequests & DISK_WRITES) == 0 ? Offsets.DSKDATR : Offsets.DSKDAT;
    }

    private static int requestFor(int slot) {
        return slot < FIRST_AUDIO_SLOT
                ? 1 << ((slot - FIRST_DISK_SLOT) >> 1)
                : AUDIO_REQUEST << ((slot - FIRST_AUDIO_SLOT) >> 1);
    }

    boolean restartsAudio(int channel) {
        return (paulaRequests & AUDIO_RESTART << channel) != 0;
    }

    /** Forgets Paula's request for a slot that has come. */
    void servedDisk(int slot) {
        paulaRequests &= ~requestFor(slot);
    }

    void servedAudio(int channel) {
        paulaRequests &= ~((AUDIO_REQUEST | AUDIO_RESTART) << channel);
    }

    /** Returns a bit for each disk or audio slot that is still asked for. */
    public long paulaSlots() {
        int slots = (paulaRequests & DISK_REQUESTS) | wantingAudio() << 3;
        // Each bit moves to twice its place.
        slots = (slots | slots << 4) & 0x0F0F;
        slots = (slots | slots << 2) & 0x3333;
        return (long) ((slots | slots << 1) & 0x5555) << FIRST_DISK_SLOT;
    }

    /** Returns a bit for each audio channel whose slot is still asked for. */
    public int wantingAudio() {
        return paulaRequests >> 4 & 15;
    }

    /** Returns a bit for each sprite that wants its two slots. */
    public int wantingSprites() {
        return (spriteRequests | spriteRequests >> 8) & 0xFF;
    }

    public void state(StateCodec codec) {
        paulaRequests = codec.u16(paulaRequests);
        spritesEnabled = codec.bool(spritesEnabled);
        if (codec.version() == 1) {
            askSprites();
        } else {
            spriteRequests = codec.u16(spriteRequests);
        }
    }
}
