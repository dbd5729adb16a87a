package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.cli.dump.Format;
import io.github.ocs4j.regression.suite.Names;
import io.github.ocs4j.regression.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which dumps to write, and where. */
final class Outputs {
    private final Set<Format> formats = EnumSet.noneOf(Format.class);
    private final Path folder;
    private final boolean filters;

    Outputs(Arguments arguments, Format... defaults) {
        for (Set<Format> listed : arguments.values("--dump", Format::parse)) {
            formats.addAll(listed);
        }
        if (formats.isEmpty()) {
            formats.addAll(List.of(defaults));
        }
        filters = arguments.has("--filters");
        folder = arguments.path("--out", "out");
    }

    static void declare(Syntax syntax, String defaultFormat) {
        declare(syntax, defaultFormat, "The folder for what is written (default: out).");
    }

    static void declare(Syntax syntax, String defaultFormat, String folder) {
        syntax.option("--out", "DIR", folder)
                .option(
                        "--dump",
                        "FORMATS",
                        "Any of " + Format.NAMES + ", with commas (default: " + defaultFormat + ").")
                .flag("--filters", "Pass a WAV dump through the A500's low-pass filters.")
                .flag("--serial", "Print what the UART sends.");
    }

    Path folder() {
        return folder;
    }

    Dumper dumper(String name, long expectedFrames, long mostFrames) {
        return new Dumper(formats, folder, name, expectedFrames, mostFrames, filters);
    }

    /** Refuses to dump pictures over the references, which would make every test pass. */
    void keepOutOf(Path references) {
        if ((formats.contains(Format.PNG) || formats.contains(Format.RAW))
                && real(folder).equals(real(references))) {
            throw new IllegalArgumentException(
                    "--out and --refs are the same folder, so dumps would replace references");
        }
    }

    /** Names the dumps of a suite's input as its reference is, unless one would replace the input. */
    String nameFor(Suite.Input input) {
        return input.name() + (replacesAny(input.name(), Set.of(real(input.file()))) ? "-out" : "");
    }

    /** Names the inputs' dumps, so that none replaces another's, or an input. */
    List<String> names(List<Path> inputs) {
        Set<Path> taken = new HashSet<>();
        for (Path input : inputs) {
            taken.add(real(input));
        }
        List<List<String>> candidates = new ArrayList<>();
        for (Path input : inputs) {
            List<String> free = new ArrayList<>();
            String longest = "";
            for (String name : Names.candidates(input)) {
                longest = name;
                if (!replacesAny(name, taken)) {
                    free.add(name);
                }
            }
            candidates.add(free.isEmpty() ? List.of(longest + "-out") : free);
        }
        return Names.choose(candidates);
    }

    private boolean replacesAny(String name, Set<Path> inputs) {
        for (Format format : formats) {
            if (inputs.contains(real(format.file(folder, name)))) {
                return true;
            }
        }
        return false;
    }

    static Path real(Path file) {
        try {
            return Files.exists(file)
                    ? file.toRealPath()
                    : file.toAbsolutePath().normalize();
        } catch (IOException e) {
            return file;
        }
    }
}
