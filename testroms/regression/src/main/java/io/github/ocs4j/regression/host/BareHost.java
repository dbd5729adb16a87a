package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;

/** The chips with no CPU: a chip RAM image, or a chipset's snapshot. */
final class BareHost implements Host {
    private static final int NO_LIST = -1;
    private static final int CDANG = 2;

    private final Chipset chips;
    private final int copperList;

    private BareHost(Chipset chips, int copperList) {
        this.chips = chips;
        this.copperList = copperList;
    }

    static BareHost ofSnapshot(byte[] snapshot) {
        return new BareHost(Chipset.load(snapshot), NO_LIST);
    }

    static BareHost ofImage(byte[] image, Setup setup) {
        Chipset chips = setup.newChipset();
        if (image.length > chips.chipRamSize()) {
            throw new IllegalArgumentException("the image has " + image.length + " bytes, more than the "
                    + chips.chipRamSize() / 1024 + " KiB of chip RAM (--chip sets up to 2M)");
        }
        if (image.length < setup.copper + 4) {
            throw new IllegalArgumentException(String.format(
                    "the image is truncated: its %d bytes end before the Copper list at $%X (--copper moves it)",
                    image.length, setup.copper));
        }
        chips.chipRam().load(0, image);
        return new BareHost(chips, setup.copper);
    }

    @Override
    public Chipset chipset() {
        return chips;
    }

    @Override
    public void powerOn() {
        if (copperList != NO_LIST) {
            chips.writePointer(Register.COP1LCH, copperList);
            chips.write(Register.COPCON, CDANG);
            chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        }
    }

    @Override
    public void runFrame() {
        chips.runFrame();
    }

    @Override
    public void step() {
        chips.advance(1);
    }
}
