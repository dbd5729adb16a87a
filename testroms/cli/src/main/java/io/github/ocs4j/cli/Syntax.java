package io.github.ocs4j.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Declares a command's arguments. All are text, which {@link Arguments} converts. */
final class Syntax {
    private final CommandSpec spec;

    Syntax(CommandSpec spec) {
        this.spec = spec;
    }

    /** Declares the positional arguments; {@code arity} is a range such as {@code 1..*}. */
    Syntax operands(String label, String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(String.class)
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

    private static OptionSpec.Builder valued(String name, String label, String description) {
        return OptionSpec.builder(name).paramLabel(label).type(String.class).description(description);
    }
}
