package io.github.ocs4j.cli.dump;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.profile.Profiler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the dumps of one run. */
public final class Dumper implements AutoCloseable {
    private final Set<Format> formats;
    private final Path folder;
    private final String name;
    private final long frames;
    private final long mostFrames;
    private final boolean filters;
    private final Map<Format, Recording> recordings = new EnumMap<>(Format.class);
    private @Nullable Profiler profiler;
    private @Nullable FrameProfile profile;

    /**
     * Prepares the dumps.
     *
     * @param frames where the run is expected to end; if it ends elsewhere, a profile costs a second run
     * @param mostFrames where a GIF ends, even if a Java program's last step goes further
     * @param filters whether the sound goes through the A500's filters
     */
    public Dumper(Set<Format> formats, Path folder, String name, long frames, long mostFrames, boolean filters) {
        this.filters = filters;
        this.mostFrames = mostFrames;
        this.formats = formats;
        this.folder = folder;
        this.name = name;
        this.frames = frames;
    }

    /** Starts to listen to a run that has just started. */
    public void attach(Run run) {
        Chipset chips = run.chipset();
        // Only a second run of its last frames follows a machine's CPU.
        boolean followsCpu =
                formats.contains(Format.PROFILE) || (run.machine().isPresent() && formats.contains(Format.BUS));
        if (followsCpu) {
            run.keepSnapshots();
        }
        for (Format format : formats) {
            Path file = format.file(folder, name);
            try {
                Path parent = file.getParent();
                if (parent != null && !Files.isDirectory(parent)) {
                    Files.createDirectories(parent);
                }
                if (format == Format.GIF) {
                    recordings.put(format, GifRecording.attach(chips, file, mostFrames));
                } else if (format == Format.WAV) {
                    recordings.put(format, WavRecording.attach(chips, file, filters));
                } else if (format.needsProfile() && !followsCpu && profiler == null && frames > 1) {
                    // The first frame may have begun already, so a second run profiles that one.
                    profiler = Profiler.attach(chips, chips.frameCount() + frames - 1);
                }
            } catch (IOException e) {
                throw new BadInputException(file, e);
            }
        }
    }

    /** Writes the files, and returns where they are. */
    public List<Path> finish(Run run) {
        List<Path> written = new ArrayList<>();
        for (Format format : formats) {
            Path file = format.file(folder, name);
            Recording recording = recordings.get(format);
            try {
                if (format.needsProfile() && run.frames() == 0) {
                    continue;
                } else if (format == Format.STATE) {
                    run.save(file);
                } else if (recording == null) {
                    UserFiles.write(file, content(format, run));
                } else if (!recording.finish()) {
                    continue;
                }
            } catch (IOException e) {
                throw new BadInputException(file, e);
            }
            written.add(file);
        }
        return written;
    }

    private byte[] content(Format format, Run run) {
        return switch (format) {
            case PNG -> run.picture().toPng();
            case RAW -> run.picture().toRaw();
            case RAM -> run.chipset().chipRam().bytes();
            case SLOTS -> profile(run).slotMap().getBytes(StandardCharsets.UTF_8);
            case DMA -> profile(run).draw(run.picture()).toPng();
            case PROFILE -> profile(run).toString().getBytes(StandardCharsets.UTF_8);
            case BUS -> profile(run).transfers().getBytes(StandardCharsets.UTF_8);
            case GIF, WAV, STATE -> throw new IllegalStateException(format + " is not written from memory");
        };
    }

    private FrameProfile profile(Run run) {
        if (profile == null) {
            profile = profiler != null && run.frames() == frames ? profiler.profile() : run.profile();
        }
        return profile;
    }

    @Override
    public void close() {
        for (Map.Entry<Format, Recording> recording : recordings.entrySet()) {
            try {
                recording.getValue().close();
            } catch (IOException e) {
                throw new BadInputException(recording.getKey().file(folder, name), e);
            }
        }
    }
}
