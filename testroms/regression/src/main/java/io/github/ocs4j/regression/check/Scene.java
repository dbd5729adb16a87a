package io.github.ocs4j.regression.check;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What all the rules know: the time, who is acting, and who last wrote each register and each word of chip RAM. */
final class Scene {
    private static final int CDANG = 2;

    final Chipset chips;
    final Findings findings;
    final int words;
    /** Whether the program may have set things up before the checks began. */
    final boolean joinedLate;

    @Nullable
    CpuMonitor monitor;

    IntFunction<String> names = address -> "";
    IntPredicate isSystem = Memories::isRom;

    /** The blit that is running, or ran last. */
    Site blitStarter = Site.SYSTEM;

    /** Whoever sent the Copper to the list that it is in. */
    Site listOwner = Site.UNKNOWN;

    /** Whether the Copper has left its list in this frame, so that what it does is no news. */
    boolean copperIsLost;

    /** Whoever last turned sprite DMA on. */
    Site spriteEnabler = Site.SYSTEM;

    /** The bits of INTREQ that have been cleared since a handler of their level last returned. */
    int acknowledged;

    @Nullable
    Takeover takeover;

    /** Whether the program has crashed, so that what follows is no news. */
    boolean crashed;

    private final @Nullable Site[] ramWriters;
    private final @Nullable Site[] registerWriters = new Site[256];
    private final int[] registers = new int[256];
    private final byte[] ramBefore;
    private final Map<Integer, Site> cpuSites = new HashMap<>();
    private Site lastCpuSite = Site.SYSTEM;
    private @Nullable BusEvent event;

    Scene(Chipset chips, Set<Rule> rules) {
        this.chips = chips;
        findings = new Findings(this, rules);
        words = chips.chipRamSize() / 2;
        ramWriters = new Site[words];
        ramBefore = chips.chipRam().bytes().clone();
        joinedLate = chips.frameCount() > 0;
        for (Register register : Register.values()) {
            registers[register.offset() / 2] = chips.inspect().peek(register);
        }
    }

    void begin(BusEvent transfer) {
        event = transfer;
    }

    /** Notes a transfer, once the rules have seen how things were before it. */
    void end(BusEvent transfer, @Nullable Site actor) {
        event = null;
        if (transfer.writesRam()) {
            ramWriters[index(transfer.address())] = transfer.owner() == SlotOwner.BLITTER ? blitStarter : actor;
            ramBefore[2 * index(transfer.address())] = (byte) (transfer.value() >> 8);
            ramBefore[2 * index(transfer.address()) + 1] = (byte) transfer.value();
        } else if (actor != null && transfer.writesRegister()) {
            registerWriters[transfer.register() / 2] = actor;
            registers[transfer.register() / 2] = transfer.value();
            if (transfer.register() == Register.INTREQ.offset() && transfer.value() < 0x8000) {
                acknowledged |= transfer.value();
            }
        }
    }

    /** Catches up with what a host has put in RAM without the bus. */
    void rereadRam() {
        System.arraycopy(chips.chipRam().bytes(), 0, ramBefore, 0, ramBefore.length);
    }

    /** Returns who made a transfer, or null for DMA. */
    @Nullable
    Site actor(BusEvent transfer) {
        return switch (transfer.owner()) {
            case CPU -> transfer.tag() instanceof Number pc ? cpu(pc.intValue()) : tagged(transfer);
            case HOST -> monitor == null ? tagged(transfer) : Site.SYSTEM;
            case COPPER ->
                transfer.writesRegister() ? copper(transfer.copperInstruction(), ramWriter(transfer.address())) : null;
            default -> null;
        };
    }

    private static Site tagged(BusEvent transfer) {
        return new Site(transfer.owner(), BusEvent.NONE, Objects.toString(transfer.tag(), ""), null, false);
    }

    Site cpu(int pc) {
        if (lastCpuSite.address() != pc) {
            lastCpuSite = cpuSites.computeIfAbsent(
                    pc & Memories.ADDRESS_BITS, at -> new Site(SlotOwner.CPU, at, "", null, isSystem.test(at)));
        }
        return lastCpuSite;
    }

    Site copper(int instruction, @Nullable Site author) {
        Site direct = author == null ? null : author.withoutAuthor();
        return new Site(SlotOwner.COPPER, instruction, "", direct, listOwner.isSystem() || copperIsLost);
    }

    int index(int address) {
        return address >> 1 & (words - 1);
    }

    /** Returns what a word of chip RAM held before the present transfer. */
    int wordBefore(int address) {
        return (ramBefore[2 * index(address)] & 0xFF) << 8 | (ramBefore[2 * index(address) + 1] & 0xFF);
    }

    @Nullable
    Site ramWriter(int address) {
        return ramWriters[index(address)];
    }

    /** Returns who last wrote a register before the present transfer. */
    Site writer(Register register) {
        Site writer = registerWriters[register.offset() / 2];
        return writer != null ? writer : joinedLate ? Site.UNKNOWN : Site.SYSTEM;
    }

    /** Returns what was last written to a register before the present transfer. */
    int value(Register register) {
        return registers[register.offset() / 2];
    }

    void reportNeverSet(String user, Register register, Site site) {
        findings.add(
                Rule.REGISTER_NEVER_SET,
                register,
                site,
                () -> user + " relies on " + register + ", which the program never sets; it holds "
                        + Text.word(value(register)));
    }

    int lowestCopperRegister() {
        return ((value(Register.COPCON) & CDANG) != 0 ? Register.BLTCON0 : Register.COP1LCH).offset();
    }

    /** Returns whether the present write to a register is what the CPU's read of it makes. */
    boolean isUndrivenRead() {
        return event != null && event.isUndrivenRead();
    }

    /** Returns whether the program may use memory as it likes, since it has thrown the system away. */
    boolean ownsMemory() {
        return takeover != null && takeover.isComplete();
    }

    long frame() {
        return chips.frameCount() + 1;
    }

    Beam beam() {
        return event == null ? chips.beam() : new Beam(event.line(), event.slot());
    }

    @Nullable
    Symbols symbols() {
        return monitor == null ? null : monitor.symbols();
    }

    String symbol(int address) {
        return monitor == null ? names.apply(address) : monitor.symbols().symbol(address);
    }

    String sourceLine(int address) {
        return monitor == null ? "" : monitor.symbols().sourceLine(address);
    }

    /** Spells an address of code or data with what is known of it. */
    String spell(int address) {
        return monitor == null
                ? Text.address(address, names)
                : monitor.symbols().spell(address);
    }

    /** Names a site other than a finding's own. */
    String name(Site site) {
        if (site.address() == BusEvent.NONE) {
            return (site.isSystem() ? "the system" : "the host")
                    + (site.tag().isEmpty() ? "" : " [" + site.tag() + "]");
        }
        return who(site) + " at " + spell(site.address());
    }

    static String who(Site site) {
        return Text.actor(site.owner(), BusEvent.NONE, null);
    }
}
