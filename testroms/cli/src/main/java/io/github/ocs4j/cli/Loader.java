package io.github.ocs4j.cli;

import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.cli.show.Show;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Input;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.check.Rule;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.Quantities;
import io.github.ocs4j.regression.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Makes scenarios of the command's inputs. Its options override those of a settings file. */
final class Loader {
    private static final Set<String> MEDIA = Set.of("wav", "gif", "anim", "8svx");
    private static final int MOST_MEDIA_BYTES = 64 << 20;

    private final @Nullable VideoStandard video;
    private final @Nullable Integer copper;
    private final @Nullable Integer chipRam;
    private final @Nullable Integer slowRam;
    private final @Nullable Integer fastRam;
    private final @Nullable Path rom;
    private final @Nullable Path ext;
    private final @Nullable Path symbols;
    private final @Nullable Path df1;
    private final List<Path> disks;
    private final List<Swap> swaps;
    private final boolean fastDisk;
    private final List<Rule> rulesOff = new ArrayList<>();
    private final int frames;

    /** The value of {@code --insert}. */
    private record Swap(int frame, int drive, Path file) {
        private static final Pattern FORM = Pattern.compile("(?is)([^:]+):(?:(?:df)?([0-3]):)?(.+)");

        static Swap parse(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new IllegalArgumentException(
                        "\"" + text + "\" does not have the form FRAME:FILE or FRAME:DRIVE:FILE");
            }
            return new Swap(
                    Quantities.number(parts.group(1), 0, Integer.MAX_VALUE),
                    parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)),
                    Path.of(parts.group(3)));
        }
    }

    /** An input, ready to start, with what the user should know of it. */
    record Loaded(Scenario scenario, Settings settings, int frames, List<String> notes) {
        Loaded with(Scenario changed, int changedFrames) {
            return new Loaded(changed, settings, changedFrames, notes);
        }

        /** Prints the notes, and returns this. */
        Loaded telling(Console console) {
            notes.forEach(note -> console.error(scenario.name() + ": " + note));
            return this;
        }
    }

    Loader(Arguments arguments) {
        if (arguments.has("--ntsc") && arguments.has("--pal")) {
            throw new IllegalArgumentException("--ntsc and --pal exclude each other");
        }
        video = arguments.has("--ntsc") ? VideoStandard.NTSC : arguments.has("--pal") ? VideoStandard.PAL : null;
        copper = arguments.value("--copper", Quantities::chipAddress);
        chipRam = arguments.value("--chip", Quantities::chipRamSize);
        slowRam = arguments.value("--slow", Quantities::slowRamSize);
        fastRam = arguments.value("--fast", Quantities::fastRamSize);
        rom = arguments.has("--rom") ? arguments.path("--rom", "") : null;
        ext = arguments.has("--ext") ? arguments.path("--ext", "") : null;
        symbols = arguments.has("--symbols") ? arguments.path("--symbols", "") : null;
        df1 = arguments.has("--df1") ? arguments.path("--df1", "") : null;
        disks = arguments.values("--disk", Path::of);
        swaps = arguments.values("--insert", Swap::parse);
        fastDisk = arguments.has("--fast-disk");
        for (List<Rule> rules : arguments.values(
                "--off",
                list -> Arrays.stream(list.split(",", -1)).map(Rule::of).toList())) {
            rulesOff.addAll(rules);
        }
        frames = arguments.number("--frames", 1, Integer.MAX_VALUE, 0);
    }

    /** Declares the options of the hardware. */
    static void declare(Syntax syntax) {
        syntax.flag("--ntsc", "Run as an NTSC machine.")
                .flag("--pal", "Run as a PAL machine (the default).")
                .option("--chip", "SIZE", "Chip RAM: 256k, 512k (the default), 1M or 2M.")
                .option("--copper", "ADDRESS", "Where a .chip file's Copper list is (default 0x1000).")
                .option("--rom", "FILE", "A ROM to boot a disk or an executable, in place of the built-in stand-in.")
                .option("--ext", "FILE", "An extension ROM at 0xE00000.")
                .option("--slow", "SIZE", "Slow RAM at 0xC00000, such as 512k.")
                .option("--fast", "SIZE", "Fast RAM at 0x200000, up to 8M.")
                .option("--df1", "FILE", "A disk for a second drive.")
                .option("--disk", "FILE", "The next disk of a set, for the window's Page Down or a nextDisk event.")
                .option(
                        "--insert",
                        "FRAME:[DRIVE:]FILE",
                        "Put a disk in a drive (default 0) at a frame; give it once for each.")
                .flag("--fast-disk", "Read disks about 30 times as fast, which breaks programs that time them.")
                .option(
                        "--symbols",
                        "FILE",
                        "An ELF file or hunk executable with the program's symbols and source lines.");
    }

    static void declareRules(Syntax syntax) {
        syntax.option("--off", "RULES", "Rules to leave out of the checks, with commas.");
    }

    /** Returns the files that the options name, which are not inputs. */
    static List<Path> parts(Arguments arguments) {
        List<Path> parts = new ArrayList<>();
        List.of("--rom", "--ext", "--symbols", "--df1", "--disk")
                .forEach(option -> parts.addAll(arguments.values(option, Path::of)));
        arguments.values("--insert", Swap::parse).forEach(swap -> parts.add(swap.file()));
        return parts;
    }

    /** Reads an input and the settings file beside it. */
    Loaded load(Path file) {
        Loaded input = loadForCheckpoints(file);
        return input.with(input.settings().withTimedEvents(input.scenario()), input.frames());
    }

    /** Is as {@link #load}, for a run that goes through the checkpoints itself. */
    Loaded loadForCheckpoints(Path file) {
        Settings settings = Settings.beside(file);
        FileKind claimed = FileKind.byName(file.toString());
        boolean isMedia = MEDIA.contains(InputFile.extension(file.toString()));
        byte[] data = UserFiles.read(file, isMedia ? MOST_MEDIA_BYTES : InputFile.MAX_SIZE);
        LoggerFactory.getLogger(Loader.class).info("Read {}: {} bytes", file, data.length);
        Show show = claimed == null || claimed == FileKind.ILBM || claimed == FileKind.PNG ? show(file, data) : null;
        Scenario scenario = show == null ? Scenario.of(file, data) : Scenario.of(file.toString(), show.program());
        int usual = show == null
                ? Settings.DEFAULT_FRAMES
                : show.frames(video == null ? VideoStandard.PAL : video, Settings.DEFAULT_FRAMES);
        List<String> notes = new ArrayList<>(show == null ? List.of() : show.notes());
        Scenario configured = configure(settings.applyTo(scenario));
        configured.romHint().ifPresent(notes::add);
        return new Loaded(configured, settings, frames(settings.frames(usual)), notes);
    }

    /** Reads an input, or if there is no such file takes the demo of that name. */
    Loaded loadFileOrDemo(Path file) {
        if (!Files.exists(file)) {
            for (Demos.Entry demo : Demos.all()) {
                if (demo.name().equals(file.toString())) {
                    return load(demo, Settings.DEFAULT_FRAMES);
                }
            }
        }
        return load(file);
    }

    Loaded load(Demos.Entry demo, int defaultFrames) {
        return new Loaded(configure(DemoCommand.scenario(demo)), Settings.NONE, frames(defaultFrames), List.of());
    }

    int frames(int absent) {
        return frames == 0 ? absent : frames;
    }

    Scenario configure(Scenario plain) {
        Scenario scenario = video == null ? plain : plain.video(video);
        scenario = copper == null ? scenario : scenario.copper(copper);
        scenario = chipRam == null ? scenario : scenario.chipRam(chipRam);
        scenario = slowRam == null ? scenario : scenario.slowRam(slowRam);
        scenario = fastRam == null ? scenario : scenario.fastRam(fastRam);
        scenario = rom == null ? scenario : scenario.rom(rom);
        scenario = symbols == null ? scenario : scenario.symbols(symbols);
        scenario = df1 == null ? scenario : scenario.disk(1, df1);
        scenario = disks.isEmpty() ? scenario : scenario.nextDisks(disks);
        scenario = fastDisk ? scenario.fastDisk(true) : scenario;
        for (Swap swap : swaps) {
            scenario = scenario.at(swap.frame(), Input.insertDisk(swap.drive(), swap.file()));
        }
        for (Rule rule : rulesOff) {
            scenario = scenario.withoutRule(rule);
        }
        return ext == null ? scenario : scenario.extensionRom(ext);
    }

    private static @Nullable Show show(Path file, byte[] data) {
        try {
            return Show.open(file, data);
        } catch (RuntimeException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }
}
