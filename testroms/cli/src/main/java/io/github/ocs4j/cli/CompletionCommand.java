package io.github.ocs4j.cli;

import picocli.AutoComplete;

/** {@code ocs4j completion}. */
final class CompletionCommand extends Command {
    CompletionCommand() {
        super("completion", "Print a script that completes commands and options in bash and zsh.");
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
