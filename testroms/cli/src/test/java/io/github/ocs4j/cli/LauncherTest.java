package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a mock checkout, where scripts stand in for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path source;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        source = script(checkout.resolve("gels/graphics/src/main/java/A.java"), "");
        Files.copy(Path.of(System.getProperty("ocs4j.root"), "ocs4j"), checkout.resolve("ocs4j"));
        script(
                folder.resolve("bin/mvn"),
                "echo built >>../builds; sleep 0.2; ! [ -f broken ] && echo jar >testroms/cli/target/ocs4j.jar");
        script(
                folder.resolve("bin/java"),
                "while [ $# -gt 0 ] && [ \"$1\" != -jar ]; do shift; done; [ -f \"$2\" ] && shift 2 && printf '[%s]' \"$@\"");
    }

    private static Path script(Path file, String commands) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + commands + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Process start(Path launcher, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", launcher.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", folder.toString());
        builder.environment().merge("PATH", folder.resolve("bin") + ":", (old, first) -> first + old);
        return builder.start();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    private String run() throws IOException {
        return output(start(checkout.resolve("ocs4j"), "demo"));
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    @Test
    void itBuildsOnFirstUseAndAfterASourceChangeOnly() throws IOException {
        assertThat(run()).isEqualTo("[demo]");
        assertThat(run()).isEqualTo("[demo]");
        assertThat(builds()).isEqualTo(1);

        Path stamp = checkout.resolve("testroms/cli/target/launcher/sources-read");
        Instant built = Files.getLastModifiedTime(stamp).toInstant();
        Files.setLastModifiedTime(source, FileTime.from(built.plusSeconds(1)));

        assertThat(run()).isEqualTo("[demo]");
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void itWorksThroughALinkAndKeepsArgumentsWhole() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("bin/amiga"), Path.of("../my checkout/ocs4j"));

        assertThat(output(start(link, "run", "a b *.chip", "$1000"))).isEqualTo("[run][a b *.chip][$1000]");
    }

    /** Java says nothing of a method that has been renamed. */
    @Test
    void everyMethodThatItsFlagsNameExists() throws IOException, ClassNotFoundException {
        List<String> named =
                Files.readAllLines(Path.of(System.getProperty("ocs4j.root"), "testroms/cli/jvm.options")).stream()
                        .filter(flag -> flag.contains("::"))
                        .toList();

        assertThat(named).isNotEmpty();
        for (String flag : named) {
            String[] parts = flag.split(",|::", -1);
            assertThat(Class.forName(parts[1]).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(parts[2]);
        }
    }

    @Test
    void twoThatStartAtOnceShareOneBuild() throws IOException {
        Process first = start(checkout.resolve("ocs4j"), "one");
        Process second = start(checkout.resolve("ocs4j"), "two");

        assertThat(output(first) + output(second)).isEqualTo("[one][two]");
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws IOException, InterruptedException {
        Path broken = Files.createFile(checkout.resolve("broken"));
        Process failing = start(checkout.resolve("ocs4j"), "demo");

        assertThat(output(failing)).isEmpty();
        assertThat(failing.waitFor()).isEqualTo(2);

        Files.delete(broken);
        assertThat(run()).isEqualTo("[demo]");
    }
}
