package io.github.ocs4j.regression.profile;

/** One of the things that a breakpoint stops at. A beam position's place is its line times 256, plus its slot. */
record Condition(Kind kind, Place place, String description, long fromFrame, long hits) {
    enum Kind {
        BEAM,
        REGISTER,
        COPPER,
        WRITE,
        ACCESS,
        PC
    }

    @Override
    public String toString() {
        return description + (hits > 1 ? ", hit " + hits : "") + (fromFrame > 1 ? ", from frame " + fromFrame : "");
    }
}
