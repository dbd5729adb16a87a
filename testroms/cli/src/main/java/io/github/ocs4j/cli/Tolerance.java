package io.github.ocs4j.cli;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.settings.Settings.Check;
import java.util.List;

/** The options that let pictures differ. */
final class Tolerance {
    private static final String REGION = "X,Y,WIDTH,HEIGHT";

    private final List<Crop> ignored;
    private final int allowed;

    Tolerance(Arguments arguments) {
        ignored = arguments.values("--ignore", text -> {
            int[] numbers = Arguments.numbers(text, REGION);
            return new Crop(numbers[0], numbers[1], numbers[2], numbers[3]);
        });
        allowed = arguments.number("--allow", 0, Integer.MAX_VALUE, -1);
    }

    static void declare(Syntax syntax) {
        syntax.option("--ignore", REGION, "A rectangle that may differ; give it once for each.")
                .option("--allow", "N", "How many pixels may differ (default: 0).");
    }

    Comparison widen(Comparison strict) {
        Comparison comparison = allowed < 0 ? strict : strict.allowing(allowed);
        for (Crop region : ignored) {
            comparison = comparison.ignoring(region.x(), region.y(), region.width(), region.height());
        }
        return comparison;
    }

    List<Check> widen(List<Check> checks) {
        return checks.stream()
                .map(check -> new Check(check.checkpoint(), widen(check.comparison()), check.limits()))
                .toList();
    }
}
