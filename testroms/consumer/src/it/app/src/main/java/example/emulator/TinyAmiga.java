package example.emulator;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SoundListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.Arrays;

/** A whole emulator, of the chipset and the public parts, with a second of rewind. */
public final class TinyAmiga implements Stateful {
    private final Chipset chips = Chipset.builder().chipRamSize(1 << 20).build();
    private final Wiring wiring = new Wiring(chips);
    private final Cpu cpu;
    private final StateBuffer[] past = new StateBuffer[50];
    private int kept;
    private int[] registers;

    /** Switches on. */
    public TinyAmiga(byte[] rom, byte[] adf) {
        wiring.floppy.drive(0).insert(new Disk(adf));
        cpu = new M68000(new MemoryMap(chips, wiring, rom));
        cpu.reset();
        registers = cpu.saveState();
        Arrays.setAll(past, i -> StateBuffer.withoutFrames());
    }

    /** Sends the sound to a listener, at 48 kHz. */
    public void listen(SoundListener speaker) {
        chips.ports().openSound(48_000, speaker).setFilters(true).setSmoothJumps(true);
    }

    /** Presses or releases a key. */
    public void key(int code, boolean down) {
        if (wiring.keyboard.key(wiring.tick(), code, down)) {
            chips.reset();
            wiring.reset();
            cpu.reset();
        }
    }

    /** Keeps a checkpoint, and runs a frame. */
    public Frame runFrame() {
        slot(chips.frameCount()).save(this);
        kept = Math.min(kept + 1, past.length);
        for (long frame = chips.frameCount(); chips.frameCount() == frame; ) {
            cpu.step();
        }
        return chips.frame();
    }

    /** Goes back some frames, as far as they have been kept. */
    public void rewind(int frames) {
        int back = Math.min(frames, kept);
        if (back > 0) {
            kept -= back;
            slot(chips.frameCount() - back).restore();
        }
    }

    private StateBuffer slot(long frame) {
        return past[(int) (frame % past.length)];
    }

    @Override
    public void state(StateCodec codec) {
        wiring.state(codec);
        chips.state(codec);
        codec.begin("CPU ", 1);
        registers = cpu.saveState(registers);
        codec.ints(registers);
        if (codec.isRestoring()) {
            cpu.restoreState(registers);
        }
        codec.end();
    }
}
