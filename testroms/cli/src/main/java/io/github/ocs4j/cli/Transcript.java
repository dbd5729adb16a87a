package io.github.ocs4j.cli;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** Holds what one of several parallel jobs prints, until its turn comes. */
final class Transcript {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    Console console() {
        Charset charset = Charset.forName(System.getProperty("native.encoding", "UTF-8"));
        return new Console(new PrintStream(out, true, charset), new PrintStream(err, true, charset));
    }

    void replay(Console console) {
        console.out().writeBytes(out.toByteArray());
        console.out().flush();
        console.err().writeBytes(err.toByteArray());
        console.err().flush();
    }
}
