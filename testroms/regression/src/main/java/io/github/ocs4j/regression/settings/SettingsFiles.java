package io.github.ocs4j.regression.settings;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.files.FileKind;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Pairs inputs with the settings files beside them. */
public final class SettingsFiles {
    private static final Pattern MEANT_AS_SETTINGS = Pattern.compile(".*\\.ocs4j(\\.[^.]*){0,3}");
    private static final Pattern BACKUP = Pattern.compile(".*(~|\\.bak|\\.orig|\\.rej|\\.swp)");

    private SettingsFiles() {}

    /** Returns whether a file's name is that of a settings file, or a near miss. */
    public static boolean isMeant(Path file) {
        String name = fold(String.valueOf(file.getFileName()));
        return name.contains(".ocs4j")
                && !name.startsWith(".")
                && MEANT_AS_SETTINGS.matcher(name).matches()
                && !BACKUP.matcher(name).matches();
    }

    /** Returns what may be settings in an input's folder. */
    public static List<Path> near(Path input) {
        String[] names = input.toAbsolutePath().resolveSibling("").toFile().list();
        List<Path> files = new ArrayList<>();
        for (String name : names == null ? new String[0] : names) {
            try {
                if (fold(name).contains(".ocs4j") && isMeant(Path.of(name))) {
                    files.add(input.resolveSibling(name));
                }
            } catch (InvalidPathException e) {
                // Java cannot spell it in this locale, and so cannot spell its input either.
            }
        }
        Collections.sort(files);
        return files;
    }

    /** Returns those of some files in its folder that fit an input, the one to use first. */
    public static List<Path> fitting(Path input, List<Path> near) {
        String whole = String.valueOf(input.getFileName());
        Set<Path> fitting = new LinkedHashSet<>();
        for (boolean exactly : new boolean[] {true, false}) {
            for (String name : List.of(whole, InputFile.unpackedName(whole), InputFile.stem(whole))) {
                for (Path file : near) {
                    String other = InputFile.unpackedName(file.toString());
                    if (exactly
                            ? other.equals(name + Settings.SUFFIX)
                            : fold(other).equals(fold(name) + Settings.SUFFIX) && !isAnothers(file, name)) {
                        fitting.add(file);
                    }
                }
            }
        }
        return List.copyOf(fitting);
    }

    /** Where case matters, GAME.ocs4j.json belongs to GAME.rom rather than to game.rom. */
    private static boolean isAnothers(Path settings, String name) {
        String own = InputFile.unpackedName(settings.toString());
        String base = own.substring(0, own.length() - Settings.SUFFIX.length());
        String[] siblings =
                settings.toAbsolutePath().resolveSibling("").toFile().list();
        return !base.equals(name)
                && siblings != null
                && Arrays.stream(siblings)
                        .anyMatch(other -> InputFile.unpackedName(other).equals(base)
                                || (InputFile.stem(other).equals(base) && FileKind.byName(other) != null));
    }

    private static String fold(String name) {
        boolean isAscii = true;
        for (int i = 0; i < name.length(); i++) {
            isAscii &= name.charAt(i) < 0x80;
        }
        return (isAscii ? name : Normalizer.normalize(name, Normalizer.Form.NFC)).toLowerCase(Locale.ROOT);
    }
}
