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
        console.out().print(AutoComplete.bash("ocs4j", Main.commandLine(Main.commands(), true)));
        return OK;
    }
}
