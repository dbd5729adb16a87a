package io.github.ocs4j.cli.input;

import io.github.ocs4j.regression.Program;
import java.util.ArrayList;
import java.util.List;

/** A kind of file that the command shows through a Java program, beside those that the regression kit runs itself. */
public interface InputKind {
    static List<InputKind> all() {
        List<InputKind> kinds = new ArrayList<>();
        kinds.add(new PictureInput());
        return kinds;
    }

    /** Returns whether a file's content, already unpacked from gzip, is of this kind. */
    boolean recognises(byte[] data);

    /**
     * Parses a file. A runtime exception, from here or from starting the program, refuses it: its message is printed
     * after the file's name.
     */
    Program open(byte[] data);
}
