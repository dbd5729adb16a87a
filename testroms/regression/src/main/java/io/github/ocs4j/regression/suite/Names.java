package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.files.InputFile;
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
    private Names() {}

    /**
     * Returns an input's names from the shortest to the longest: its stem, its whole name, and that after its folder's.
     *
     * @param prefix what each starts with, such as a subfolder
     */
    public static List<String> candidates(String prefix, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        int depth = whole.getNameCount();
        String name = InputFile.unpackedName(whole.toString());
        String folder = depth > 1 ? whole.getName(depth - 2) + "-" : "";
        return List.of(prefix + InputFile.stem(whole.toString()), prefix + name, prefix + folder + name);
    }

    /** Picks for each input its first candidate that no other input has, or else numbers its last. */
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
            String name = names.get(names.size() - 1) + "-" + number;
            if (uses.putIfAbsent(fold(name), 2) == null) {
                return name;
            }
        }
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
