package io.github.ocs4j.regression.host;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** AROS comes as two ROMs, and with one missing or the two swapped it shows nothing and says nothing. */
final class RomHints {
    /** Each names itself here, after the header that all ROMs have. */
    private static final int NAME = 24;

    private static final String MAIN = "AROS ROM";
    private static final String EXTENSION = "AROS EXT";

    private RomHints() {}

    /** Returns what is wrong with a ROM and its extension ROM, if that can be told. */
    static Optional<String> of(byte[] rom, byte @Nullable [] ext) {
        if (is(rom, EXTENSION)) {
            return Optional.of(
                    ext != null && is(ext, MAIN)
                            ? "the two AROS ROMs are swapped: --ext takes aros-amiga-m68k-ext.bin"
                            : "this is AROS's extension ROM: it goes after --ext, and the main ROM after --rom");
        } else if (!is(rom, MAIN) || (ext != null && is(ext, EXTENSION))) {
            return Optional.empty();
        }
        return Optional.of(
                ext == null
                        ? "AROS needs its second ROM too: pass --ext with aros-amiga-m68k-ext.bin"
                        : "the file after --ext is not AROS's extension ROM, aros-amiga-m68k-ext.bin");
    }

    private static boolean is(byte[] rom, String name) {
        return rom.length > NAME + name.length()
                && new String(rom, NAME, name.length(), StandardCharsets.ISO_8859_1).equals(name);
    }
}
