package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Runs the command on src/test/amiga/planted.s, a game in which a number plants one mistake. */
abstract class PlantedFixture extends CommandFixture {
    static final Path AMIGA = Path.of(System.getProperty("ocs4j.root"), "testroms", "cli", "src", "test", "amiga");
    static final int WRONG_MODULO = 30;
    static final int TOO_SLOW = 31;
    static final int TOO_QUIET = 32;
    static final int HANGS = 33;
    static final int CALLS_THE_SYSTEM = 39;
    static final int SHOWS_SPRITES = 40;

    private static final int MISTAKE_AT = 35;

    /** Writes in/game.exe, with settings that have its symbols and some more members. */
    void plant(int mistake, String members) throws IOException {
        byte[] game = Files.readAllBytes(AMIGA.resolve("planted.exe"));
        game[MISTAKE_AT] = (byte) mistake;
        file("in/game.exe", game);
        file("in/game.elf", Files.readAllBytes(AMIGA.resolve("planted.elf")));
        text("in/game.ocs4j.json", "{\"symbols\": \"game.elf\", " + members + "}");
    }

    void plant(int mistake) throws IOException {
        plant(mistake, "\"frames\": 12");
    }

    int game(String command, String... more) {
        List<String> args = new ArrayList<>(List.of(command, "./in/game.exe", "--out", "./o"));
        args.addAll(command.equals("record") || command.equals("verify") ? List.of("--refs", "./refs") : List.of());
        args.addAll(List.of(more));
        return ocs4j(args.toArray(String[]::new));
    }

    /** Returns the place of the line that has some text, such as planted.s:107. */
    static String line(String text) throws IOException {
        List<String> lines = Files.readAllLines(AMIGA.resolve("planted.s"));
        int[] found = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains(text))
                .toArray();
        assertThat(found).as(text).hasSize(1);
        return "planted.s:" + (found[0] + 1);
    }

    static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(":", -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
