package io.github.ocs4j.cli;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.suite.HtmlReport;
import io.github.ocs4j.regression.suite.JUnitXml;
import io.github.ocs4j.regression.suite.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The HTML and XML reports of a command over several inputs. If that is interrupted, they hold what was done. */
final class SuiteReports implements AutoCloseable {
    private record Entry(List<Outcome> outcomes, double seconds) {}

    private final @Nullable Path page;
    private final @Nullable Path xml;
    private final Console console;
    private final int inputs;
    private final Runnable onInterruption = this::writePartial;
    /** By the input's place; what is about no input comes after them all. */
    private final NavigableMap<Integer, Entry> entries = new TreeMap<>();

    private boolean written;

    SuiteReports(Arguments arguments, List<Path> used, int inputs, Console console) {
        this.console = console;
        this.inputs = inputs;
        page = arguments.value("--report", Path::of);
        xml = arguments.value("--junit-xml", Path::of);
        if (page != null) {
            Overwrites.checkReport("--report", page, used);
        }
        if (xml != null) {
            Overwrites.checkReport("--junit-xml", xml, used);
            Overwrites.checkNotAmong("--junit-xml", xml, page == null ? List.of() : List.of(page));
        }
        Interruption.add(onInterruption);
    }

    static void declare(Syntax syntax) {
        syntax.option("--report", "FILE", "Write an HTML page with every failure.")
                .option("--junit-xml", "FILE", "Write a JUnit XML report.");
    }

    /** Takes an input's outcomes, on any thread. */
    synchronized void add(int input, List<Outcome> outcomes, double seconds) {
        // Only a page needs the pictures, and those of many failures would fill the heap.
        entries.put(
                input,
                new Entry(
                        page == null
                                ? outcomes.stream()
                                        .map(Outcome::withoutExhibits)
                                        .toList()
                                : outcomes,
                        seconds));
    }

    /** Takes outcomes that are about no input. */
    synchronized void addOthers(List<Outcome> outcomes) {
        add(inputs + entries.tailMap(inputs).size(), outcomes, 0);
    }

    synchronized List<Outcome> outcomes() {
        return entries.values().stream()
                .flatMap(entry -> entry.outcomes().stream())
                .toList();
    }

    long count(Outcome.Status status) {
        return outcomes().stream().filter(outcome -> outcome.status() == status).count();
    }

    int exitCode() {
        return count(Outcome.Status.ERROR) > 0
                ? Command.BAD_INPUT
                : count(Outcome.Status.FAILED) > 0 ? Command.MISMATCH : Command.OK;
    }

    synchronized void write() {
        written = true;
        if (xml != null) {
            JUnitXml report = new JUnitXml();
            entries.values().forEach(entry -> report.add(entry.outcomes(), entry.seconds()));
            report.write(xml);
        }
        if (page != null) {
            HtmlReport.write(outcomes(), page);
            console.print("wrote " + page);
        }
    }

    private synchronized void writePartial() {
        if (written) {
            return;
        }
        String message = "interrupted after " + entries.headMap(inputs).size() + " of " + Text.count(inputs, "input");
        console.error(message);
        addOthers(List.of(Outcome.of("the other inputs", Outcome.Status.ERROR, "Interrupted", message)));
        try {
            write();
        } catch (BadInputException e) {
            console.error(Console.describe("", e));
        }
    }

    @Override
    public void close() {
        Interruption.remove(onInterruption);
    }
}
