package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.suite.Outcome.Exhibits;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One page with every failure, grouped by likeness. It has its pictures inside, and no script. */
public final class HtmlReport {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>ocs4j frame report</title>
            <style>
            :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
            body { max-width: 140rem; margin: 0 auto; padding: 1rem 1.5rem 3rem; overflow-wrap: anywhere; }
            h1 { font-size: 1.5rem; color: #d33; }
            h1.passed { color: #292; }
            h2 { font-size: 1.15rem; margin-top: 2.2rem; }
            h3 { font-size: 1rem; margin: 0; }
            article { border: 1px solid #8886; border-radius: 6px; padding: .8rem 1rem; margin: .8rem 0; }
            p { margin: .3rem 0; }
            summary { cursor: pointer; }
            pre { font-size: 12.5px; white-space: pre-wrap; background: #8881; padding: .6rem; margin: .4rem 0 0; }
            .pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(15rem, 30%), 1fr)); gap: .8rem; }
            figure { margin: .4rem 0; }
            figcaption { opacity: .75; font-size: .85rem; }
            figure div { position: relative; overflow: hidden; outline: 1px solid #8886; }
            img { display: block; width: 100%; image-rendering: pixelated; }
            .box { position: absolute; outline: 1px solid #ff0; outline-offset: 3px; }
            </style>
            """;

    private final Writer out;

    private HtmlReport(Writer out) {
        this.out = out;
    }

    public static void write(List<Outcome> outcomes, Path file) {
        try (AtomicFile draft = new AtomicFile(file)) {
            Writer out = Channels.newWriter(draft.channel(), StandardCharsets.UTF_8);
            new HtmlReport(out).page(outcomes);
            out.flush();
            draft.commit();
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    private void page(List<Outcome> outcomes) throws IOException {
        List<List<Outcome>> groups = outcomes.stream()
                .filter(Outcome::isFailure)
                .collect(Collectors.groupingBy(Outcome::group, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
        List<Outcome> passed =
                outcomes.stream().filter(o -> !o.isFailure() && !o.isNotice()).toList();
        List<Outcome> notices = outcomes.stream().filter(Outcome::isNotice).toList();
        int tests = outcomes.size() - notices.size();
        out.write(HEAD);
        out.write(
                groups.isEmpty()
                        ? "<h1 class=\"passed\">" + Text.count(passed.size(), "test") + " passed</h1>\n"
                        : "<h1>" + (tests - passed.size()) + " of " + Text.count(tests, "test") + " failed</h1>\n");
        out.write("<ul>\n");
        for (int i = 0; i < groups.size(); i++) {
            out.write("<li><a href=\"#group" + i + "\">" + heading(groups.get(i)) + "</a></li>\n");
        }
        out.write("</ul>\n");
        for (int i = 0; i < groups.size(); i++) {
            out.write("<h2 id=\"group" + i + "\">" + heading(groups.get(i)) + "</h2>\n");
            boolean first = true;
            for (Outcome outcome : groups.get(i)) {
                failure(outcome, first);
                first = false;
            }
        }
        if (!notices.isEmpty()) {
            out.write("<h2>Not used</h2>\n<ul>\n");
            for (Outcome notice : notices) {
                out.write("<li>" + Markup.line(notice.message()) + "</li>\n");
            }
            out.write("</ul>\n");
        }
        if (!passed.isEmpty()) {
            out.write("<h2>Passed (" + passed.size() + ")</h2>\n<details><summary>Names</summary><ul>\n");
            for (Outcome outcome : passed) {
                out.write("<li>" + Markup.line(outcome.name()) + "</li>\n");
            }
            out.write("</ul></details>\n");
        }
        out.write("</html>\n");
    }

    private static String heading(List<Outcome> group) {
        return Markup.line(group.get(0).group()) + " (" + group.size() + ")";
    }

    private void failure(Outcome outcome, boolean open) throws IOException {
        out.write("<article>\n<h3>" + Markup.line(outcome.name()) + "</h3>\n");
        out.write("<p>" + Markup.line(outcome.message()) + "</p>\n<div class=\"pictures\">\n");
        Exhibits exhibits = outcome.exhibits();
        figure("Reference", exhibits.reference(), exhibits, "");
        figure("Actual", exhibits.actual(), exhibits, "");
        figure("Difference", exhibits.difference(), exhibits, box(exhibits));
        out.write("</div>\n");
        if (!outcome.detail().isEmpty()) {
            out.write("<details" + (open ? " open" : "") + "><summary>Explanation</summary>");
            out.write("<pre>" + Markup.lines(outcome.detail()) + "</pre></details>\n");
        }
        out.write("</article>\n");
    }

    private void figure(String caption, byte[] png, Exhibits exhibits, String overlay) throws IOException {
        if (png.length == 0) {
            return;
        }
        // A single field's pixels are twice as tall as they are wide.
        int height = exhibits.width() > 2 * exhibits.height() ? 2 * exhibits.height() : exhibits.height();
        out.write("<figure><figcaption>" + caption + "</figcaption><div><img alt=\"" + caption
                + "\" style=\"aspect-ratio:" + exhibits.width() + "/" + height + "\" src=\"data:image/png;base64,");
        out.write(Base64.getEncoder().encodeToString(png));
        out.write("\">" + overlay + "</div></figure>\n");
    }

    private static String box(Exhibits exhibits) {
        Crop box = exhibits.bounds();
        return box == null
                ? ""
                : String.format(
                        Locale.ROOT,
                        "<span class=\"box\" style=\"left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%\"></span>",
                        100.0 * box.x() / exhibits.width(),
                        100.0 * box.y() / exhibits.height(),
                        100.0 * box.width() / exhibits.width(),
                        100.0 * box.height() / exhibits.height());
    }
}
