package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.regression.check.Checker;
import io.github.ocs4j.regression.check.Rule;
import io.github.ocs4j.regression.host.BadPartException;
import io.github.ocs4j.regression.host.Host;
import io.github.ocs4j.regression.host.Setup;
import io.github.ocs4j.regression.host.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** An immutable recipe for a run: what to run, on what hardware, and with what input. Each start gives the same run. */
public final class Scenario {
    private static final int TAP_FRAMES = 3;

    private final Subject subject;
    private final Setup setup;
    private final Script script;
    private final Set<Rule> rulesOff;
    private final boolean checked;

    private Scenario(Subject subject, Setup setup, Script script, Set<Rule> rulesOff, boolean checked) {
        this.subject = subject;
        this.setup = setup;
        this.script = script;
        this.rulesOff = rulesOff;
        this.checked = checked;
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
            return new Scenario(Subject.of(file, data), new Setup(), Script.EMPTY, Set.of(), false);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Takes a Java program, and a name for messages. */
    public static Scenario of(String name, Program program) {
        return new Scenario(Subject.of(name, program::start), new Setup(), Script.EMPTY, Set.of(), false);
    }

    /** Returns the file's path, or the program's name. */
    public String name() {
        return subject.name();
    }

    /** Says why the ROMs will show nothing, if that can be told: AROS needs both of its own, each in its place. */
    public Optional<String> romHint() {
        return subject.romHint(setup);
    }

    /** Returns this in another standard than PAL. */
    public Scenario video(VideoStandard video) {
        return with(copy -> copy.video = video);
    }

    /** Returns this with 256 KiB to 2 MiB of chip RAM, in place of 512 KiB. */
    public Scenario chipRam(int bytes) {
        return with(copy -> copy.chipRam = bytes);
    }

    /** Returns this with a chip RAM image's Copper list elsewhere than $1000. */
    public Scenario copper(int address) {
        if (address < 0 || address >= 2 << 20 || address % 2 != 0) {
            throw new IllegalArgumentException(
                    String.format("the Copper list needs an even address in chip RAM, not $%X", address));
        }
        return with(copy -> copy.copper = address);
    }

    /** Returns this with a ROM to boot a disk or an executable, in place of the built-in stand-in. */
    public Scenario rom(Path file) {
        return with(copy -> copy.rom = file);
    }

    /** Returns this with an extension ROM at $E00000. */
    public Scenario extensionRom(Path file) {
        return with(copy -> copy.ext = file);
    }

    /** Returns this with slow RAM at $C00000. */
    public Scenario slowRam(int bytes) {
        return with(copy -> copy.slowRam = bytes);
    }

    /** Returns this with fast RAM at $200000. */
    public Scenario fastRam(int bytes) {
        return with(copy -> copy.fastRam = bytes);
    }

    /** Returns this with a disk in drive 1 to 3. */
    public Scenario disk(int drive, Path file) {
        if (drive < 1 || drive > 3) {
            throw new IllegalArgumentException("drive must be from 1 to 3, not " + drive);
        }
        return with(copy -> {
            copy.disks = new TreeMap<>(setup.disks);
            copy.disks.put(drive, file);
        });
    }

    /** Returns this with the disks that {@link Input#nextDisk()} puts in DF0 after the first. */
    public Scenario nextDisks(List<Path> files) {
        return with(copy -> copy.nextDisks = List.copyOf(files));
    }

    /** Returns this with disk reads about 30 times as fast, or at their true speed. */
    public Scenario fastDisk(boolean fast) {
        return with(copy -> copy.fastDisk = fast);
    }

    /** Returns this with the symbols and source lines of an ELF file or a hunk executable, in place of its own. */
    public Scenario symbols(Path file) {
        return with(copy -> copy.symbols = file);
    }

    /** Returns this with a slower CPU bus, on which a breakpoint can watch slow and fast RAM. */
    public Scenario debuggable() {
        return with(copy -> copy.tapped = true);
    }

    /** Returns this with the checks on from the start, so that {@link Run#findings()} needs no second run. */
    public Scenario checked() {
        return new Scenario(subject, debuggable().setup, script, rulesOff, true);
    }

    /** Returns this with a rule left out of {@link Run#findings()}. */
    public Scenario withoutRule(Rule rule) {
        Set<Rule> more = EnumSet.of(rule);
        more.addAll(rulesOff);
        return new Scenario(subject, setup, script, more, checked);
    }

    /** Returns this with an input, which happens once that many frames are complete. */
    public Scenario at(long frame, Input input) {
        return after("", frame, input);
    }

    /** Returns this with an input, which happens that many frames after the run has reached a named checkpoint. */
    public Scenario after(String checkpoint, long frame, Input input) {
        if (frame < 0) {
            throw new IllegalArgumentException("frame must not be negative, as " + frame + " is");
        }
        Scenario fitted = input.drives() > setup.drives ? with(copy -> copy.drives = input.drives()) : this;
        return fitted.with(
                script.with(new Script.Event(Normalizer.normalize(checkpoint, Normalizer.Form.NFC), frame, input)));
    }

    /** Returns this with a key pressed at a frame and released three frames later. */
    public Scenario tap(long frame, String key) {
        return tapAfter("", frame, key);
    }

    /** Returns this with a key tapped that many frames after a named checkpoint. */
    public Scenario tapAfter(String checkpoint, long frame, String key) {
        return after(checkpoint, frame, Input.keyDown(key)).after(checkpoint, frame + TAP_FRAMES, Input.keyUp(key));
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
        return new Run(this, host, checked ? checker(host) : null);
    }

    Script script() {
        return script;
    }

    private Checker checker(Host host) {
        Set<Rule> rules = EnumSet.allOf(Rule.class);
        rules.removeAll(rulesOff);
        Checker checker = Checker.attach(host.chipset(), rules);
        CpuMonitor monitor = host.monitor();
        return monitor == null ? checker : checker.follow(monitor);
    }

    /** Returns the same run at full speed. */
    Scenario unwatched() {
        return new Scenario(subject, with(copy -> copy.tapped = false).setup, script, rulesOff, false);
    }

    Scenario with(Script changed) {
        return new Scenario(subject, setup, changed, rulesOff, checked);
    }

    private Scenario with(Consumer<Setup> change) {
        Setup copy = setup.copy();
        change.accept(copy);
        return new Scenario(subject, copy, script, rulesOff, checked);
    }
}
