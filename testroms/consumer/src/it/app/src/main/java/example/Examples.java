package example;

import io.github.ocs4j.assets.GifWriter;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.machine.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The README's examples. */
final class Examples {
    private Examples() {}

    static Frame copperSplit() {
        Chipset chips = Chipset.builder().build();
        CopperList.builder()
                .move(Register.COLOR00, 0x00F)
                .waitFor(150, 0)
                .move(Register.COLOR00, 0xF80)
                .build()
                .writeTo(chips, 0x1000);
        chips.writePointer(Register.COP1LCH, 0x1000);
        chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        chips.runFrame(); // the Copper starts at the next vertical blank
        Frame frame = chips.runFrame();
        return frame;
    }

    static Frame movingBob(Path file) throws IOException {
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.open(chips, 320, 256, 2, 0x024, 0xFFF, 0xF80);
        Bob bob = screen.gels().bob(".1111.\n122221\n122221\n.1111.").add();
        try (GifWriter gif = GifWriter.open(file)) {
            for (int frame = 0; frame < 50; frame++) {
                bob.moveTo(6 * frame, 4 * frame);
                screen.step();
                gif.add(chips.frame());
            }
        }
        return chips.frame();
    }

    static Frame boot(Path disk) throws IOException {
        Machine a500 = Machine.builder().disk(Files.readAllBytes(disk)).build();
        for (int frame = 0; frame < 100; frame++) {
            a500.runFrame();
        }
        return a500.chipset().frame();
    }
}
