package io.github.ocs4j.cli;

import java.util.stream.Stream;

/** {@code ocs4j help}. */
final class HelpCommand extends Command {
    HelpCommand() {
        super("help", "Show the commands, or one command's options.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("COMMAND", "0..*", "The command.");
    }

    @Override
    int execute(Arguments arguments, Console console) {
        String[] args = Stream.concat(arguments.operands().stream().limit(1), Stream.of("--help"))
                .toArray(String[]::new);
        if (args.length > 1
                && Main.commands().stream().noneMatch(command -> command.name().equals(args[0]))) {
            throw new IllegalArgumentException("there is no command \"" + args[0] + "\"; ocs4j --help lists them");
        }
        return Main.run(args, console.out(), console.err());
    }
}
