package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code ocs4j run}. */
final class RunCommand extends Command {
    static final String INPUTS =
            "chip RAM image, ROM, disk image, hunk executable, archive, snapshot, picture, animation, sound or figure";

    RunCommand() {
        super("run", "Run files, and write dumps of their last frame.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1..*", "A " + INPUTS + ".")
                .option("--frames", "N", "How many fields to run, from power-on or the snapshot (default: 30).");
        Outputs.declare(syntax, "png");
        Runner.declare(syntax);
        syntax.option("--gdb", "PORT", "Wait for GDB on this port of the loopback interface; 0 takes any.");
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Loader loader = new Loader(arguments);
        Outputs outputs = new Outputs(arguments, Format.PNG);
        Runner runner = new Runner(arguments, outputs);
        List<Path> files = distinct(arguments.files());
        List<String> names = outputs.names(files);
        List<Runner.Job> jobs = new ArrayList<>();
        for (Path file : files) {
            jobs.add(new Runner.Job(file.toString(), names.get(jobs.size()), () -> loader.load(file)));
        }
        return runner.run(jobs, console);
    }

    static List<Path> distinct(List<Path> files) {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path file : files) {
            distinct.putIfAbsent(file.toAbsolutePath().normalize(), file);
        }
        return List.copyOf(distinct.values());
    }
}
