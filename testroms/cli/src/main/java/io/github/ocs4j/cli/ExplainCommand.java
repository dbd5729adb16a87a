package io.github.ocs4j.cli;

import io.github.ocs4j.cli.logging.RunLog;
import io.github.ocs4j.regression.Run;
import java.nio.file.Path;
import java.util.List;

/** {@code ocs4j explain}. */
final class ExplainCommand extends Command {
    ExplainCommand() {
        super("explain", "Tell why a pixel has its colour, and who wrote what made it.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1", "A " + RunCommand.INPUTS + ", or a demo's name.")
                .required("--pixel", "X,Y", "A pixel of the dump; give it once for each.")
                .option("--frames", "N", "The frame to look at (default: 30).");
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        List<int[]> pixels = arguments.values("--pixel", text -> Arguments.numbers(text, "X,Y"));
        Loader loader = new Loader(arguments);
        Path file = arguments.files(1).get(0);
        try {
            Loader.Loaded input = loader.loadFileOrDemo(file).telling(console);
            Run run = input.scenario().start().keepSnapshots();
            RunLog.runFrames(file.toString(), run, input.frames());
            RunLog.ended(file.toString(), run, null);
            for (int[] pixel : pixels) {
                console.print("", run.explain(pixel[0], pixel[1]).toString());
            }
            return OK;
        } catch (RuntimeException e) {
            console.error(Console.describe(file.toString(), e));
            return BAD_INPUT;
        }
    }
}
