package io.github.ocs4j.cli;

import io.github.ocs4j.cli.logging.LazyLogging;
import java.io.PrintStream;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code ocs4j} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        LazyLogging.install();
        // Picocli would otherwise load java.sql and java.time, for types that no option has.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        Interruption.install();
        System.exit(run(args, System.out, System.err));
    }

    static List<Command> commands() {
        return List.of(
                new RunCommand(),
                new CheckCommand(),
                new ViewCommand(),
                new DemoCommand(),
                new BenchCommand(),
                SuiteCommand.record(),
                SuiteCommand.verify(),
                new CompareCommand(),
                new ExplainCommand(),
                new HelpCommand(),
                new CompletionCommand());
    }

    /** Runs a command line, and returns its exit code. */
    public static int run(String[] args, PrintStream out, PrintStream err) {
        Console console = new Console(out, err);
        List<Command> commands = commands();
        // The other commands, and picocli's annotations, would only slow the start.
        for (Command command : commands) {
            if (args.length > 0 && command.name().equals(args[0])) {
                commands = List.of(command);
            }
        }
        CommandLine line = commandLine(commands, false);
        try {
            return execute(line.parseArgs(args), commands, console);
        } catch (ParameterException e) {
            console.error(describe(e));
        } catch (RuntimeException | OutOfMemoryError e) {
            console.error(Console.describe("", e));
        }
        return Command.BAD_INPUT;
    }

    /** With {@code typed}, options that take files say so, which only completion needs. */
    static CommandLine commandLine(List<Command> commands, boolean typed) {
        CommandSpec root = spec("ocs4j", "Runs programs on a cycle-accurate Amiga OCS chipset.");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        addHelp(root);
        root.usageMessage()
                .customSynopsis("ocs4j COMMAND [OPTIONS]")
                .footer(
                        "",
                        "ocs4j COMMAND --help lists a command's options.",
                        "Exit codes: 0 success, 1 mismatch or findings, 2 bad input or usage.");
        for (Command command : commands) {
            CommandSpec spec = spec(command.name(), command.summary());
            command.declare(new Syntax(spec, typed));
            addHelp(spec);
            root.addSubcommand(command.name(), spec);
        }
        return new CommandLine(root);
    }

    private static CommandSpec spec(String name, String summary) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage().description(summary).sortOptions(false).abbreviateSynopsis(true);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true).caseInsensitiveEnumValuesAllowed(true);
        return spec;
    }

    private static void addHelp(CommandSpec spec) {
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static int execute(ParseResult root, List<Command> commands, Console console) {
        ParseResult parsed = root.hasSubcommand() ? root.subcommand() : root;
        if (root.isVersionHelpRequested()) {
            String version = Main.class.getPackage().getImplementationVersion();
            console.print("ocs4j " + (version == null ? "(not packaged)" : version));
            return Command.OK;
        }
        boolean wantsHelp = root.isUsageHelpRequested() || parsed.isUsageHelpRequested();
        for (Command command : commands) {
            if (!wantsHelp && command.name().equals(parsed.commandSpec().name())) {
                return command.execute(new Arguments(parsed), console);
            }
        }
        (wantsHelp ? console.out() : console.err())
                .print(parsed.commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF));
        return wantsHelp ? Command.OK : Command.BAD_INPUT;
    }

    private static String describe(ParameterException e) {
        CommandSpec spec = e.getCommandLine().getCommandSpec();
        if (!(e instanceof UnmatchedArgumentException unmatched)) {
            return e.getMessage() + "; see " + spec.qualifiedName() + " --help";
        }
        List<String> near = unmatched.getSuggestions();
        String hint = near.isEmpty() ? "" : " (is it " + near.get(0) + "?)";
        return spec.parent() == null && !unmatched.isUnknownOption()
                ? "there is no command \"" + unmatched.getUnmatched().get(0) + "\"" + hint + "; ocs4j --help lists them"
                : e.getMessage() + hint + "; see " + spec.qualifiedName() + " --help";
    }
}
