package io.github.ocs4j.cli;

import io.github.ocs4j.cli.demo.Demo;
import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.cli.logging.RunLog;
import io.github.ocs4j.machine.History;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MouseButton;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.viewer.Button;
import io.github.ocs4j.viewer.ControlListener;
import io.github.ocs4j.viewer.Controls;
import io.github.ocs4j.viewer.NoDisplayException;
import io.github.ocs4j.viewer.Viewer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code ocs4j view}, and the window of {@code ocs4j demo --view}. */
final class ViewCommand extends Command {
    private static final int UNTIL_CLOSED = Integer.MAX_VALUE;
    private static final int FRAMES_TO_REWIND = 3000;

    ViewCommand() {
        super("view", "Play a file in a window, at true speed, with sound, keyboard and mouse.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1..*", "A " + RunCommand.INPUTS + ". More files are further disks, for Page Down.")
                .option("--frames", "N", "Close the window after this many fields (default: never).")
                .flag("--filters", "Play the sound through the A500's low-pass filters.")
                .flag("--serial", "Print what the UART sends.");
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        List<Path> files = arguments.files();
        Path file = files.get(0);
        Loader loader = new Loader(arguments);
        try (SerialEcho echo = new SerialEcho(console.out(), arguments.has("--serial"))) {
            Scenario scenario = loader.load(file).telling(console).scenario();
            Run run = (files.size() > 1 ? scenario.nextDisks(files.subList(1, files.size())) : scenario)
                    .start(echo::attach);
            play(
                    run,
                    Controls.of(run.chipset()),
                    file.toString(),
                    loader.frames(UNTIL_CLOSED),
                    arguments.has("--filters"));
        } catch (RuntimeException e) {
            String line = Console.describe(file.toString(), e);
            if (!(e instanceof RunException ended && ended.reason() == RunException.Reason.EXIT)) {
                console.error(line);
                return BAD_INPUT;
            }
            console.print(line);
        }
        return OK;
    }

    /** Plays a demo with live controls. */
    static void play(Demos.Entry entry, Loader loader, Arguments arguments) {
        for (String option : List.of("--dump", "--out", "--break")) {
            if (arguments.has(option)) {
                throw new IllegalArgumentException("--view and " + option + " exclude each other");
            }
        }
        List<Controls> plugged = new ArrayList<>();
        Scenario scenario = Scenario.of(entry.name(), chips -> {
            plugged.add(Controls.of(chips));
            Demo demo = entry.start().apply(chips);
            demo.connect(plugged.get(0), true);
            return demo::frame;
        });
        Run run = loader.configure(scenario).start();
        play(run, plugged.get(0), entry.name(), loader.frames(UNTIL_CLOSED), arguments.has("--filters"));
    }

    private static void play(Run run, Controls controls, String name, int frames, boolean filters) {
        // The controls change in the middle of an instruction, and a key may reset the machine, so they wait for its
        // end.
        List<Consumer<Machine>> inputs = new ArrayList<>();
        controls.addListener(new ControlListener() {
            @Override
            public void onKey(int rawKey, boolean down) {
                inputs.add(machine -> machine.key(rawKey, down));
            }

            @Override
            public void onButton(Button button, boolean pressed) {
                if (button == Button.LEFT) {
                    inputs.add(machine -> machine.mouseButton(MouseButton.LEFT, pressed));
                } else if (button == Button.FIRE) {
                    inputs.add(machine -> machine.joystick(controls.joystickX(), controls.joystickY(), pressed));
                }
            }
        });
        try (Viewer viewer = Viewer.open(controls, name + " - ocs4j")) {
            viewer.setSoundFilters(filters);
            Optional<History> past = run.machine().map(machine -> machine.keepHistory(FRAMES_TO_REWIND));
            while (viewer.isOpen() && run.frames() < frames) {
                if (viewer.isRewindHeld() && past.isPresent()) {
                    past.get().goBackFrames(2);
                    viewer.refresh();
                    continue;
                }
                RunLog.runFrames(name, run, 1);
                if (viewer.takeDiskSwap()) {
                    run.machine().ifPresent(machine -> viewer.showStatus("disk " + machine.nextDisk()));
                }
                run.machine().ifPresent(machine -> inputs.forEach(input -> input.accept(machine)));
                inputs.clear();
            }
            if (run.frames() < frames) {
                RunLog.stopped(name, run, "the window was closed");
            } else {
                RunLog.ended(name, run, null);
            }
        } catch (NoDisplayException e) {
            throw new IllegalStateException(e.getMessage() + "; --dump gif of run or demo needs none", e);
        }
    }
}
