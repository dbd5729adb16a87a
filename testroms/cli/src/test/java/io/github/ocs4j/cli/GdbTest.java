package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Serves the planted game on a free loopback port, to GDB itself and to a client that speaks in packets. */
@Timeout(120)
class GdbTest extends PlantedFixture {
    private CompletableFuture<Integer> server;

    /** Returns the address that the command prints. */
    private String serve(int mistake) throws IOException {
        plant(mistake);
        PipedInputStream printed = new PipedInputStream(1 << 16);
        PrintStream sink = new PrintStream(new PipedOutputStream(printed), true, UTF_8);
        String[] args = {
            "run",
            folder.resolve("in/game.exe").toString(),
            "--gdb",
            "0",
            "--out",
            folder.resolve("o").toString()
        };
        server = CompletableFuture.supplyAsync(() -> Main.run(args, sink, sink));
        String line = new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine();
        assertThat(line).startsWith("waiting for GDB: target remote 127.0.0.1:");
        return line.substring(line.lastIndexOf(' ') + 1);
    }

    private String gdb(int mistake, String... commands) throws Exception {
        assumeTrue(isInstalled("gdb-multiarch"), "gdb-multiarch is not installed");
        List<String> line = new ArrayList<>(List.of("gdb-multiarch", "-nx", "-batch", "planted.elf"));
        line.addAll(List.of("-iex", "set debuginfod enabled off", "-ex", "target remote " + serve(mistake)));
        Arrays.stream(commands).forEach(command -> line.addAll(List.of("-ex", command)));
        Process gdb = new ProcessBuilder(line)
                .directory(AMIGA.toFile())
                .redirectErrorStream(true)
                .start();
        CompletableFuture.delayedExecutor(100, TimeUnit.SECONDS).execute(gdb::destroyForcibly);
        try {
            String output = new String(gdb.getInputStream().readAllBytes(), UTF_8);
            assertThat(server.get()).as(output).isZero();
            return output;
        } finally {
            gdb.destroyForcibly();
        }
    }

    @Test
    void gdbBreaksStepsAndGoesBack() throws Exception {
        String output = gdb(
                0,
                "break think",
                "ignore 1 49",
                "continue",
                "print $d6",
                "stepi 2",
                "reverse-stepi 2",
                "info symbol $pc",
                "reverse-continue",
                "print $d6",
                "x/2xh &sky",
                "x/xh 0xdff182",
                "monitor where",
                "delete",
                "reverse-continue");

        assertThat(output)
                .containsSubsequence(
                        "Breakpoint 1, think () at " + line("think:"),
                        "$1 = 50",
                        "think in section .text",
                        "$2 = 49",
                        "<sky>:\t0x0180\t0x0025",
                        "0x0fff",
                        "frame 50, line",
                        "No more reverse-execution history",
                        "start ()");
        assertThat(list("o")).containsExactly("game.png");
    }

    @Test
    void gdbWatchesForwardsAndBackwardsAndItsChangesHold() throws Exception {
        String output = gdb(
                0,
                "tbreak think",
                "continue",
                "set $d6 = 700",
                "watch *(short *)((char *)&score + 0x12)",
                "continue",
                "continue",
                "reverse-continue",
                "delete",
                "watch *(short *)&sky",
                "set {short}&mistake = 4",
                "set $d7 = 4",
                "set $d6 = 1",
                "continue");

        assertThat(output)
                .containsSubsequence(
                        "New value = 700",
                        "New value = 701",
                        "Old value = 701\nNew value = 700",
                        line("18 null-write"),
                        "Old value = 384\nNew value = 0");
    }

    @Test
    void gdbStopsAtTheInstructionThatCrashes() throws Exception {
        String output = gdb(21, "continue", "print $d6", "reverse-stepi", "x/i $pc");

        assertThat(output).containsSubsequence("address error", "SIGBUS", line("21 crash"), "$1 = 5", "bne");
    }

    @Test
    void badPacketsGetErrorsAndCtrlCStopsTheRun() throws Exception {
        int port = Integer.parseInt(serve(0).replaceFirst(".*:", ""));

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream().write("$g#00".getBytes(UTF_8));
            assertThat(socket.getInputStream().read()).isEqualTo('-');
            assertThat(List.of("p99", "mzz,1", "m0", "Mf80000,1:00", "G00", "Z0"))
                    .allSatisfy(packet -> assertThat(ask(socket, packet, "")).isEqualTo("E01"));
            assertThat(ask(socket, "vUnknown", "")).isEmpty();
            assertThat(ask(socket, "c", "\3")).isEqualTo("S02");
            String registers = ask(socket, "g", "");
            assertThat(ask(socket, "s", "")).isEqualTo("S05");
            assertThat(ask(socket, "g", "")).hasSize(18 * 8).isNotEqualTo(registers);
            assertThat(ask(socket, "bs", "")).isEqualTo("S05");
            assertThat(ask(socket, "g", "")).isEqualTo(registers);
        }

        assertThat(server.get()).isZero();
    }

    private static String ask(Socket socket, String packet, String after) throws IOException {
        socket.getOutputStream()
                .write(String.format("$%s#%02x%s", packet, packet.chars().sum() & 0xFF, after)
                        .getBytes(UTF_8));
        StringBuilder reply = new StringBuilder();
        for (int letter = socket.getInputStream().read();
                letter != '#';
                letter = socket.getInputStream().read()) {
            assertThat(letter).isNotNegative();
            reply.append((char) letter);
        }
        assertThat(socket.getInputStream().readNBytes(2)).hasSize(2);
        return reply.substring(reply.indexOf("$") + 1);
    }
}
