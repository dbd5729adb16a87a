package example.emulator;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.cia.Keyboard;
import io.github.ocs4j.machine.cia.SyncWires;
import io.github.ocs4j.machine.floppy.FloppyCable;

/** The CIAs, and the keyboard and drive that hang on them. */
final class Wiring implements Stateful {
    final Cia ciaA = Cia.a();
    final Cia ciaB = Cia.b();
    final Keyboard keyboard = new Keyboard(ciaA);
    final FloppyCable floppy;
    private final Chipset chips;
    private long indexAt = Long.MAX_VALUE;

    Wiring(Chipset chips) {
        this.chips = chips;
        floppy = new FloppyCable(chips, 1);
        SyncWires.connect(chips, ciaA, ciaB);
    }

    long tick() {
        return Cia.tickAt(chips.clock());
    }

    /** Brings the CIAs up to the chips, and passes their interrupts on. */
    void update() {
        if (chips.clock() >= indexAt) {
            ciaB.pulseFlag(tick());
        }
        indexAt = floppy.nextIndex();
        ciaA.runTo(tick());
        ciaB.runTo(tick());
        chips.setInt2(ciaA.interrupt());
        chips.setInt6(ciaB.interrupt());
    }

    int read(int address) {
        chips.advanceTo(Cia.transferClock(chips.clock()));
        int register = address >> 8 & 15;
        int high = (address & 0x2000) == 0 ? ciaB.read(tick(), register) : 0;
        int low = (address & 0x1000) == 0 ? ciaA.read(tick(), register) : 0;
        chips.advance(1);
        return high << 8 | (register == Cia.PRA ? low & ~floppy.status() : low);
    }

    void write(int address, int word) {
        chips.advanceTo(Cia.transferClock(chips.clock()));
        int register = address >> 8 & 15;
        if ((address & 0x2000) == 0) {
            ciaB.write(tick(), register, word >> 8);
            floppy.control(ciaB.pins(Cia.PRB));
        }
        if ((address & 0x1000) == 0) {
            ciaA.write(tick(), register, word);
            chips.ports().setPowerLed((ciaA.pins(Cia.PRA) & 2) == 0);
        }
        chips.advance(1);
    }

    boolean isRomAtZero() {
        return (ciaA.pins(Cia.PRA) & 1) != 0;
    }

    void reset() {
        ciaA.reset(tick());
        ciaB.reset(tick());
        floppy.reset();
    }

    @Override
    public void state(StateCodec codec) {
        ciaA.state(codec);
        ciaB.state(codec);
        keyboard.state(codec);
        floppy.state(codec);
        indexAt = codec.i64(indexAt);
    }
}
