package io.github.ocs4j.machine.standin;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.board.Board;
import io.github.ocs4j.machine.board.Fitting;
import io.github.ocs4j.machine.board.Memory;
import io.github.ocs4j.machine.dos.Bootblock;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.standin.devices.Devices;
import io.github.ocs4j.machine.standin.dos.Dos;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import io.github.ocs4j.machine.standin.intuition.Intuition;
import io.github.ocs4j.machine.standin.math.MathCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Joins the parts of the stand-in and boots them. Like Kickstart it takes its memory from the bottom of the best RAM;
 * in chip RAM alone, all that a bootblock's program needs kept lies below $4000.
 */
final class Kernel implements Stateful {
    private static final int VECTORS_END = 0x400;
    private static final int SYSTEM_STACK = 4096;
    private static final int BOOT_STACK = 4096;
    private static final int CIAA_PRA = 0xBFE001;
    private static final int CIAA_DDRA = 0xBFE201;
    private static final int CIAB_PRB = 0xBFD100;
    private static final int ALL_BITS = 0x7FFF;

    /** Starts DF0's motor, steps towards cylinder 0, which clears the disk-change line, and deselects the drive. */
    private static final int[] START_DRIVE = {0x7F, 0x77, 0x76, 0x77, 0xFF};

    final Exec exec;
    final Dos dos;

    private final Guest g;
    private final Heap heap;
    private final Devices devices;
    private final Graphics graphics;
    private final Intuition intuition;

    /** Takes the executable, which is empty for a disk, and the volume that programs read from. */
    Kernel(Board board, Supplier<byte[]> executable, Supplier<Optional<Node>> volume) {
        exec = new Exec(board);
        g = exec.guest;
        heap = exec.heap;
        devices = new Devices(exec);
        dos = new Dos(exec, volume);
        graphics = new Graphics(exec, dos);
        intuition = new Intuition(graphics, devices.input);
        MathCalls.define(exec);
        exec.calls.routine(Routine.BOOT, () -> boot(executable.get()));
        exec.calls.routine(Routine.BOOTBLOCK_RETURNED, this::bootblockReturned);
        exec.calls.routine(Routine.VERTICAL_BLANK, this::verticalBlank);
    }

    void call(int opcode) {
        if (opcode != SystemRom.ROUTINE + Routine.BOOT.ordinal() && exec.scheduler.idles()) {
            return;
        }
        int number = opcode & 0xFF;
        boolean known = switch (opcode - number) {
            case SystemRom.ROUTINE -> exec.calls.runRoutine(number);
            case SystemRom.LIBRARY_CALL -> exec.calls.runStub(g.cpu.instructionAddress() & Guest.ADDRESS_BITS);
            case SystemRom.EXCEPTION -> {
                exec.crashes.exception(number);
                yield true;
            }
            default -> false;
        };
        if (!known) {
            throw exec.crashes.strayJump();
        }
        exec.scheduler.afterCall();
    }

    private void verticalBlank() {
        graphics.verticalBlank();
        exec.scheduler.verticalBlank();
        intuition.verticalBlank();
        devices.verticalBlank();
    }

    /** Forgets all that version 1 of a snapshot does not hold. */
    private void resetAdditions() {
        exec.scheduler.reset();
        devices.reset();
        dos.assigns.reset();
        graphics.reset();
        intuition.reset();
    }

    private void boot(byte[] executable) {
        g.cpu.setSr(0x2700);
        for (int register = 0; register < 8; register++) {
            g.cpu.setD(register, 0);
        }
        g.write(Register.INTENA, ALL_BITS);
        g.write(Register.INTREQ, ALL_BITS);
        g.write(Register.DMACON, ALL_BITS);
        g.writeCia(CIAA_PRA, 0);
        g.writeCia(CIAA_DDRA, 3); // the overlay goes, and the power LED lights
        exec.notes.reset();
        dos.reset();
        resetAdditions();

        createExec();
        exec.crashes.boot();
        exec.tasks.boot();
        exec.interrupts.boot();
        // Some programs reach GfxBase as the second library after exec.
        exec.libraries.base(Library.EXPANSION);
        devices.bootTimer();
        graphics.boot();
        devices.bootCias();
        exec.support.rawIoInit();
        g.write(Register.POTGO, 0xFF00);
        g.write(Register.ADKCON, 0x9100); // MFMPREC and FAST, as trackdisk leaves them
        g.write(Register.DSKSYNC, 0x4489);

        if (executable.length == 0) {
            runBootblock();
            return;
        }
        try {
            dos.shell.run(executable);
        } catch (IllegalArgumentException e) {
            throw new RunEnd(RunEnd.Kind.UNSUPPORTED, 0, String.valueOf(e.getMessage()));
        }
    }

    private void createExec() {
        Fitting fitting = g.board.fitting();
        List<Integer> regions = new ArrayList<>();
        addRegion(regions, Memory.FAST_RAM, fitting.fastRam, Heap.FAST, 0);
        addRegion(regions, Memory.SLOW_RAM, fitting.slowRam, Heap.FAST, -5);
        addRegion(regions, VECTORS_END, fitting.chipRam - VECTORS_END, Heap.CHIP, -10);
        exec.libraries.createExec(regions.get(0));
        regions.forEach(region -> exec.lists.addTail(g.exec + Layout.MEM_LIST, region));

        int stack = heap.require(SYSTEM_STACK, Heap.PUBLIC);
        g.cpu.setA(7, stack + SYSTEM_STACK);
        g.clear(0, VECTORS_END);
        g.set32(4, g.exec);
        g.set16(g.exec + Layout.SOFT_VER, SystemRom.VERSION);
        g.set32(g.exec + Layout.CHK_BASE, ~g.exec);
        g.set32(g.exec + Layout.SYS_STK_LOWER, stack);
        g.set32(g.exec + Layout.SYS_STK_UPPER, stack + SYSTEM_STACK);
        g.set32(g.exec + Layout.MAX_LOC_MEM, fitting.chipRam);
        g.set32(g.exec + Layout.MAX_EXT_MEM, fitting.slowRam == 0 ? 0 : Memory.SLOW_RAM + fitting.slowRam);
        g.set8(g.exec + Layout.VBLANK_FREQUENCY, g.framesASecond());
        g.set8(g.exec + Layout.POWER_SUPPLY_FREQUENCY, g.framesASecond());
        g.set32(g.exec + Layout.ECLOCK_FREQUENCY, fitting.video.colourClockHz() / 5);
    }

    private void addRegion(List<Integer> regions, int start, int size, int kind, int priority) {
        if (size > 0) {
            heap.format(start, start + size, kind | Heap.PUBLIC, priority);
            regions.add(start);
        }
    }

    /** The bootblock runs in chip RAM, with ExecBase in a6 and an open trackdisk request in a1. */
    private void runBootblock() {
        Disk disk = g.board.peripherals().disk();
        String problem = disk == null ? "there is no disk to boot" : Bootblock.problem(disk.toAdf());
        if (!problem.isEmpty()) {
            throw new RunEnd(RunEnd.Kind.UNSUPPORTED, 0, problem);
        }
        for (int lines : START_DRIVE) {
            g.writeCia(CIAB_PRB, lines);
        }
        exec.tasks.newStack(BOOT_STACK);
        int bootblock = heap.require(Bootblock.SIZE, Heap.CHIP);
        dos.loader.name(bootblock, Bootblock.SIZE, "bootblock");
        LoggerFactory.getLogger(Kernel.class).info("loaded the bootblock at ${}", Integer.toHexString(bootblock));
        g.cpu.setA(1, devices.bootRequest(bootblock, Bootblock.SIZE));
        g.cpu.setA(6, g.exec);
        // Nothing documents these, but Kickstart 1.2 and 1.3 leave them so, and the smallest intros count on it.
        g.cpu.setD(2, 1);
        g.cpu.setD(6, -1);
        g.cpu.setA(0, bootblock + Bootblock.SIZE);
        g.cpu.setA(4, bootblock);
        g.push(Routine.BOOTBLOCK_RETURNED.address());
        g.cpu.setPc(bootblock + Bootblock.CODE);
    }

    /** With 0 in d0, the boot goes on at a0: AmigaDOS, or whatever the bootblock has loaded. */
    private void bootblockReturned() {
        if (g.d(0) != 0 || g.a(0) == 0) {
            throw new RunEnd(
                    RunEnd.Kind.EXIT,
                    g.cpu.previousInstructionAddress(),
                    "the bootblock exited with return code " + g.d(0) + exec.notes.clues());
        }
        g.push(Routine.PROGRAM_RETURNED.address());
        g.cpu.setA(6, g.exec);
        g.cpu.setPc(g.a(0));
    }

    @Override
    public void state(StateCodec codec) {
        exec.libraries.state(codec);
        dos.state(codec);
        exec.notes.state(codec);
        if (codec.version() < 2) {
            resetAdditions();
            return;
        }
        exec.scheduler.state(codec);
        devices.state(codec);
        dos.assigns.state(codec);
        graphics.state(codec);
        intuition.state(codec);
    }
}
