package io.github.ocs4j.regression.suite;

import io.github.ocs4j.files.InputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Gives inputs names for their outputs that differ from each other, also where file names ignore case. */
public final class Names {
    private static final int LONG_ENOUGH = 64;

    private Names() {}

    /** Returns an input's names from the shortest: its stem, its whole name, and that after more and more folders. */
    public static List<String> candidates(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        String name = InputFile.unpackedName(whole.toString());
        List<String> names = new ArrayList<>(List.of(InputFile.stem(whole.toString()), name));
        for (int i = whole.getNameCount() - 2; i >= 0 && name.length() < LONG_ENOUGH; i--) {
            name = whole.getName(i) + "-" + name;
            names.add(name);
        }
        return names;
    }

    /** Picks for each input its first candidate that no other input has, or else numbers its first. */
    public static List<String> choose(List<List<String>> candidates) {
        Map<String, Integer> uses = new HashMap<>();
        for (List<String> names : candidates) {
            Set<String> own = new HashSet<>();
            for (String name : names) {
                if (own.add(fold(name))) {
                    uses.put(fold(name), uses.getOrDefault(fold(name), 0) + 1);
                }
            }
        }
        List<String> chosen = new ArrayList<>();
        for (List<String> names : candidates) {
            chosen.add(firstUnique(names, uses));
        }
        return chosen;
    }

    private static String firstUnique(List<String> names, Map<String, Integer> uses) {
        for (String name : names) {
            if (uses.getOrDefault(fold(name), 0) == 1) {
                return name;
            }
        }
        for (int number = 1; ; number++) {
            String name = names.get(0) + "-" + number;
            if (uses.putIfAbsent(fold(name), 2) == null) {
                return name;
            }
        }
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
