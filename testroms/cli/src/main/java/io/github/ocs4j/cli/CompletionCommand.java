package io.github.ocs4j.cli;

import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.cli.dump.Format;
import io.github.ocs4j.regression.check.Rule;
import io.github.ocs4j.regression.settings.Extra;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;

/** {@code ocs4j completion}. */
final class CompletionCommand extends Command {
    CompletionCommand() {
        super("completion", "Print a script that completes commands and options in bash and zsh.");
    }

    /** Returns the names that an argument with this label may have, or null if it is not a name. */
    static @Nullable List<String> candidates(String label) {
        return switch (label) {
            case "COMMAND" -> Main.commands().stream().map(Command::name).toList();
            case "NAME" -> Demos.all().stream().map(Demos.Entry::name).toList();
            case "RULES" -> Stream.of(Rule.values()).map(Rule::id).toList();
            case "FORMATS" -> names(Format.values());
            case "EXTRAS" -> names(Extra.values());
            default -> null;
        };
    }

    private static List<String> names(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    void declare(Syntax syntax) {}

    @Override
    int execute(Arguments arguments, Console console) {
        String script = AutoComplete.bash("ocs4j", Main.commandLine(Main.commands(), true));
        // In a clone the launcher is not on the path.
        console.out().print(script.replace("-o default ocs4j ", "-o default ./ocs4j ocs4j "));
        return OK;
    }
}
