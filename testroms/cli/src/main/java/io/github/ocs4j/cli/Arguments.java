package io.github.ocs4j.cli;

import io.github.ocs4j.regression.settings.Quantities;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/** A parsed command line. A value that does not convert throws an exception that names its option. */
final class Arguments {
    private final ParseResult parsed;

    Arguments(ParseResult parsed) {
        this.parsed = parsed;
    }

    List<String> operands() {
        return parsed.matchedPositionalValue(0, List.<String>of());
    }

    List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (String operand : operands()) {
            files.add(Path.of(operand));
        }
        return files;
    }

    /** Returns the operands of a command that takes exactly that many. */
    List<Path> files(int count) {
        if (operands().size() != count) {
            throw new IllegalArgumentException("this command takes " + (count == 1 ? "one file" : count + " files")
                    + ", not " + operands().size());
        }
        return files();
    }

    boolean has(String option) {
        return parsed.hasMatchedOption(option);
    }

    /** Returns each value of an option that may be repeated. */
    List<String> all(String option) {
        return has(option) ? parsed.matchedOption(option).originalStringValues() : List.of();
    }

    /** Returns an option's last value, converted. */
    <T> @Nullable T value(String option, Function<String, T> converter) {
        List<T> values = values(option, converter);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    <T> List<T> values(String option, Function<String, T> converter) {
        List<T> values = new ArrayList<>();
        for (String text : all(option)) {
            try {
                values.add(converter.apply(text));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
            }
        }
        return values;
    }

    int number(String option, int min, int max, int absent) {
        Integer number = value(option, text -> Quantities.number(text, min, max));
        return number == null ? absent : number;
    }

    Path path(String option, String absent) {
        List<String> values = all(option);
        return Path.of(values.isEmpty() ? absent : values.get(values.size() - 1));
    }

    /** Converts a list such as {@code 10,20} of that many numbers from 0 up. */
    static int[] numbers(String text, String form) {
        String[] parts = text.split(",", -1);
        if (parts.length != form.split(",", -1).length) {
            throw new IllegalArgumentException("\"" + text + "\" does not have the form " + form);
        }
        int[] numbers = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = Quantities.number(parts[i], 0, 1_000_000);
        }
        return numbers;
    }
}
