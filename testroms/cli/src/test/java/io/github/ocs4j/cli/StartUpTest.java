package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.dos.Bootblock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts the command in a JVM of its own, to see what it loads. */
class StartUpTest extends CommandFixture {
    private String run(String logLevel) throws IOException, InterruptedException {
        file("good.chip", chip(0));
        file("bad.rom", rom("4EF9 00000001"));
        return run(logLevel, 2, "good.chip", "bad.rom", "--dump=png,raw,slots,ram");
    }

    private String run(String logLevel, int status, String... arguments) throws IOException, InterruptedException {
        return launch("run", logLevel, status, arguments);
    }

    private String launch(String command, String logLevel, int status, String... arguments)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xlog:class+load",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        command,
                        "--frames=2")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.command().addAll(List.of(arguments));
        builder.environment().put("OCS4J_LOG", logLevel);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(status);
        return output;
    }

    @Test
    void aRunLoadsNoLibraryThatIsSlowToStart() throws IOException, InterruptedException {
        assertThat(run("").lines())
                .anyMatch(line -> line.contains("picocli.CommandLine "))
                .noneMatch(line -> line.matches(".*] (ch.qos.logback|com.fasterxml|javax.imageio|java.sql)\\..*"))
                .noneMatch(line -> line.contains("\tat ") || line.startsWith("SLF4J") || line.contains("OCS4J_LOG"));
    }

    @Test
    void infoTellsWhatWasReadAndWhyARunEnded() throws IOException, InterruptedException {
        assertThat(run("info")).contains("Read good.chip: ", "good.chip ended after 2 frames: it ran as long as asked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check   | --jobs=1    | 0 | 0
            record  | --refs=refs | 0 | 1
            verify  | --refs=refs | 1 | 1
            explain | --pixel=9,9 | 0 | 2
            bench   | --warm-up=0 | 0 | 2
            """)
    void everyCommandTellsOnceWhyARunEnded(String command, String option, int whenComplete, int whenEarly)
            throws IOException, InterruptedException {
        file("loops", executable("60FE60FE"));
        file("returns", executable("70004E75"));
        assertThat(endings(launch(command, "info", whenComplete, "loops", option)))
                .containsExactly("loops ended after 2 frames: it ran as long as asked");
        assertThat(endings(launch(command, "info", whenEarly, "returns", option)))
                .singleElement()
                .asString()
                .matches("returns ended after 0 frames: frame 1: .*(exit|return).*");
    }

    @Test
    void benchTellsOfARunThatEndsWhileItWarmsUp() throws IOException, InterruptedException {
        file("returns", executable("70004E75"));
        assertThat(endings(launch("bench", "info", 2, "returns")))
                .singleElement()
                .asString()
                .startsWith("returns ended after 0 frames: frame 1: ");
    }

    private static List<String> endings(String output) {
        String prefix = "ocs4j: INFO RunLog: ";
        return output.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    @Test
    void infoTellsOfEachFileBesideTheInput() throws IOException, InterruptedException {
        file("game", executable("60FE60FE"));
        file("main.rom", rom(0));
        file("more.rom", rom(0));
        file("data.adf", new byte[901_120]);
        assertThat(run("info", 0, "game", "--rom=main.rom", "--ext=more.rom", "--df1=data.adf", "--symbols=game"))
                .contains(
                        "Read main.rom: a ROM of 262144 bytes, at $F80000",
                        "Read more.rom: a ROM of 262144 bytes, at $E00000",
                        "Read data.adf: a further disk of 901120 bytes",
                        "Read game: 60 bytes, for its symbols");
    }

    @Test
    void debugTellsWhatTheStandInReadsAndRefuses() throws IOException, InterruptedException {
        // DoIO reads the third sector to $20000, and then OpenLibrary asks for "no".
        byte[] adf = new byte[901_120];
        Bootblock.install(
                adf,
                hex("337C0002001C 237C000002000024 237C000200000028 237C00000400002C 4EAEFE38"
                        + "43FA000A 7000 4EAEFDD8 60FE 6E6F0000"));
        file("boot.adf", adf);
        // LoadSeg asks for "me", which is this file.
        String loader =
                "2C780004 43FA0016 7000 4EAEFDD8 2C40 41FA0016 2208 4EAEFF6A 60FE 646F732E6C69627261727900 6D650000";
        file(
                "me",
                hex("000003F3 00000000 00000001 00000000 00000000 0000000B 000003E9 0000000B" + loader + "000003F2"));
        assertThat(run("debug", 0, "boot.adf", "me"))
                .contains(
                        "loaded the bootblock at $",
                        "read 512 bytes at offset 1024 of DF0, with the buffer at $20000",
                        "read the file \"me\": 80 bytes")
                .containsPattern("refused .*\"no\"");
    }

    @Test
    void anUnknownLevelIsNamed() throws IOException, InterruptedException {
        assertThat(run("verbose")).containsOnlyOnce("OCS4J_LOG is \"verbose\", not error, warn, info, debug or trace");
    }

    @Test
    void logbackStartsWhenSomethingIsLogged() throws IOException, InterruptedException {
        assertThat(run("debug").lines()).anyMatch(line -> line.contains("\tat io.github.ocs4j.regression"));
    }
}
