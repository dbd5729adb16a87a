package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.regression.files.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules on how the CPU reads and writes: registers the wrong way round, and memory through null pointers. */
final class AccessRules implements Watcher, CpuListener {
    /** The reset vectors and ExecBase. No program has reason to write them. */
    private static final int NEVER_WRITTEN = 8;

    private static final int FIRST_KILOBYTE = 0x400;
    private static final int VECTORS_END = 0xC0;
    /** The vectors of the CPU's own exceptions and of the interrupts. */
    private static final int EXCEPTIONS_END = 0x80;
    /** The reach of a displacement. */
    private static final int FIELDS_END = 0x8000;

    private static final Pattern DESTINATION = Pattern.compile("\\(a([0-6])(,[^)]*)?\\)\\+?$");

    private final Scene scene;
    private final int[] addressRegisters = new int[7];
    private int lowWrite = -1;
    private int lowBytes;
    private int fieldWrite = -1;

    AccessRules(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void onRegisterWrite(int offset, int value, Site actor) {
        CpuMonitor monitor = scene.monitor;
        boolean tapped = monitor != null && actor.owner() == SlotOwner.CPU;
        // The registers repeat where slow RAM could be, and programs size that RAM by them.
        if (actor.isSystem() || (monitor != null && tapped && monitor.cycleAddress() < Register.BASE)) {
            return;
        }
        Register register = Register.at(offset);
        if (register == null || register == Register.NOOP) {
            return;
        }
        if (register.isReadable()) {
            scene.findings.add(
                    Rule.READ_ONLY_WRITE,
                    actor,
                    () -> Scene.who(actor) + " wrote " + Text.word(value) + " to " + register + ", which is read-only"
                            + instruction(actor));
        } else if (scene.isUndrivenRead()) {
            scene.findings.add(
                    Rule.WRITE_ONLY_READ,
                    actor,
                    () -> "the CPU read " + register + ", which is write-only" + instruction(actor));
        }
    }

    private String instruction(Site site) {
        CpuMonitor monitor = scene.monitor;
        return monitor == null || site.owner() != SlotOwner.CPU
                ? ""
                : ", with " + monitor.machine().disassemble(site.address()).text();
    }

    @Override
    public void onRamAccess(BusEvent event, Site actor) {
        if (event.writesRam() && event.address() < NEVER_WRITTEN && scene.monitor == null) {
            reportNull(actor, Scene.who(actor), event.address());
        }
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.writesRam() && event.address() < NEVER_WRITTEN && !scene.ownsMemory()) {
            boolean isBlit = event.owner() == SlotOwner.BLITTER;
            Site site = isBlit ? scene.blitStarter : scene.writer(Register.DSKLEN);
            reportNull(site, isBlit ? "a blit" : "disk DMA", event.address());
        }
    }

    private void reportNull(Site site, String who, int address) {
        scene.findings.add(
                Rule.NULL_WRITE,
                site,
                () -> who + " wrote to " + Text.address(address) + (who.endsWith("CPU") ? instruction(site) : ""));
    }

    @Override
    public void beforeStep(CpuMonitor monitor) {
        for (int i = 0; i < addressRegisters.length; i++) {
            addressRegisters[i] = monitor.cpu().a(i);
        }
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        CpuMonitor monitor = scene.monitor;
        if (!isWrite || monitor == null) {
            return;
        }
        if (address >= FIRST_KILOBYTE && address < FIELDS_END) {
            fieldWrite = fieldWrite < 0 ? address : Math.min(fieldWrite, address);
        }
        if (address < FIRST_KILOBYTE) {
            lowWrite = lowWrite < 0 ? address : Math.min(lowWrite, address);
            lowBytes += bytes;
        } else if (address == FIRST_KILOBYTE && (!monitor.hasSystemRom() || scene.ownsMemory())) {
            // A program that has all of memory may clear it from its start.
            scene.findings.retract(Rule.NULL_WRITE, scene.cpu(monitor.pc()));
        } else if (bytes == 1 && address >> 9 == Register.BASE >> 9) {
            Register register = Register.at(address & 0x1FE);
            if (register != null && !register.isReadable() && !ignoresOtherByte(register, address, value)) {
                Site site = scene.cpu(monitor.pc());
                scene.findings.add(
                        Rule.BYTE_WRITE,
                        site,
                        () -> "the CPU wrote one byte of " + register + ", which got " + Text.word(value * 0x101)
                                + instruction(site));
            }
        }
    }

    private static boolean ignoresOtherByte(Register register, int address, int value) {
        boolean lowByteOnly = register.name().matches("AUD.VOL|BLTCON1|BPLCON[12]|DDFST..|COPCON");
        return register.name().startsWith("COPJMP") || (lowByteOnly && address % 2 == 1) || value == 0;
    }

    @Override
    public void afterStep(CpuMonitor monitor) {
        int address = lowWrite;
        int bytes = lowBytes;
        lowWrite = -1;
        lowBytes = 0;
        if (fieldWrite >= 0) {
            checkField(monitor, fieldWrite);
            fieldWrite = -1;
        }
        if (address < 0 || !monitor.ranInstruction() || monitor.isSystem(monitor.pc())) {
            return;
        }
        String text = monitor.machine().disassemble(monitor.pc()).text().toLowerCase(Locale.ROOT);
        Matcher base = DESTINATION.matcher(text);
        boolean usesRegister = base.find();
        boolean throughNull = usesRegister && addressRegisters[Integer.parseInt(base.group(1))] == 0;
        // A vector is set through a register that holds the VBR, which is 0.
        int vector = monitor.machine().peekLong(address);
        boolean setsVector = bytes == 4
                && address % 4 == 0
                && address < VECTORS_END
                && isCode(monitor, vector)
                && !text.startsWith("clr");
        // A field's offset was added to the pointer first. A loop that copies a table of vectors steps its register.
        boolean nearNull = usesRegister && address < EXCEPTIONS_END && !text.endsWith("+") && livesInSystem(monitor);
        boolean onPurpose = !usesRegister
                && ((address == 4 && bytes == 4 && vector != 0)
                        || !monitor.hasSystemRom()
                        || (scene.takeover != null && scene.takeover.isFromBootBlock()));
        if ((address < NEVER_WRITTEN && !onPurpose && !scene.ownsMemory())
                || ((throughNull || nearNull) && !setsVector)) {
            reportNull(scene.cpu(monitor.pc()), "the CPU", address);
        }
    }

    /** Beyond the vectors only a displacement from 0 is surely a mistake, as an index may hold the real pointer. */
    private void checkField(CpuMonitor monitor, int address) {
        int pc = monitor.pc();
        boolean isDisplacement = false;
        for (int at = pc + 2; at <= pc + 6; at += 2) {
            isDisplacement |= monitor.machine().peekWord(at) == address;
        }
        if (isDisplacement && monitor.ranInstruction() && livesInSystem(monitor)) {
            Matcher base =
                    DESTINATION.matcher(monitor.machine().disassemble(pc).text().toLowerCase(Locale.ROOT));
            if (base.find() && base.group(2) == null && addressRegisters[Integer.parseInt(base.group(1))] == 0) {
                reportNull(scene.cpu(pc), "the CPU", address);
            }
        }
    }

    /** Returns whether DOS has started the program, so that low memory is not its own. */
    private boolean livesInSystem(CpuMonitor monitor) {
        return monitor.hasSystemRom() && scene.takeover != null && !scene.takeover.isFromBootBlock();
    }

    /** Zero is let through, since an unused vector that was saved is put back as that. */
    private static boolean isCode(CpuMonitor monitor, int address) {
        return address == 0
                || (address % 2 == 0
                        && address >= VECTORS_END
                        && address <= Memories.ADDRESS_BITS
                        && monitor.machine().peekLong(address) != 0);
    }
}
