package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.VideoStandard;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The hardware that an input runs on. A snapshot brings its own, and the chips alone use only the first three. */
public record Setup(
        VideoStandard video,
        int chipRam,
        int copper,
        @Nullable Path rom,
        @Nullable Path ext,
        int slowRam,
        int fastRam) {
    public static final Setup A500 = new Setup(VideoStandard.PAL, ChipRam.OCS_SIZE, 0x1000, null, null, 0, 0);

    public Setup withVideo(VideoStandard value) {
        return new Setup(value, chipRam, copper, rom, ext, slowRam, fastRam);
    }

    public Setup withChipRam(int value) {
        return new Setup(video, value, copper, rom, ext, slowRam, fastRam);
    }

    public Setup withCopper(int value) {
        return new Setup(video, chipRam, value, rom, ext, slowRam, fastRam);
    }

    public Setup withRom(Path value) {
        return new Setup(video, chipRam, copper, value, ext, slowRam, fastRam);
    }

    public Setup withExt(Path value) {
        return new Setup(video, chipRam, copper, rom, value, slowRam, fastRam);
    }

    public Setup withSlowRam(int value) {
        return new Setup(video, chipRam, copper, rom, ext, value, fastRam);
    }

    public Setup withFastRam(int value) {
        return new Setup(video, chipRam, copper, rom, ext, slowRam, value);
    }

    Chipset newChipset() {
        return Chipset.builder().video(video).chipRamSize(chipRam).build();
    }
}
