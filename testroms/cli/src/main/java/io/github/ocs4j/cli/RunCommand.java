package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** {@code ocs4j run}. */
final class RunCommand extends Command {
    static final String INPUTS = "chip RAM image, ROM, disk image, hunk executable, picture or snapshot";

    RunCommand() {
        super("run", "Run files, and write dumps of their last frame.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1..*", "A " + INPUTS + ".")
                .option("--frames", "N", "How many fields to run, from power-on or the snapshot (default: 30).");
        Outputs.declare(syntax, "png");
        Runner.declare(syntax);
        Loader.declare(syntax);
        Batch.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Loader loader = new Loader(arguments);
        Outputs outputs = new Outputs(arguments, Format.PNG);
        Runner runner = new Runner(arguments, outputs);
        Batch batch = new Batch(arguments);
        List<Path> files = distinct(arguments.files());
        List<String> names = outputs.names(files);
        List<Map.Entry<Path, String>> jobs = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            jobs.add(Map.entry(files.get(i), names.get(i)));
        }
        AtomicInteger status = new AtomicInteger(OK);
        batch.run(
                jobs,
                job -> {
                    Transcript transcript = new Transcript();
                    Console own = batch.isSequential(jobs) ? console : transcript.console();
                    try {
                        Loader.Loaded input = loader.load(job.getKey());
                        int code = runner.run(input.scenario(), input.frames(), job.getValue(), own);
                        status.compareAndSet(OK, code);
                    } catch (RuntimeException | OutOfMemoryError e) {
                        own.error(Console.describe(job.getKey().toString(), e));
                        status.set(BAD_INPUT);
                    }
                    return transcript;
                },
                transcript -> transcript.replay(console));
        return status.get();
    }

    private static List<Path> distinct(List<Path> files) {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path file : files) {
            distinct.putIfAbsent(file.toAbsolutePath().normalize(), file);
        }
        return List.copyOf(distinct.values());
    }
}
