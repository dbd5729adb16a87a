package io.github.ocs4j.cli;

/** One of the verbs after {@code ocs4j}. A runtime exception from it is printed as one line, with exit code 2. */
abstract class Command {
    static final int OK = 0;
    static final int MISMATCH = 1;
    static final int BAD_INPUT = 2;

    private final String name;
    private final String summary;

    Command(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    final String name() {
        return name;
    }

    final String summary() {
        return summary;
    }

    abstract void declare(Syntax syntax);

    /** Returns the exit code. */
    abstract int execute(Arguments arguments, Console console);
}
