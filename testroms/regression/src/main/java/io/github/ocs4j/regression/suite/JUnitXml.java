package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The XML report that CI services read. */
public final class JUnitXml {
    private final StringBuilder cases = new StringBuilder();
    private int tests;
    private int failures;
    private int errors;
    private int skipped;
    private double seconds;

    /** Adds the outcomes of one input, which share its time. */
    public void add(List<Outcome> outcomes, double inputSeconds) {
        seconds += inputSeconds;
        for (Outcome outcome : outcomes) {
            if (outcome.status() == Status.NOTED) {
                continue;
            }
            tests++;
            failures += outcome.status() == Status.FAILED ? 1 : 0;
            errors += outcome.status() == Status.ERROR ? 1 : 0;
            cases.append(String.format(
                    Locale.ROOT,
                    "    <testcase classname=\"ocs4j\" name=\"%s\" time=\"%.3f\"",
                    Markup.line(outcome.name()),
                    inputSeconds / outcomes.size()));
            if (outcome.isFailure()) {
                cases.append(String.format(
                        ">\n      <%1$s type=\"%2$s\" message=\"%3$s\">%4$s</%1$s>\n    </testcase>\n",
                        outcome.status() == Status.FAILED ? "failure" : "error",
                        Markup.line(outcome.group()),
                        Markup.line(outcome.message()),
                        Markup.lines(outcome.text())));
            } else if (outcome.status() == Status.SKIPPED) {
                skipped++;
                cases.append(
                        ">\n      <skipped message=\"" + Markup.line(outcome.message()) + "\"/>\n    </testcase>\n");
            } else {
                cases.append("/>\n");
            }
        }
    }

    public void write(Path file) {
        String totals = String.format(
                Locale.ROOT,
                "name=\"ocs4j\" tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"%.3f\"",
                tests,
                failures,
                errors,
                seconds);
        String xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites " + totals + ">\n  <testsuite " + totals
                + " skipped=\"" + skipped + "\">\n" + cases + "  </testsuite>\n</testsuites>\n";
        UserFiles.write(file, xml.getBytes(StandardCharsets.UTF_8));
    }
}
