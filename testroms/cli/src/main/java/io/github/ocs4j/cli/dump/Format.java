package io.github.ocs4j.cli.dump;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** What {@code --dump} can write. */
public enum Format {
    PNG("png"),
    RAW("raw"),
    SLOTS("slots"),
    RAM("ram"),
    GIF("gif"),
    WAV("wav"),
    STATE("state"),
    DMA("dma.png"),
    PROFILE("profile"),
    BUS("bus.tsv");

    public static final String NAMES = "png, raw, slots, ram, gif, wav, state, dma, profile and bus";

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** Reads a list such as {@code png,raw}. */
    public static Set<Format> parse(String list) {
        Set<Format> formats = EnumSet.noneOf(Format.class);
        for (String name : list.split(",", -1)) {
            formats.add(named(name));
        }
        return formats;
    }

    private static Format named(String name) {
        for (Format format : values()) {
            if (format.name().equals(name.strip().toUpperCase(Locale.ROOT))) {
                return format;
            }
        }
        throw new IllegalArgumentException("there is no format \"" + name + "\"; there are " + NAMES);
    }

    public Path file(Path folder, String name) {
        return folder.resolve(name + "." + extension);
    }

    boolean needsProfile() {
        return this == SLOTS || this == DMA || this == PROFILE || this == BUS;
    }
}
