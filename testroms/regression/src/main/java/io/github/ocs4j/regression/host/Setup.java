package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.VideoStandard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hardware that an input runs on. A snapshot brings its own, and the chips alone use only the first three. Once a
 * scenario holds it, only copies are changed.
 */
public final class Setup {
    public VideoStandard video = VideoStandard.PAL;
    public int chipRam = ChipRam.OCS_SIZE;
    public int copper = 0x1000;
    public @Nullable Path rom;
    public @Nullable Path ext;
    public int slowRam;
    public int fastRam;
    public @Nullable Path symbols;
    /** By drive, from DF1. */
    public Map<Integer, Path> disks = Map.of();

    public List<Path> nextDisks = List.of();
    public int drives = 1;
    public boolean fastDisk;
    /** Whether a monitor is to see each of the CPU's bus cycles. */
    public boolean tapped;

    public Setup copy() {
        Setup copy = new Setup();
        copy.video = video;
        copy.chipRam = chipRam;
        copy.copper = copper;
        copy.rom = rom;
        copy.ext = ext;
        copy.slowRam = slowRam;
        copy.fastRam = fastRam;
        copy.symbols = symbols;
        copy.disks = disks;
        copy.nextDisks = nextDisks;
        copy.drives = drives;
        copy.fastDisk = fastDisk;
        copy.tapped = tapped;
        return copy;
    }

    Chipset newChipset() {
        return Chipset.builder().video(video).chipRamSize(chipRam).build();
    }
}
