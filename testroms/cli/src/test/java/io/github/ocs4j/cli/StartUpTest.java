package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Starts the command in a JVM of its own, to see what it loads. */
class StartUpTest extends CommandFixture {
    private String run(String logLevel) throws IOException, InterruptedException {
        file("good.chip", chip(0));
        file("bad.rom", rom("4EF9 00000001"));
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xlog:class+load",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        "good.chip",
                        "bad.rom",
                        "--frames=2",
                        "--dump=png,raw,slots,ram")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("OCS4J_LOG", logLevel);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(2);
        return output;
    }

    @Test
    void aRunLoadsNoLibraryThatIsSlowToStart() throws IOException, InterruptedException {
        assertThat(run("").lines())
                .anyMatch(line -> line.contains("picocli.CommandLine "))
                .noneMatch(line -> line.matches(".*] (ch.qos.logback|com.fasterxml|javax.imageio|java.sql)\\..*"))
                .noneMatch(line -> line.contains("\tat ") || line.startsWith("SLF4J"));
    }

    @Test
    void infoTellsWhatWasReadAndWhyARunEnded() throws IOException, InterruptedException {
        assertThat(run("info")).contains("Read good.chip: ", "good.chip ended after 2 frames: it ran as long as asked");
    }

    @Test
    void logbackStartsWhenSomethingIsLogged() throws IOException, InterruptedException {
        assertThat(run("debug").lines()).anyMatch(line -> line.contains("\tat io.github.ocs4j.regression"));
    }
}
