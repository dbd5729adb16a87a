package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.host.BadPartException;
import io.github.ocs4j.regression.host.Host;
import io.github.ocs4j.regression.host.Setup;
import io.github.ocs4j.regression.host.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** An immutable recipe for a run: what to run, on what hardware, and with what input. Each start gives the same run. */
public final class Scenario {
    private static final int TAP_FRAMES = 3;

    private final Subject subject;
    private final Setup setup;
    private final Script script;

    private Scenario(Subject subject, Setup setup, Script script) {
        this.subject = subject;
        this.setup = setup;
        this.script = script;
    }

    /**
     * Reads a chip RAM image, ROM, disk image, hunk executable or snapshot, gzipped or not.
     *
     * @throws BadInputException if the file cannot be read
     */
    public static Scenario of(Path file) {
        try {
            return of(file, InputFile.read(file));
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Takes such a file's content. Its path names it, and gives an executable its folder. */
    public static Scenario of(Path file, byte[] content) {
        try {
            byte[] data = InputFile.unpack(content.clone(), InputFile.MAX_SIZE);
            return new Scenario(Subject.of(file, data), Setup.A500, Script.EMPTY);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Takes a Java program, and a name for messages. */
    public static Scenario of(String name, Program program) {
        return new Scenario(Subject.of(name, program::start), Setup.A500, Script.EMPTY);
    }

    /** Returns the file's path, or the program's name. */
    public String name() {
        return subject.name();
    }

    /** Returns this in another standard than PAL. */
    public Scenario video(VideoStandard video) {
        return with(setup.withVideo(video));
    }

    /** Returns this with 256 KiB to 2 MiB of chip RAM, in place of 512 KiB. */
    public Scenario chipRam(int bytes) {
        return with(setup.withChipRam(bytes));
    }

    /** Returns this with a chip RAM image's Copper list elsewhere than $1000. */
    public Scenario copper(int address) {
        if (address < 0 || address >= 2 << 20 || address % 2 != 0) {
            throw new IllegalArgumentException(
                    String.format("the Copper list needs an even address in chip RAM, not $%X", address));
        }
        return with(setup.withCopper(address));
    }

    /** Returns this with a ROM to boot a disk or an executable, in place of the built-in stand-in. */
    public Scenario rom(Path file) {
        return with(setup.withRom(file));
    }

    /** Returns this with an extension ROM at $E00000. */
    public Scenario extensionRom(Path file) {
        return with(setup.withExt(file));
    }

    /** Returns this with slow RAM at $C00000. */
    public Scenario slowRam(int bytes) {
        return with(setup.withSlowRam(bytes));
    }

    /** Returns this with fast RAM at $200000. */
    public Scenario fastRam(int bytes) {
        return with(setup.withFastRam(bytes));
    }

    /** Returns this with an input, which happens once that many frames are complete. */
    public Scenario at(long frame, Input input) {
        if (frame < 0) {
            throw new IllegalArgumentException("frame must not be negative, as " + frame + " is");
        }
        return new Scenario(subject, setup, script.with(frame, input));
    }

    /** Returns this with a key pressed at a frame and released three frames later. */
    public Scenario tap(long frame, String key) {
        return at(frame, Input.keyDown(key)).at(frame + TAP_FRAMES, Input.keyUp(key));
    }

    /**
     * Powers on.
     *
     * @throws BadInputException if the file or a ROM cannot be used
     */
    public Run start() {
        return start(chips -> {});
    }

    /** Powers on, after showing the new chipset to code that attaches listeners or observers. */
    public Run start(Consumer<Chipset> attach) {
        Host host;
        try {
            host = subject.open(setup);
        } catch (IllegalArgumentException | BadPartException e) {
            String file = e instanceof BadPartException part ? part.file() : name();
            BadInputException refusal = new BadInputException(file, String.valueOf(e.getMessage()));
            refusal.initCause(e);
            throw refusal;
        }
        attach.accept(host.chipset());
        return new Run(this, host);
    }

    Script script() {
        return script;
    }

    private Scenario with(Setup changed) {
        return new Scenario(subject, changed, script);
    }
}
