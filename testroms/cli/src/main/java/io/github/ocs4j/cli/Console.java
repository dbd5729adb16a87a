package io.github.ocs4j.cli;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.files.Text;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** The command's output. A control character in a file's name never reaches the terminal. */
record Console(PrintStream out, PrintStream err) {
    void print(String line) {
        out.println(Text.printable(line));
    }

    /** Prints text of several lines, indented. */
    void print(String indent, String lines) {
        for (String line : lines.isEmpty() ? new String[0] : lines.split("\r?\n", 0)) {
            print(indent + line.replace('\t', ' '));
        }
    }

    void error(String line) {
        err.println("ocs4j: " + Text.printable(line));
    }

    /** Returns one line about a failure, starting with the input's name if it has one. */
    static String describe(String input, Throwable failure) {
        if (failure instanceof BadInputException) {
            String message = String.valueOf(failure.getMessage());
            return input.isEmpty() || message.startsWith(input + ": ") ? message : input + ": " + message;
        }
        String prefix = input.isEmpty() ? "" : input + ": ";
        if (failure instanceof OutOfMemoryError) {
            return prefix + "out of memory; give Java more with -Xmx, or lower --jobs";
        }
        LoggerFactory.getLogger(Console.class).debug("The cause of the next error", failure);
        boolean expected = failure instanceof IllegalArgumentException
                || failure instanceof IllegalStateException
                || failure instanceof UncheckedIOException
                || failure instanceof RunException;
        return prefix + (expected ? failure.getMessage() : "internal error (OCS4J_LOG=debug shows where): " + failure);
    }

    /** Java knows of a terminal only if the standard input is one too; Linux can tell in any case. */
    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    static boolean outputIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/1")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }
}
