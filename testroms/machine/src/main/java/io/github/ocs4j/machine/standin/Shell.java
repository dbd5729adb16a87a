package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.Library.DOS;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.MachineException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts programs as the CLI does: the given executable, or those in a disk's startup-sequence, one after another. */
final class Shell implements Stateful {
    private static final int STACK_SIZE = 16 * 1024;
    private static final int MAX_SCRIPT = 16 * 1024;
    private static final int MAX_LINE = 255;
    private static final int TICKS_A_SECOND = 50;

    /** A command, in quotes or not; any redirections; its arguments; a comment. */
    private static final Pattern LINE =
            Pattern.compile("\\s*(?:\"([^\"]*)\"|([^\\s;]+))(?:\\s+[<>]+\\s*\\S+)*\\s*([^;]*).*", Pattern.DOTALL);

    /** Commands that prepare a system that is not here, or only talk to the user. */
    private static final Set<String> SKIPPED = Set.of(
            "add21k",
            "add36k",
            "add44k",
            "addbuffers",
            "assign",
            "cls",
            "cpu",
            "echo",
            "endcli",
            "endshell",
            "failat",
            "fastmemfirst",
            "noclick",
            "nofastmem",
            "path",
            "prompt",
            "setclock",
            "setcpu",
            "setmap",
            "setpatch",
            "stack",
            "type",
            "uae-configuration",
            "wait");

    private final Guest g;
    private final Heap heap;
    private final TaskCalls tasks;
    private final Loader loader;
    private final Locks locks;
    private final FileCalls files;
    private final Notes notes;

    /** The lines that have not been run yet. */
    private String script = "";

    Shell(Guest guest, Calls calls, Kernel kernel, Locks locks, FileCalls files) {
        g = guest;
        heap = kernel.heap;
        tasks = kernel.tasks;
        loader = kernel.loader;
        notes = kernel.notes;
        this.locks = locks;
        this.files = files;
        calls.routine(Routine.START_DOS, this::runStartupSequence);
        calls.routine(Routine.PROGRAM_RETURNED, () -> exit(g.d(0), g.cpu.previousInstructionAddress()));
        calls.procedure(DOS, -144, () -> exit(g.d(1), g.caller())); // Exit
        calls.procedure(Library.EXEC, -288, () -> exit(0, g.caller())); // RemTask
        calls.procedure(Library.EXEC, -726, () -> exit(0, g.caller())); // ColdReboot
        calls.function(DOS, -150, () -> loadSeg(g.d(1)));
        calls.function(DOS, -156, () -> unLoadSeg(g.d(1)));
        calls.function(DOS, -192, () -> dateStamp(g.d(1)));
        calls.procedure(DOS, -198, () -> kernel.graphics.waitFrames(framesOf(g.d(1)))); // Delay
        calls.function(DOS, -492, this::cli); // Cli
        calls.function(DOS, -534, () -> g.get32(g.task() + Layout.PR_ARGUMENTS)); // GetArgStr
        calls.function(DOS, -576, () -> getProgramName(g.d(1), g.d(2)));
        calls.constant(DOS, 0, -792); // CheckSignal
    }

    /** Starts an executable that is on no disk. It throws IllegalArgumentException if that cannot be loaded. */
    void run(byte[] executable) {
        script = "";
        openCli();
        start(executable, "program", "", "");
    }

    private void runStartupSequence() {
        byte[] text = files.contents(":s/startup-sequence")
                .orElseThrow(() -> unsupported("the disk boots to AmigaDOS and has no s/startup-sequence"));
        script = new String(text, 0, Math.min(text.length, MAX_SCRIPT), StandardCharsets.ISO_8859_1);
        openCli();
        if (!startNext()) {
            throw unsupported("the disk's startup-sequence starts no program");
        }
    }

    private void openCli() {
        int cli = heap.require(Layout.CLI_SIZE, Heap.PUBLIC);
        int input = files.openConsole();
        int output = files.openConsole();
        tasks.newStack(STACK_SIZE);
        g.set8(g.task() + Layout.LN_TYPE, Layout.NT_PROCESS);
        g.set32(g.task() + Layout.PR_CLI, cli / 4);
        g.set32(g.task() + Layout.PR_TASK_NUM, 1);
        g.set32(g.task() + Layout.PR_STACK_SIZE, STACK_SIZE);
        g.set32(g.task() + Layout.PR_STACK_BASE, g.a(7) / 4);
        g.set32(g.task() + Layout.PR_CURRENT_DIR, locks.add(""));
        g.set32(g.task() + Layout.PR_CIS, input);
        g.set32(g.task() + Layout.PR_COS, output);
        g.set32(cli + Layout.CLI_STANDARD_INPUT, input);
        g.set32(cli + Layout.CLI_CURRENT_INPUT, input);
        g.set32(cli + Layout.CLI_STANDARD_OUTPUT, output);
        g.set32(cli + Layout.CLI_CURRENT_OUTPUT, output);
        g.set32(cli + Layout.CLI_DEFAULT_STACK, STACK_SIZE / 4);
        // Workbench has a mouse pointer, and some programs count on its DMA being on.
        g.write(Register.DMACON, Dma.set(Dma.SPREN));
    }

    /** Starts the script's next program, and tells whether there was one. */
    private boolean startNext() {
        while (!script.isEmpty()) {
            String[] parts = script.split("\r?\n|\r", 2);
            script = parts.length > 1 ? parts[1] : "";
            Matcher line = LINE.matcher(parts[0].substring(0, Math.min(parts[0].length(), MAX_LINE)));
            if (line.matches()
                    && execute(
                            line.group(line.group(1) == null ? 2 : 1),
                            line.group(3).strip())) {
                return true;
            }
        }
        return false;
    }

    private boolean execute(String command, String arguments) {
        String word = command.replaceFirst("(?s).*[:/]", "").toLowerCase(Locale.ROOT);
        if (word.equals("run")) {
            script = arguments + "\n" + script;
        } else if (word.equals("cd")) {
            g.set32(g.task() + Layout.PR_CURRENT_DIR, locks.lock(arguments.replace("\"", "")));
        } else if (!SKIPPED.contains(word)) {
            String path = locate(command)
                    .or(() -> locate(":c/" + command))
                    .orElseThrow(() -> unsupported(
                            "the disk's startup-sequence needs " + Guest.quote(command) + ", which is not on it"));
            try {
                byte[] executable =
                        files.contents(":" + path).orElseThrow(() -> new IllegalArgumentException("it cannot be read"));
                start(executable, command, Locks.parent(path).orElse(""), arguments);
            } catch (IllegalArgumentException e) {
                throw unsupported(Guest.quote(command) + " cannot be loaded: " + e.getMessage());
            }
            return true;
        }
        return false;
    }

    private Optional<String> locate(String name) {
        return locks.resolve(name).filter(path -> locks.node(path).isPresent());
    }

    /** The program gets its arguments in a0 and d0, and finds the stack's size above its return address. */
    private void start(byte[] executable, String name, String directory, String arguments) {
        int commandName = heap.require(name.length() + 2, Heap.PUBLIC);
        g.putString(commandName, (char) name.length() + name);
        int line = heap.require(arguments.length() + 2, Heap.PUBLIC);
        g.putString(line, arguments + "\n");
        g.set32(g.task() + Layout.PR_HOME_DIR, locks.add(directory));
        int segments = loader.load(executable);
        g.set32(cli() + Layout.CLI_COMMAND_NAME, commandName / 4);
        g.set32(cli() + Layout.CLI_MODULE, segments);
        g.set32(g.task() + Layout.PR_ARGUMENTS, line);
        g.cpu.setSr(0);
        g.cpu.setA(7, 4 * g.get32(g.task() + Layout.PR_STACK_BASE));
        g.push(STACK_SIZE);
        g.set32(g.task() + Layout.PR_RETURN_ADDR, g.a(7));
        g.push(Routine.PROGRAM_RETURNED.address());
        g.cpu.setD(0, arguments.length() + 1);
        g.cpu.setA(0, line);
        g.cpu.setA(3, 4 * segments); // undocumented, but where Shrinkler up to 4.4 finds its hunks
        g.cpu.setA(6, g.exec);
        g.cpu.setPc(Loader.entry(segments));
    }

    private void exit(int code, int pc) {
        MachineException exit = new MachineException(
                MachineException.Kind.EXIT, pc, "the program exited with return code " + code + notes.clues());
        if (script.isBlank()) {
            throw exit;
        }
        int segments = g.get32(cli() + Layout.CLI_MODULE);
        g.set32(cli() + Layout.CLI_MODULE, 0);
        if (script.lines().anyMatch(Shell::namesProgram)) {
            loader.unload(segments);
        }
        if (!startNext()) {
            throw exit;
        }
    }

    private static boolean namesProgram(String line) {
        String word = line.strip().replaceFirst("[\\s;].*", "").replaceFirst(".*[:/]", "");
        return !word.isEmpty() && !SKIPPED.contains(word.toLowerCase(Locale.ROOT));
    }

    private int loadSeg(int nameAddress) {
        if (nameAddress == 0) {
            throw g.unsupported("dos.library offset -150 (-$96) for an overlay");
        }
        String name = g.string(nameAddress);
        try {
            return files.contents(name).map(loader::load).orElse(0);
        } catch (IllegalArgumentException e) {
            notes.refused(Guest.quote(name) + ": " + e.getMessage());
            return locks.fail(Locks.ERROR_OBJECT_WRONG_TYPE);
        }
    }

    private int unLoadSeg(int segments) {
        loader.unload(segments);
        return -1;
    }

    private int getProgramName(int buffer, int size) {
        String name = cli() == 0 ? "" : g.bcplString(g.get32(cli() + Layout.CLI_COMMAND_NAME));
        if (size > 0) {
            g.putString(buffer, name.substring(0, Math.min(name.length(), size - 1)));
        }
        return name.length() < size ? -1 : 0;
    }

    private int dateStamp(int stamp) {
        long ticks = g.chips.clock() * TICKS_A_SECOND / g.chips.video().colourClockHz();
        long minutes = ticks / (60 * TICKS_A_SECOND);
        g.set32(stamp, (int) (minutes / (24 * 60)));
        g.set32(stamp + 4, (int) (minutes % (24 * 60)));
        g.set32(stamp + 8, (int) (ticks % (60 * TICKS_A_SECOND)));
        return stamp;
    }

    private int framesOf(int ticks) {
        return (int) Math.min((long) Math.max(ticks, 0) * g.framesASecond() / TICKS_A_SECOND, Integer.MAX_VALUE);
    }

    private int cli() {
        return 4 * g.get32(g.task() + Layout.PR_CLI);
    }

    private MachineException unsupported(String problem) {
        String message = "the boot stopped; " + problem + "; " + Guest.ADVICE;
        return new MachineException(MachineException.Kind.UNSUPPORTED, g.cpu.previousInstructionAddress(), message);
    }

    @Override
    public void state(StateCodec codec) {
        script = codec.text(script);
    }
}
