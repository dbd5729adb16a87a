package io.github.ocs4j.cli;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code ocs4j compare}. */
final class CompareCommand extends Command {
    CompareCommand() {
        super("compare", "Compare two dumps, each a PNG or a raw file.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("DUMP", "2", "The reference, and then the picture to compare with it.")
                .option("--diff", "FILE", "Write a PNG with the wrong pixels marked, if there are any.");
        Tolerance.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Comparison comparison = new Tolerance(arguments).widen(Comparison.exact());
        List<Path> files = arguments.files(2);
        if (arguments.has("--diff")) {
            Overwrites.checkDiff(arguments.path("--diff", ""), files);
        }
        List<Picture> pictures = new ArrayList<>();
        for (Path file : files) {
            try {
                pictures.add(Picture.read(file));
            } catch (BadInputException e) {
                console.error(Console.describe("", e));
            }
        }
        if (pictures.size() < 2) {
            return BAD_INPUT;
        }
        Difference difference = comparison.compare(pictures.get(0), pictures.get(1));
        if (pictures.get(1).height() == 2 * pictures.get(0).height()) {
            // The second may be the one with each row twice.
            Picture halved =
                    Comparison.exact().compare(pictures.get(1), pictures.get(0)).reference();
            difference = comparison.compare(pictures.get(0), halved);
        }
        console.print(files.get(1) + " against " + files.get(0) + ": " + difference);
        if (arguments.has("--diff") && difference.count() > 0) {
            difference.picture().write(arguments.path("--diff", ""));
        }
        return difference.matches() ? OK : MISMATCH;
    }
}
