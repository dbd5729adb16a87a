package io.github.ocs4j.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Declares a command's arguments. All are text, which {@link Arguments} converts. */
final class Syntax {
    private final CommandSpec spec;

    private final boolean typed;

    /**
     * With {@code typed}, what takes a file has that type, and what takes a name knows the names, so that a shell
     * completes them.
     */
    Syntax(CommandSpec spec, boolean typed) {
        this.typed = typed;
        this.spec = spec;
    }

    /** Declares the positional arguments; {@code arity} is a range such as {@code 1..*}. */
    Syntax operands(String label, String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(type(label))
                .completionCandidates(candidates(label))
                .description(description)
                .build());
        return this;
    }

    Syntax flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name).description(description).build());
        return this;
    }

    Syntax option(String name, String label, String description) {
        spec.addOption(valued(name, label, description).build());
        return this;
    }

    Syntax required(String name, String label, String description) {
        spec.addOption(valued(name, label, description).required(true).build());
        return this;
    }

    private OptionSpec.Builder valued(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(type(label))
                .completionCandidates(candidates(label))
                .description(description);
    }

    private @Nullable List<String> candidates(String label) {
        return typed ? CompletionCommand.candidates(label) : null;
    }

    private Class<?> type(String label) {
        return typed && List.of("FILE", "PATH", "DIR", "DUMP").contains(label) ? Path.class : String.class;
    }
}
