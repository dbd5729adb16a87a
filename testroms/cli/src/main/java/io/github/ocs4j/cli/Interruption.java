package io.github.ocs4j.cli;

import io.github.ocs4j.files.AtomicFile;
import java.util.ArrayList;
import java.util.List;

/** What the command does when Ctrl-C ends it: it writes the reports that it can, and leaves no draft files. */
final class Interruption extends Thread {
    private static final List<Runnable> DUTIES = new ArrayList<>();

    private Interruption() {}

    static void install() {
        Runtime.getRuntime().addShutdownHook(new Interruption());
    }

    static synchronized void add(Runnable duty) {
        DUTIES.add(duty);
    }

    static synchronized void remove(Runnable duty) {
        DUTIES.remove(duty);
    }

    private static synchronized List<Runnable> duties() {
        return List.copyOf(DUTIES);
    }

    @Override
    public void run() {
        try {
            for (Runnable duty : duties()) {
                duty.run();
            }
        } finally {
            AtomicFile.abandonAll();
        }
    }
}
