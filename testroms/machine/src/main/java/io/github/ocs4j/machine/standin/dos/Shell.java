package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRI;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_PROCESS;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_HOME_DIR;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_MSG_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_RETURN_ADDR;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_SEG_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_STACK_SIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_LOWER;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_REG;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_UPPER;
import static io.github.ocs4j.machine.standin.exec.Library.DOS;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Notes;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import io.github.ocs4j.machine.standin.exec.Scheduler;
import io.github.ocs4j.machine.standin.exec.TaskCalls;
import java.util.Optional;

/** Starts programs as the CLI does: the given executable, or those in a disk's startup-sequence, one after another. */
public final class Shell implements Stateful {
    private static final int STACK_SIZE = 16 * 1024;
    private static final int MIN_STACK = 4096;
    private static final int SEGMENT_ARRAY = 16;
    private static final int TICKS_A_SECOND = 50;

    private final Guest g;
    private final Heap heap;
    private final TaskCalls tasks;
    private final Scheduler scheduler;
    private final Loader loader;
    private final Locks locks;
    private final FileCalls files;
    private final Notes notes;

    private final StartupSequence script;

    Shell(Exec exec, Loader loader, Locks locks, FileCalls files) {
        g = exec.guest;
        heap = exec.heap;
        tasks = exec.tasks;
        scheduler = exec.scheduler;
        notes = exec.notes;
        Calls calls = exec.calls;
        this.loader = loader;
        this.locks = locks;
        this.files = files;
        script = new StartupSequence(g, locks, files);
        calls.routine(Routine.START_DOS, this::runStartupSequence);
        calls.routine(Routine.PROGRAM_RETURNED, () -> exit(g.d(0), g.cpu.previousInstructionAddress()));
        calls.procedure(DOS, -144, () -> exit(g.d(1), g.caller())); // Exit
        calls.routine(Routine.TASK_RETURNED, () -> remTask(g.task(), g.cpu.previousInstructionAddress()));
        calls.procedure(Library.EXEC, -288, () -> remTask(g.a(1) == 0 ? g.task() : g.a(1), g.caller()));
        calls.function(DOS, -138, () -> createProc(g.d(1), g.d(2), g.d(3), g.d(4)));
        calls.procedure(Library.EXEC, -726, () -> exit(0, g.caller())); // ColdReboot
        calls.function(DOS, -150, () -> loadSeg(g.d(1)));
        calls.function(DOS, -156, () -> unLoadSeg(g.d(1)));
        calls.function(DOS, -192, () -> dateStamp(g.d(1)));
        calls.procedure(DOS, -198, () -> exec.signals.waitFrames(framesOf(g.d(1)))); // Delay
        calls.function(DOS, -492, this::cli); // Cli
        calls.function(DOS, -534, () -> g.get32(g.task() + Layout.PR_ARGUMENTS)); // GetArgStr
        calls.function(DOS, -576, () -> getProgramName(g.d(1), g.d(2)));
    }

    /** Starts an executable that is on no disk. It throws IllegalArgumentException if that cannot be loaded. */
    public void run(byte[] executable) {
        script.clear();
        openCli();
        start(executable, "program", "", "");
    }

    private void runStartupSequence() {
        script.open();
        openCli();
        if (!startNext()) {
            throw script.stop("the disk's startup-sequence starts no program");
        }
    }

    /** Starts the script's next program, and tells whether there was one. */
    private boolean startNext() {
        Optional<StartupSequence.Command> next = script.next();
        next.ifPresent(command -> {
            try {
                start(command.executable(), command.name(), command.directory(), command.arguments());
            } catch (IllegalArgumentException e) {
                throw script.stop(Guest.quote(command.name()) + " cannot be loaded: " + e.getMessage());
            }
        });
        return next.isPresent();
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

    private void remTask(int task, int pc) {
        if (task == g.task() && scheduler.others().isEmpty()) {
            exit(0, pc);
        } else {
            tasks.remTask(task);
        }
    }

    /** Returns the new process's port. A program that detaches from the CLI goes on as one. */
    private int createProc(int name, int priority, int segments, int stackSize) {
        int size = (Math.max(stackSize, MIN_STACK) + 3) & ~3;
        int stack = heap.allocMem(size, Heap.CLEAR);
        if (stack == 0) {
            return 0;
        }
        int process = tasks.newProcess();
        g.set32(process + LN_NAME, name);
        g.set8(process + LN_PRI, priority);
        g.set32(process + TC_SP_LOWER, stack);
        g.set32(process + TC_SP_UPPER, stack + size);
        g.set32(process + TC_SP_REG, stack + size - 4);
        g.set32(stack + size - 4, size);
        g.set32(process + PR_STACK_SIZE, size);
        g.set32(process + PR_RETURN_ADDR, stack + size - 4);
        g.set32(process + PR_HOME_DIR, g.get32(g.task() + PR_HOME_DIR));
        int array = heap.require(SEGMENT_ARRAY, Heap.PUBLIC);
        g.set32(array, 3);
        g.set32(array + SEGMENT_ARRAY - 4, segments);
        g.set32(process + PR_SEG_LIST, array / 4);
        return tasks.addTask(process, Loader.entry(segments), 0) + PR_MSG_PORT;
    }

    private void exit(int code, int pc) {
        boolean isDetached = scheduler.others().stream().anyMatch(task -> g.get8(task + LN_TYPE) == NT_PROCESS);
        if (isDetached && (cli() == 0 || !script.hasProgram())) {
            tasks.remTask(g.task());
            return;
        }
        RunEnd exit = new RunEnd(RunEnd.Kind.EXIT, pc, "the program exited with return code " + code + notes.clues());
        if (!script.hasProgram() || cli() == 0) {
            throw exit;
        }
        int segments = g.get32(cli() + Layout.CLI_MODULE);
        g.set32(cli() + Layout.CLI_MODULE, 0);
        loader.unload(segments);
        if (!startNext()) {
            throw exit;
        }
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

    @Override
    public void state(StateCodec codec) {
        script.state(codec);
    }
}
