package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Layout.PR_CURRENT_DIR;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A disk's startup-sequence. It carries out the lines that only set up, and hands out the programs one by one. */
final class StartupSequence implements Stateful {
    private static final int MAX_SCRIPT = 16 * 1024;
    private static final int MAX_LINE = 255;

    /** A command, in quotes or not; any redirections; its arguments; a comment. */
    private static final Pattern LINE =
            Pattern.compile("\\s*(?:\"([^\"]*)\"|([^\\s;]+))(?:\\s+[<>]+\\s*\\S+)*\\s*([^;]*).*", Pattern.DOTALL);

    /** Commands that prepare a system that is not here, or only talk to the user. */
    private static final Pattern SKIPPED =
            Pattern.compile("add(21|36|44)k|addbuffers|cls|cpu|echo|endcli|endif|endshell"
                    + "|failat|fastmemfirst|noclick|nofastmem|path|prompt|setclock|setcpu|setmap|setpatch.*|stack|type"
                    + "|uae-configuration|wait");

    /** If a command is missing, it is skipped also with a version after one of those names, or of these. */
    private static final Pattern SKIPPED_IF_MISSING = Pattern.compile("(" + SKIPPED.pattern()
            + "|add|binddrivers|border|conclip|copy|date|degrader|ff|iprefs|makedir|mount|noborder|nocache|resident"
            + "|setenv|setfont|sweep|version)([^a-z].*)?");

    private static final Pattern EXISTS = Pattern.compile("(?i)(not\\s+)?exists\\s+\"?([^\"]+)\"?");

    /** A program to start, with its name as it was typed and the path of its directory. */
    @SuppressWarnings("ArrayRecordComponent") // It is passed on, and never compared.
    record Command(String name, String arguments, String directory, byte[] executable) {}

    private final Guest g;
    private final Locks locks;
    private final FileCalls files;

    /** The lines that have not been run yet. */
    private String script = "";

    StartupSequence(Guest guest, Locks locks, FileCalls files) {
        g = guest;
        this.locks = locks;
        this.files = files;
    }

    void clear() {
        script = "";
    }

    void open() {
        clear();
        include(files.contents("S:startup-sequence")
                .orElseThrow(() -> stop("the disk boots to AmigaDOS and has no s/startup-sequence")));
    }

    /** Tells whether a line is left that may start a program. */
    boolean hasProgram() {
        return script.lines()
                .map(StartupSequence::firstWord)
                .anyMatch(word -> !word.isEmpty()
                        && !word.matches("assign|if|else")
                        && !SKIPPED.matcher(word).matches());
    }

    /** Runs lines up to the next program. */
    Optional<Command> next() {
        Optional<Command> command = Optional.empty();
        for (int lines = 0; command.isEmpty() && !script.isEmpty() && lines < MAX_SCRIPT; lines++) {
            Matcher line = LINE.matcher(takeLine());
            if (line.matches()) {
                command = execute(
                        line.group(line.group(1) == null ? 2 : 1), line.group(3).strip());
            }
        }
        return command;
    }

    RunEnd stop(String problem) {
        String message = "the boot stopped; " + problem + "; " + Guest.ADVICE;
        return new RunEnd(RunEnd.Kind.UNSUPPORTED, g.cpu.previousInstructionAddress(), message);
    }

    private Optional<Command> execute(String command, String arguments) {
        String word = wordOf(command);
        if (word.equals("run") || word.equals("runback")) {
            script = arguments + "\n" + script;
        } else if (word.equals("cd")) {
            g.set32(g.task() + PR_CURRENT_DIR, locks.lock(arguments.replace("\"", "")));
        } else if (word.equals("assign")) {
            String[] words = arguments.replace("\"", "").split("(?<=:)\\s*", 2);
            locks.assignName(words[0], words.length < 2 ? "" : words[1].replaceFirst("(?i)\\s+(defer|path|add)$", ""));
        } else if (word.equals("else") || (word.equals("if") && !holds(arguments))) {
            skipBranch();
        } else if (word.equals("execute") && files.exists(arguments)) {
            files.contents(arguments).ifPresent(this::include);
        } else if (!word.equals("if") && !SKIPPED.matcher(word).matches()) {
            return find(command, arguments);
        }
        return Optional.empty();
    }

    private boolean holds(String condition) {
        Matcher test = EXISTS.matcher(condition);
        if (!test.matches()) {
            throw stop("the disk's startup-sequence tests " + Guest.quote(condition) + ", and only EXISTS is known");
        }
        return files.exists(test.group(2)) != (test.group(1) != null);
    }

    /** Drops lines up to the ELSE or ENDIF of the present IF. */
    private void skipBranch() {
        for (int depth = 1; depth > 0 && !script.isEmpty(); ) {
            String word = firstWord(takeLine());
            if (word.equals("if")) {
                depth++;
            } else if (word.equals("endif") || (word.equals("else") && depth == 1)) {
                depth--;
            }
        }
    }

    private String takeLine() {
        String[] parts = script.split("\r?\n|\r", 2);
        script = parts.length > 1 ? parts[1] : "";
        return parts[0].substring(0, Math.min(parts[0].length(), MAX_LINE));
    }

    private static String firstWord(String line) {
        return wordOf(line.strip().replaceFirst("[\\s;].*", ""));
    }

    private Optional<Command> find(String command, String arguments) {
        String name = files.exists(command) ? command : "C:" + command;
        if (files.exists(name)) {
            byte[] executable = files.contents(name)
                    .orElseThrow(() -> stop(Guest.quote(command) + " cannot be loaded: it cannot be read"));
            String directory = locks.resolve(name).flatMap(Locks::parent).orElse("");
            return Optional.of(new Command(command, arguments, directory, executable));
        } else if (SKIPPED_IF_MISSING.matcher(wordOf(command)).matches()) {
            return Optional.empty();
        }
        throw stop("the disk's startup-sequence needs " + Guest.quote(command) + ", which is not on it");
    }

    /** Puts a script's lines before the rest. */
    private void include(byte[] text) {
        script = new String(text, 0, Math.min(text.length, MAX_SCRIPT), StandardCharsets.ISO_8859_1) + "\n" + script;
        if (script.length() > 2 * MAX_SCRIPT) {
            clear();
            throw stop("the disk's scripts are too long");
        }
    }

    private static String wordOf(String command) {
        return command.replaceFirst("(?s).*[:/]", "").toLowerCase(Locale.ROOT);
    }

    @Override
    public void state(StateCodec codec) {
        script = codec.text(script);
    }
}
