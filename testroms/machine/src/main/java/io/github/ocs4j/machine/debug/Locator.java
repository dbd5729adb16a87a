package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.hunk.HunkFile;
import java.util.Arrays;
import java.util.List;

/**
 * Finds where a program's sections are by looking at memory, so that it does not matter who loaded them: the stand-in,
 * a ROM's LoadSeg, or the program's own track loader.
 */
final class Locator {
    static final int NOWHERE = -1;

    /** Chip, fast and slow RAM. */
    private static final int[] RAM_STARTS = {0, 0x200000, 0xC00000};

    private static final int[] RAM_ENDS = {0x200000, 0xA00000, 0xD80000};
    private static final int PAGE = 0x10000;
    private static final int WORDS_COMPARED = 128;
    /** LoadSeg puts a size and a link before each hunk, and an allocator may round the size up. */
    private static final int SEGMENT_HEADER = 8;

    private static final int MOST_PADDING = 64;

    private final Machine machine;
    private final DebugInfo info;
    private final Section first;

    Locator(Machine machine, DebugInfo info) {
        this.machine = machine;
        this.info = info;
        // An ELF file may start with a header that is never loaded.
        List<Section> sections = info.sections();
        first = sections.stream()
                .filter(each -> each.isCode || !info.isElf())
                .findFirst()
                .orElse(sections.get(0));
    }

    /** Returns each section's address, or none if the program is not in memory. */
    int[] search() {
        int[] found = asLinked();
        int[] copy = {};
        for (int region = 0; region < RAM_STARTS.length && found.length == 0; region++) {
            int end = region == 0 ? machine.chipset().chipRamSize() : RAM_ENDS[region];
            for (int at = RAM_STARTS[region]; at < end && found.length == 0; at += 2) {
                if (at % PAGE == 0 && !machine.isRam(at)) {
                    break;
                }
                if (machine.peekWord(at) == first.word(0)) {
                    found = asSegments(at);
                    // A disk buffer holds a copy too, so only the one that is running counts.
                    int offset = machine.cpu().pc() - at;
                    copy = copy.length == 0 && offset >= 0 && offset < first.size ? asOnePiece(at) : copy;
                }
            }
        }
        return found.length == 0 ? copy : found;
    }

    /** Is as {@link #search}, for a program that the CPU may just have entered. It is cheap. */
    int[] enteredAt(int pc, int previousPc) {
        int[] found = {};
        if (machine.peekWord(pc) == first.word(0)) {
            found = asSegments(pc);
            found = found.length == 0 ? asOnePiece(pc) : found;
        }
        return found.length == 0 && isInLinkedCode(pc) && !isInLinkedCode(previousPc) ? asLinked() : found;
    }

    private boolean isInLinkedCode(int pc) {
        return pc >= first.linkAddress && pc - first.linkAddress < first.size;
    }

    private int[] asLinked() {
        return info.isElf() ? asOnePiece(first.linkAddress & 0xFFFFFF) : new int[0];
    }

    private int[] asOnePiece(int address) {
        if (percentAlike(address) < 90 || (!info.isElf() && info.sections().size() > 1)) {
            return new int[0];
        }
        return info.sections().stream()
                .mapToInt(section -> (address + section.linkAddress - first.linkAddress) & 0xFFFFFF)
                .toArray();
    }

    private int[] asSegments(int address) {
        int room = segmentSize(address);
        // Relocation changes the other words.
        if (address % 4 != 0 || room < first.size || room % 4 != 0 || percentAlike(address) < 33) {
            return new int[0];
        }
        int[] addresses = new int[info.sections().size()];
        Arrays.fill(addresses, NOWHERE);
        addresses[info.sections().indexOf(first)] = address;
        int segment = next(address);
        boolean whole = room - first.size <= MOST_PADDING;
        for (int i = info.sections().indexOf(first) + 1; i < addresses.length; i++) {
            Section section = info.sections().get(i);
            int offset = section.linkAddress - first.linkAddress;
            int padding = segment == NOWHERE ? -1 : segmentSize(segment) - section.size;
            if (padding >= 0 && padding <= MOST_PADDING) {
                addresses[i] = segment;
                segment = next(segment);
            } else if (info.isElf()) {
                // A converter may have made one hunk of several sections, or left one out.
                addresses[i] = offset > 0 && offset + section.size <= room ? address + offset : NOWHERE;
            } else {
                return new int[0];
            }
        }
        return whole || percentAlike(address) >= 60 ? addresses : new int[0];
    }

    private int segmentSize(int address) {
        int size = machine.peekLong(address - SEGMENT_HEADER) - SEGMENT_HEADER;
        return size > HunkFile.MAX_BYTES ? -1 : size;
    }

    private int next(int address) {
        int link = machine.peekLong(address - 4);
        return link <= 0 || link >= 0x400000 ? NOWHERE : 4 * link + 4;
    }

    private int percentAlike(int address) {
        int words = Math.min(WORDS_COMPARED, first.contents.length / 2);
        int alike = 0;
        int telling = 0;
        for (int offset = 0; offset < 2 * words; offset += 2) {
            // Zeros are everywhere, and are also what an address holds before relocation.
            if (first.word(offset) != 0) {
                telling++;
                alike += machine.peekWord(address + offset) == first.word(offset) ? 1 : 0;
            }
        }
        return telling == 0 ? 0 : 100 * alike / telling;
    }
}
