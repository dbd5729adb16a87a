package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.hunk.Hunk;
import io.github.ocs4j.machine.hunk.HunkFile;
import java.util.ArrayList;
import java.util.List;

/** The sections, symbols and source lines that a hunk executable or an ELF file holds. */
public record DebugInfo(List<Section> sections, boolean isElf) {
    public static final DebugInfo NONE = new DebugInfo(List.of(), false);

    /** Reads a file, or throws an {@link IllegalArgumentException} that says why it cannot. */
    public static DebugInfo of(byte[] file) {
        if (ElfFile.isElf(file)) {
            return new DebugInfo(ElfFile.read(file), true);
        }
        if (!HunkFile.isExecutable(file)) {
            throw new IllegalArgumentException("is neither an ELF file nor a hunk executable, so it has no symbols");
        }
        List<Section> sections = new ArrayList<>();
        for (Hunk hunk : HunkFile.parse(file).hunks()) {
            Section section = new Section("hunk" + sections.size(), 0, hunk.size(), hunk.isCode(), hunk.contents());
            hunk.labels().forEach(label -> section.addSymbol(label.offset(), label.name(), 0));
            hunk.lines().forEach(line -> section.addLine(line.offset(), line.file(), line.number()));
            sections.add(section);
        }
        return new DebugInfo(sections, false);
    }
}
