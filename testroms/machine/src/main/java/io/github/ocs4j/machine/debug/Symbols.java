package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names the addresses of a running program, and finds those of its names. It is not safe for several threads. */
public final class Symbols {
    /** The addresses from {@code start} up to but not including {@code end}. */
    public record Span(int start, int end) {
        public boolean contains(int address) {
            return address >= start && address < end;
        }
    }

    /** A section, and where it is in memory. */
    public record Placed(Section section, Span span) {}

    /**
     * What a symbol covers.
     *
     * @param isSized whether the file gave its size; otherwise it reaches to the next symbol
     */
    public record Extent(String name, Span span, boolean isSized) {}

    private static final Pattern SOURCE_LINE = Pattern.compile("(.+):(\\d{1,9})");
    private static final Pattern WITH_OFFSET = Pattern.compile("(.+)\\+(?:(?:\\$|0x)(\\p{XDigit}{1,6})|(\\d{1,7}))");

    private final Machine machine;
    private final DebugInfo info;
    private final @Nullable Locator locator;
    private final List<Placed> placed = new ArrayList<>();
    private long searchedInFrame = -1;

    public Symbols(Machine machine, DebugInfo info) {
        this.machine = machine;
        this.info = info;
        locator = info.sections().isEmpty() ? null : new Locator(machine, info);
    }

    /** Returns the sections, or none while the program has not been found. Memory is searched once a frame at most. */
    public List<Placed> sections() {
        if (placed.isEmpty()
                && locator != null
                && searchedInFrame != machine.chipset().frameCount()) {
            searchedInFrame = machine.chipset().frameCount();
            place(locator.search());
        }
        return placed;
    }

    public boolean hasFile() {
        return locator != null;
    }

    /** Finds the program at its first instruction, which a search between frames would miss. */
    void noticeJump(int pc, int previousPc) {
        if (placed.isEmpty() && locator != null) {
            place(locator.enteredAt(pc, previousPc));
        }
    }

    private void place(int[] addresses) {
        for (int i = 0; i < addresses.length; i++) {
            Section section = info.sections().get(i);
            if (addresses[i] != Locator.NOWHERE) {
                placed.add(new Placed(section, new Span(addresses[i], addresses[i] + section.size)));
            }
        }
    }

    public @Nullable Placed sectionAt(int address) {
        for (Placed section : sections()) {
            if (section.span().contains(address & Memories.ADDRESS_BITS)) {
                return section;
            }
        }
        return null;
    }

    public @Nullable Extent extentAt(int address) {
        Placed in = sectionAt(address);
        if (in == null) {
            return null;
        }
        int base = in.span().start();
        int offset = (address & Memories.ADDRESS_BITS) - base;
        Map.Entry<Integer, Section.Symbol> label = in.section().labels.floorEntry(offset);
        if (label == null) {
            return null;
        }
        int size = label.getValue().size();
        boolean sized = offset < label.getKey() + size;
        Integer next = in.section().labels.higherKey(offset);
        int end = sized ? label.getKey() + size : next == null ? in.section().size : next;
        return new Extent(label.getValue().name(), new Span(base + label.getKey(), base + end), sized);
    }

    /** Returns a name such as {@code main+$1C}, or an empty string. */
    public String symbol(int address) {
        Extent extent = extentAt(address);
        if (extent != null) {
            return withOffset(extent.name(), address - extent.span().start());
        }
        Placed in = sectionAt(address);
        return in == null
                ? machine.symbolAt(address).orElse("")
                : withOffset(in.section().name, address - in.span().start());
    }

    private static String withOffset(String name, int offset) {
        int bytes = offset & Memories.ADDRESS_BITS;
        return bytes == 0 ? name : String.format("%s+$%X", name, bytes);
    }

    /** Returns a place such as {@code game.s:107}, or an empty string. */
    public String sourceLine(int address) {
        Placed in = sectionAt(address);
        Map.Entry<Integer, Section.Line> line = in == null
                ? null
                : in.section()
                        .lines
                        .floorEntry(
                                (address & Memories.ADDRESS_BITS) - in.span().start());
        if (in == null || line == null || line.getValue().number() == 0) {
            return "";
        }
        // Data that follows the last instruction with a line does not belong to that line.
        Extent extent = extentAt(address);
        boolean isOthers = extent != null && extent.span().start() > in.span().start() + line.getKey();
        return isOthers ? "" : line.getValue().toString();
    }

    /** Returns the symbol and the source line, as far as they are known. */
    public String describe(int address) {
        String line = sourceLine(address);
        return symbol(address) + (line.isEmpty() ? "" : ", " + line);
    }

    /** Returns an address in hex, with its description in brackets. */
    public String spell(int address) {
        String name = describe(address);
        return String.format("$%06X", address & Memories.ADDRESS_BITS) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    /**
     * Returns what {@code NAME}, {@code NAME+OFFSET} or {@code FILE:LINE} covers, or null while the program has not
     * been found.
     *
     * @throws IllegalArgumentException if the program has no such name
     */
    public @Nullable Span find(String name) {
        Matcher sum = WITH_OFFSET.matcher(name);
        if (sum.matches()) {
            Span base = find(sum.group(1));
            int offset = sum.group(2) == null ? Integer.parseInt(sum.group(3)) : Integer.parseInt(sum.group(2), 16);
            return base == null ? null : new Span(base.start() + offset, base.start() + offset + 2);
        }
        Matcher source = SOURCE_LINE.matcher(name);
        Section found = null;
        int foundOffset = 0;
        int nearest = Integer.MAX_VALUE;
        for (Section section : info.sections()) {
            // A C compiler for the Amiga puts an underscore before each name.
            Integer offset = section.offsets.getOrDefault(name, section.offsets.get("_" + name));
            if (offset != null && found == null) {
                found = section;
                foundOffset = offset;
            }
            if (source.matches()) {
                int wanted = Integer.parseInt(source.group(2));
                for (Map.Entry<Integer, Section.Line> entry : section.lines.entrySet()) {
                    Section.Line line = entry.getValue();
                    if (line.number() >= wanted && line.number() < nearest && isFile(line.file(), source.group(1))) {
                        found = section;
                        foundOffset = entry.getKey();
                        nearest = line.number();
                    }
                }
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(unknown(name, source.matches()));
        }
        for (Placed section : sections()) {
            if (section.section() == found) {
                int start = section.span().start() + foundOffset;
                Extent extent = source.matches() ? null : extentAt(start);
                return new Span(
                        start, extent == null ? start + 2 : extent.span().end());
            }
        }
        return null;
    }

    private static boolean isFile(String path, String wanted) {
        return ("/" + path.replace(':', '/')).endsWith("/" + wanted) || wanted.endsWith("/" + path);
    }

    private String unknown(String name, boolean isLine) {
        boolean hasAny =
                info.sections().stream().anyMatch(section -> !(isLine ? section.lines : section.offsets).isEmpty());
        String kind = isLine ? "source line" : "symbol";
        return "there is no " + kind + " \"" + name + "\""
                + (hasAny ? "" : ": the program has no " + kind + "s, and no file of symbols gives any");
    }
}
