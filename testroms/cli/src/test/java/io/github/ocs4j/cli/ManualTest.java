package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the code: its Java is quoted from sources that the build runs, and its links lead somewhere. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("ocs4j.root"));
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");
    private static final List<String> SOURCES = new ArrayList<>();

    @BeforeAll
    static void readSources() throws IOException {
        for (String folder : List.of("chipset", "gels", "testroms")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(ManualTest::isSource).toList()) {
                    SOURCES.add(withoutSpaces(Files.readString(file)));
                }
            }
        }
    }

    private static boolean isSource(Path file) {
        return file.toString().endsWith(".java")
                && !ROOT.relativize(file).toString().contains("target");
    }

    private static String withoutSpaces(String code) {
        return code.replaceAll("\\s+", "");
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void javaIsQuotedFromTheSources(Path page) throws IOException {
        assertThat(JAVA_BLOCK.matcher(Files.readString(page)).results().map(block -> block.group(1)))
                .allMatch(code -> SOURCES.stream().anyMatch(source -> source.contains(withoutSpaces(code))));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }
}
