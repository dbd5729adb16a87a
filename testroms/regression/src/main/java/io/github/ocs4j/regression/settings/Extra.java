package io.github.ocs4j.regression.settings;

/** What a reference can keep beside its picture. */
public enum Extra {
    REGISTERS(".registers.json"),
    SOUND(".sound.wav");

    private final String suffix;

    Extra(String suffix) {
        this.suffix = suffix;
    }

    public String suffix() {
        return suffix;
    }

    public static Extra of(String name) {
        for (Extra extra : values()) {
            if (extra.name().equalsIgnoreCase(name.strip())) {
                return extra;
            }
        }
        throw new IllegalArgumentException("\"" + name + "\" is neither registers nor sound");
    }
}
