package example.emulator;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.m68k.Bus;
import java.nio.ByteBuffer;

/** Chip RAM, the CIAs, the custom registers, and a ROM that repeats from $E00000 up. */
final class MemoryMap implements Bus {
    private final Chipset chips;
    private final Wiring wiring;
    private final ByteBuffer rom;

    MemoryMap(Chipset chips, Wiring wiring, byte[] rom) {
        this.chips = chips;
        this.wiring = wiring;
        this.rom = ByteBuffer.wrap(rom.clone());
    }

    private static boolean isOnChipBus(int address) {
        return address < 0x200000 || address >> 12 == 0xDFF;
    }

    @Override
    public int readWord(int address, int space) {
        if (address < 0x80000 && wiring.isRomAtZero()) {
            return readWord(0xF80000 + address, space);
        }
        if (isOnChipBus(address)) {
            chips.advance(1);
            return chips.cpuBus().readWord(address);
        }
        if (address >> 16 == 0xBF) {
            return wiring.read(address);
        }
        chips.advance(2);
        return address >= 0xE00000 ? rom.getChar(address % rom.capacity()) : 0;
    }

    @Override
    public int readByte(int address, int space) {
        int word = readWord(address & ~1, space);
        return (address & 1) == 0 ? word >> 8 : word & 0xFF;
    }

    @Override
    public void writeWord(int address, int value, int space) {
        if (isOnChipBus(address)) {
            chips.advance(1);
            chips.cpuBus().writeWord(address, value);
        } else if (address >> 16 == 0xBF) {
            wiring.write(address, value);
        } else {
            chips.advance(2);
        }
    }

    @Override
    public void writeByte(int address, int value, int space) {
        if (isOnChipBus(address)) {
            chips.advance(1);
            chips.cpuBus().writeByte(address, value);
        } else {
            writeWord(address, value << 8 | value, space);
        }
    }

    @Override
    public void idle(int clocks) {
        chips.advance(clocks / 2);
    }

    @Override
    public int interruptLevel() {
        wiring.update();
        return chips.interruptLevel();
    }

    @Override
    public void resetDevices() {
        chips.reset();
        wiring.reset();
    }
}
