package io.github.ocs4j.cli;

import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.cli.input.InputKind;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.Quantities;
import io.github.ocs4j.regression.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes scenarios of the command's inputs. Its options override those of a settings file. */
final class Loader {
    private final @Nullable VideoStandard video;
    private final @Nullable Integer copper;
    private final @Nullable Integer chipRam;
    private final @Nullable Integer slowRam;
    private final @Nullable Integer fastRam;
    private final @Nullable Path rom;
    private final @Nullable Path ext;
    private final int frames;

    /** An input, ready to start. */
    record Loaded(Scenario scenario, Settings settings, int frames) {}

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
                .option("--fast", "SIZE", "Fast RAM at 0x200000, up to 8M.");
    }

    /** Reads an input and the settings file beside it. */
    Loaded load(Path file) {
        Settings settings = Settings.beside(file);
        return new Loaded(
                configure(settings.applyTo(open(file))), settings, frames(settings.frames(Settings.DEFAULT_FRAMES)));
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
        return new Loaded(configure(DemoCommand.scenario(demo)), Settings.NONE, frames(defaultFrames));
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
        return ext == null ? scenario : scenario.extensionRom(ext);
    }

    private static Scenario open(Path file) {
        byte[] data = UserFiles.read(file);
        FileKind claimed = FileKind.byName(file.toString());
        if (claimed == null || claimed == FileKind.ILBM || claimed == FileKind.PNG) {
            for (InputKind kind : InputKind.all()) {
                if (kind.recognises(data)) {
                    try {
                        return Scenario.of(file.toString(), kind.open(data));
                    } catch (RuntimeException e) {
                        throw new BadInputException(file, String.valueOf(e.getMessage()));
                    }
                }
            }
        }
        return Scenario.of(file, data);
    }
}
