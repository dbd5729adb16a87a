package io.github.ocs4j.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.runner.RunnerException;

/** The jar's entry: {@code table} prints the blitter's table, and any other arguments are JMH's. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, RunnerException {
        if (arguments.length == 1 && arguments[0].equals("table")) {
            BlitterTable.print(System.out);
        } else {
            org.openjdk.jmh.Main.main(arguments);
        }
    }
}
