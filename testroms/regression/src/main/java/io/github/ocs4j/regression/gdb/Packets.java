package io.github.ocs4j.regression.gdb;

import io.github.ocs4j.regression.files.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The framing of GDB's remote protocol: {@code $TEXT#SUM}, each acknowledged with {@code +}. */
final class Packets {
    static final int MOST_BYTES = 0x4000;

    private static final int INTERRUPT = 3;

    private final InputStream in;
    private final OutputStream out;
    private byte[] last = {};
    private boolean acknowledges = true;

    Packets(InputStream in, OutputStream out) {
        this.in = new BufferedInputStream(in);
        this.out = out;
    }

    void stopAcknowledging() {
        acknowledges = false;
    }

    /** Returns the next packet's text, or null at the end of the connection. */
    @Nullable
    String read() throws IOException {
        for (int letter = in.read(); letter >= 0; letter = in.read()) {
            if (letter == '-') {
                send(last);
            } else if (letter == '$') {
                String text = body();
                if (text != null) {
                    return text;
                }
            } else if (letter != '+' && letter != INTERRUPT && letter != '\n' && letter != '\r') {
                throw new IOException("the client does not speak GDB's protocol");
            }
        }
        return null;
    }

    private @Nullable String body() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int letter = in.read(); letter != '#'; letter = in.read()) {
            if (letter < 0) {
                return null;
            }
            if (text.length() > 2 * MOST_BYTES) {
                throw new IOException("a packet is longer than GDB was told that it may be");
            }
            text.append((char) letter);
        }
        boolean sound = new String(in.readNBytes(2), StandardCharsets.ISO_8859_1).equalsIgnoreCase(sum(text));
        if (acknowledges) {
            send(new byte[] {(byte) (sound ? '+' : '-')});
        }
        return sound ? text.toString() : null;
    }

    private static String sum(CharSequence text) {
        return HexFormat.of().toHexDigits((byte) text.chars().sum());
    }

    void write(String text) throws IOException {
        last = ("$" + text + "#" + sum(text)).getBytes(StandardCharsets.ISO_8859_1);
        send(last);
    }

    /** Shows text on GDB's console. */
    void print(String text) throws IOException {
        for (String line : text.lines().toList()) {
            write("O" + HexFormat.of().formatHex((Text.printable(line) + "\n").getBytes(StandardCharsets.UTF_8)));
        }
    }

    private void send(byte[] bytes) throws IOException {
        out.write(bytes);
        out.flush();
    }

    /** Waits for a moment, and returns whether GDB has sent Ctrl-C or has gone. */
    boolean isInterrupted(Socket socket) {
        try {
            socket.setSoTimeout(1);
            try {
                int letter = in.read();
                return letter < 0 || letter == INTERRUPT;
            } finally {
                socket.setSoTimeout(0);
            }
        } catch (SocketTimeoutException quiet) {
            return false;
        } catch (IOException gone) {
            return true;
        }
    }
}
