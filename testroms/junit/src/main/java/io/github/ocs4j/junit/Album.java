package io.github.ocs4j.junit;

import io.github.ocs4j.regression.suite.HtmlReport;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Reference;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.AssertionFailedError;

/** The references of one test, and the files that its failures leave. */
final class Album {
    static final String ADVICE = "run the test with -Docs4j.record=true to record it";
    private static final Pattern INVOCATION = Pattern.compile("template-invocation:#(\\d+)]");

    private static final int LONGEST_NAME = 80;
    private static final ThreadLocal<@Nullable String> DYNAMIC_TEST = new ThreadLocal<>();

    private final boolean recording;
    private final Path references;
    private final Path failures;
    private final String test;
    private final Map<String, Integer> uses = new HashMap<>();

    Album(ExtensionContext context) {
        recording = context.getConfigurationParameter("ocs4j.record")
                .map(value -> value.isBlank() || Boolean.parseBoolean(value.strip()))
                .orElse(false);
        String testClass = context.getRequiredTestClass().getName().replace('$', '.');
        references = folder(context, "ocs4j.refs", "src/test/frames").resolve(testClass);
        failures = folder(context, "ocs4j.out", "target/ocs4j").resolve(testClass);
        test = methodName(context.getRequiredTestMethod())
                + INVOCATION
                        .matcher(context.getUniqueId())
                        .results()
                        .map(invocation -> "-" + invocation.group(1))
                        .collect(Collectors.joining());
    }

    private static Path folder(ExtensionContext context, String key, String absent) {
        return Path.of(context.getConfigurationParameter(key).orElse(absent));
    }

    /** Returns the method's name, with its parameters' types if another method shares it. */
    private static String methodName(Method method) {
        long namesakes = Arrays.stream(method.getDeclaringClass().getDeclaredMethods())
                .filter(other ->
                        other.getName().equalsIgnoreCase(method.getName()) && other.getAnnotations().length > 0)
                .count();
        return namesakes < 2
                ? method.getName()
                : Arrays.stream(method.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(",", method.getName() + "(", ")"));
    }

    boolean isRecording() {
        return recording;
    }

    /** Names what this thread asserts after a dynamic test, until it is given an empty name. */
    static void enter(String dynamicTest) {
        if (dynamicTest.isEmpty()) {
            DYNAMIC_TEST.remove();
            return;
        }
        String plain = dynamicTest.replaceAll("[^\\p{L}\\p{N} _,=+-]", "_");
        boolean changed = !plain.equals(dynamicTest) || plain.length() > LONGEST_NAME;
        // Two names must not become one.
        DYNAMIC_TEST.set("[" + plain.substring(0, Math.min(plain.length(), LONGEST_NAME))
                + (changed ? "~" + Integer.toHexString(dynamicTest.hashCode()) : "") + "]");
    }

    /** Returns the test's next reference with that ending. The second of a name has ".2" after it, and so on. */
    synchronized Reference next(String ending) {
        String byOrder = numbered(ending);
        String dynamicTest = DYNAMIC_TEST.get();
        if (dynamicTest == null) {
            return new Reference(references, byOrder);
        }
        // Release 0.1.0 numbered a factory's references in the order of the calls. Those serve until recorded again.
        boolean mayBeOld = !recording || !ending.isEmpty();
        return new Reference(references, numbered(dynamicTest + ending), mayBeOld ? List.of(byOrder) : List.of());
    }

    private String numbered(String ending) {
        int use = uses.merge(ending.toLowerCase(Locale.ROOT), 1, Integer::sum);
        return test + ending + (use == 1 ? "" : "." + use);
    }

    /** Saves what failed, and then fails the test. */
    void conclude(List<Outcome> outcomes) {
        StringBuilder message = new StringBuilder();
        for (Outcome outcome : outcomes) {
            List<Path> pictures = Reference.saveExhibits(outcome, failures);
            if (outcome.isFailure()) {
                Path page = failures.resolve(outcome.name() + ".html");
                HtmlReport.write(List.of(outcome), page);
                message.append(outcome.name())
                        .append(": ")
                        .append(outcome.text())
                        .append('\n');
                pictures.forEach(file ->
                        message.append("Saved ").append(file.toAbsolutePath()).append('\n'));
                message.append("Report: ").append(page.toAbsolutePath().toUri()).append('\n');
            }
        }
        if (!message.isEmpty()) {
            throw new AssertionFailedError(message.toString().stripTrailing());
        }
    }
}
