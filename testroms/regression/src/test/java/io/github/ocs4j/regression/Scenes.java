package io.github.ocs4j.regression;

import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Small chip RAM images. */
final class Scenes {
    static final Path CASES = Path.of(System.getProperty("ocs4j.root"), "testroms", "cases");
    static final int LIST = 0x1000;
    static final int PLANE = 0x10000;
    static final int ROW_BYTES = 40;
    /** Where the standard window's first pixel is in a PAL dump. */
    static final int LEFT = 62;

    static final int TOP = 18;

    private Scenes() {}

    /** One lores plane in the standard window: white on blue. */
    static CopperList.Builder screen() {
        return CopperList.builder()
                .move(Register.DMACON, Dma.set(Dma.BPLEN, Dma.BLTEN))
                .move(Register.DIWSTRT, 0x2C81)
                .move(Register.DIWSTOP, 0x2CC1)
                .move(Register.DDFSTRT, 0x38)
                .move(Register.DDFSTOP, 0xD0)
                .move(Register.BPLCON0, 0x1200)
                .pointer(Register.BPL1PTH, PLANE)
                .move(Register.COLOR00, 0x005)
                .move(Register.COLOR01, 0xFFF);
    }

    /** Adds a blit that sets a rectangle of the plane; its last MOVE is to BLTSIZE. */
    static CopperList.Builder fill(CopperList.Builder list, int word, int row, int words, int rows) {
        return list.waitFor(CopperList.Condition.blitter())
                .move(Register.BLTCON0, 0x01FF)
                .move(Register.BLTCON1, 0)
                .move(Register.BLTDMOD, ROW_BYTES - 2 * words)
                .pointer(Register.BLTDPTH, PLANE + row * ROW_BYTES + 2 * word)
                .move(Register.BLTSIZE, rows << 6 | words);
    }

    /** Returns the address that the next instruction will have. */
    static int here(CopperList.Builder list) {
        return LIST + list.offset();
    }

    static byte[] image(CopperList.Builder list) {
        ByteBuffer image = ByteBuffer.allocate(LIST + list.build().size()).position(LIST);
        for (int word : list.build().words()) {
            image.putChar((char) word);
        }
        return image.array();
    }

    static Scenario scenario(CopperList.Builder list) {
        return Scenario.of(Path.of("scene.chip"), image(list));
    }

    static Picture plain(int colour) {
        return scenario(CopperList.builder().move(Register.COLOR00, colour))
                .start()
                .runFrames(3)
                .picture();
    }

    static String hex(int address) {
        return String.format("$%06X", address);
    }
}
