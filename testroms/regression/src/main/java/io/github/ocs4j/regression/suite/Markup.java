package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.files.Text;
import java.util.stream.Collectors;

/** Keeps text as text in HTML and XML, between tags and in quoted attributes alike. */
final class Markup {
    private Markup() {}

    static String line(String text) {
        return Text.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    static String lines(String text) {
        return text.lines().map(Markup::line).collect(Collectors.joining("\n"));
    }
}
