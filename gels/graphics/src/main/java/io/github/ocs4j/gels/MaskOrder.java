package io.github.ocs4j.gels;

/** How the masks of two overlapping GELs choose a handler. The upper GEL is the one ahead in the list. */
public enum MaskOrder {
    /** The upper GEL's HitMask and the lower one's MeMask, as the ROM Kernel Manual's text says. */
    UPPER_HITS,
    /** The upper GEL's MeMask and the lower one's HitMask, as that manual's tank table has it. */
    LOWER_HITS,
    /**
     * Both ways round, so it does not matter which is uppermost. Handler n gets the GEL with HitMask bit n first, and
     * the one with MeMask bit n second. Where both ways choose one handler, it is called once.
     */
    EITHER_HITS
}
