package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.floppy.FloppyCable;
import java.util.Arrays;

/** What a machine is built from. It comes first in a snapshot, so that the machine can be built again from that. */
public final class Fitting implements Stateful {
    private static final int KIB = 1024;
    private static final int MAX_SLOW = 1536 * KIB;
    private static final int MAX_FAST = 8192 * KIB;

    public VideoStandard video = VideoStandard.PAL;
    public int chipRam = ChipRam.OCS_SIZE;
    public int slowRam;
    public int fastRam;
    public int drives = 1;

    /** Either may be empty. Nothing ever writes to them. */
    public byte[] rom = new byte[0];

    public byte[] extensionRom = new byte[0];

    /** Whether {@link #rom} belongs to a {@link Firmware}. */
    public boolean hasFirmware;

    public Fitting copy() {
        Fitting copy = new Fitting();
        copy.video = video;
        copy.chipRam = chipRam;
        copy.slowRam = slowRam;
        copy.fastRam = fastRam;
        copy.drives = drives;
        copy.rom = rom;
        copy.extensionRom = extensionRom;
        copy.hasFirmware = hasFirmware;
        return copy;
    }

    /** Returns what the other has differently, or nothing. */
    String difference(Fitting other) {
        if (video != other.video) {
            return "video standard";
        }
        if (chipRam != other.chipRam || slowRam != other.slowRam || fastRam != other.fastRam) {
            return "amount of RAM";
        }
        if (drives != other.drives) {
            return "number of drives";
        }
        // A firmware's image only ever grows, so what ran on an older one runs on today's.
        boolean sameRoms = hasFirmware == other.hasFirmware
                && (hasFirmware || Arrays.equals(rom, other.rom))
                && Arrays.equals(extensionRom, other.extensionRom);
        return sameRoms ? "" : "ROM";
    }

    /** Returns why no machine can have this much RAM, or nothing. */
    public String ramProblem() {
        if (Integer.bitCount(chipRam) != 1 || chipRam < 256 * KIB || chipRam > 2048 * KIB) {
            return "chip RAM must be 256 KiB, 512 KiB, 1 MiB or 2 MiB, not " + chipRam + " bytes";
        }
        if (slowRam < 0 || slowRam > MAX_SLOW || slowRam % (256 * KIB) != 0) {
            return "slow RAM must be a multiple of 256 KiB up to 1.5 MiB, not " + slowRam + " bytes";
        }
        if (fastRam < 0 || fastRam > MAX_FAST || fastRam % Memory.PAGE != 0 || Integer.bitCount(fastRam) > 1) {
            return "fast RAM must be a power of two from 64 KiB to 8 MiB, not " + fastRam + " bytes";
        }
        return "";
    }

    @Override
    public void state(StateCodec codec) {
        codec.section("FITS", 2, this::contents);
    }

    private void contents(StateCodec codec) {
        video = codec.choice(video);
        chipRam = codec.i32(chipRam);
        slowRam = codec.i32(slowRam);
        fastRam = codec.i32(fastRam);
        codec.require(ramProblem().isEmpty(), ramProblem());
        rom = codec.blob(rom, Rom.LARGE);
        extensionRom = codec.blob(extensionRom, Rom.LARGE);
        codec.require(
                rom.length > 0 && rom.length % Rom.SMALL == 0 && extensionRom.length % Rom.SMALL == 0,
                "a ROM has the wrong size");
        hasFirmware = codec.bool(hasFirmware);
        drives = codec.version() < 2 ? 1 : codec.range(drives, 1, FloppyCable.MAX_DRIVES);
    }
}
