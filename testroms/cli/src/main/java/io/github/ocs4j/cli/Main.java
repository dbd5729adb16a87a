package io.github.ocs4j.cli;

import io.github.ocs4j.cli.logging.LazyLogging;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The {@code ocs4j} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        LazyLogging.install();
        // Picocli would otherwise load java.sql and java.time, for types that no option has.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(args, System.out, System.err));
    }

    private static List<Command> commands() {
        return List.of(
                new RunCommand(),
                new ViewCommand(),
                new DemoCommand(),
                new BenchCommand(),
                SuiteCommand.record(),
                SuiteCommand.verify(),
                new CompareCommand(),
                new ExplainCommand());
    }

    /** Runs a command line, and returns its exit code. */
    public static int run(String[] args, PrintStream out, PrintStream err) {
        Console console = new Console(out, err);
        if (args.length == 0) {
            err.print(overview());
            return Command.BAD_INPUT;
        }
        if (args[0].equals("--version") || args[0].equals("-V")) {
            String version = Main.class.getPackage().getImplementationVersion();
            console.print("ocs4j " + (version == null ? "(not packaged)" : version));
            return Command.OK;
        }
        if (args[0].equals("help") || args[0].equals("--help") || args[0].equals("-h")) {
            if (args.length > 1) {
                return run(new String[] {args[1], "--help"}, out, err);
            }
            out.print(overview());
            return Command.OK;
        }
        for (Command command : commands()) {
            if (command.name().equals(args[0])) {
                return execute(command, Arrays.copyOfRange(args, 1, args.length), console);
            }
        }
        console.error("there is no command \"" + args[0] + "\"; ocs4j --help lists them");
        return Command.BAD_INPUT;
    }

    // Options are declared in code and for one command only: picocli's annotations would double the start-up time.
    private static int execute(Command command, String[] args, Console console) {
        CommandSpec spec = CommandSpec.create().name("ocs4j " + command.name());
        spec.usageMessage().description(command.summary()).sortOptions(false).abbreviateSynopsis(true);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true).caseInsensitiveEnumValuesAllowed(true);
        command.declare(new Syntax(spec));
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        CommandLine line = new CommandLine(spec);
        try {
            Arguments arguments = new Arguments(line.parseArgs(args));
            if (line.isUsageHelpRequested()) {
                console.out().print(line.getUsageMessage(CommandLine.Help.Ansi.OFF));
                return Command.OK;
            }
            return command.execute(arguments, console);
        } catch (ParameterException e) {
            console.error(e.getMessage() + "; see ocs4j " + command.name() + " --help");
        } catch (RuntimeException | OutOfMemoryError e) {
            console.error(Console.describe("", e));
        }
        return Command.BAD_INPUT;
    }

    private static String overview() {
        StringBuilder text = new StringBuilder("Usage: ocs4j COMMAND [OPTIONS]\n");
        text.append("Runs programs on a cycle-accurate Amiga OCS chipset.\n\n");
        for (Command command : commands()) {
            text.append(String.format("  %-8s %s\n", command.name(), command.summary()));
        }
        text.append("\nocs4j COMMAND --help lists a command's options.\n");
        return text + "Exit codes: 0 success, 1 mismatch, 2 bad input or usage.\n";
    }
}
