package io.github.ocs4j.cli;

import io.github.ocs4j.cli.demo.Demo;
import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.cli.dump.Format;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.viewer.Controls;
import java.util.List;
import java.util.stream.Collectors;

/** {@code ocs4j demo}. */
final class DemoCommand extends Command {
    DemoCommand() {
        super("demo", "Run a built-in demo, or list them.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("NAME", "0..*", "The demo. Without one, they are listed.")
                .option("--frames", "N", "How many fields to run (default: the demo's own length).")
                .flag("--view", "Play it in a window until that is closed, and write no dumps.");
        Outputs.declare(syntax, "gif");
        Runner.declare(syntax);
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        if (arguments.operands().isEmpty()) {
            Demos.all().forEach(demo -> console.print(String.format("%-13s %s", demo.name(), demo.description())));
            return OK;
        }
        List<Demos.Entry> demos =
                arguments.operands().stream().map(DemoCommand::named).toList();
        Loader loader = new Loader(arguments);
        if (arguments.has("--view")) {
            demos.forEach(demo -> ViewCommand.play(demo, loader, arguments));
            return OK;
        }
        List<Runner.Job> jobs = demos.stream()
                .distinct()
                .map(demo -> new Runner.Job(demo.name(), demo.name(), () -> loader.load(demo, demo.frames())))
                .toList();
        return new Runner(arguments, new Outputs(arguments, Format.GIF)).run(jobs, console);
    }

    /** Returns a demo as it runs with no window. */
    static Scenario scenario(Demos.Entry entry) {
        return Scenario.of(entry.name(), chips -> {
            Controls controls = Controls.of(chips);
            Demo demo = entry.start().apply(chips);
            demo.connect(controls, false);
            return demo::frame;
        });
    }

    private static Demos.Entry named(String name) {
        for (Demos.Entry demo : Demos.all()) {
            if (demo.name().equalsIgnoreCase(name)) {
                return demo;
            }
        }
        throw new IllegalArgumentException("there is no demo \"" + name + "\"; there are "
                + Demos.all().stream().map(Demos.Entry::name).collect(Collectors.joining(", ")));
    }
}
