package io.github.ocs4j.machine.debug;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the line number programs of DWARF 2 to 5, as section 6.2 of that standard gives them. */
final class DwarfLines {
    static final List<String> SECTIONS = List.of(".debug_line", ".debug_line_str", ".debug_str");

    private static final int COPY = 1;
    private static final int ADVANCE_PC = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int CONST_ADD_PC = 8;
    private static final int FIXED_ADVANCE_PC = 9;

    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;
    private static final int DEFINE_FILE = 3;

    private static final int CONTENT_PATH = 1;

    private final Map<String, ByteBuffer> debug;
    private final List<Section> sections;
    private final ByteBuffer unit;
    private final List<String> files = new ArrayList<>();
    private int address;
    private int file = 1;
    private int line = 1;

    private DwarfLines(Map<String, ByteBuffer> debug, List<Section> sections, ByteBuffer unit) {
        this.debug = debug;
        this.sections = sections;
        this.unit = unit;
    }

    /** Gives the sections their lines, from the debug sections by name. */
    static void read(Map<String, ByteBuffer> debug, List<Section> sections) {
        ByteBuffer all = debug.get(".debug_line");
        for (int at = 0; all != null && at + 4 <= all.limit(); at += 4 + all.getInt(at)) {
            ByteBuffer unit = all.slice(at + 4, all.getInt(at));
            if (unit.hasRemaining()) {
                new DwarfLines(debug, sections, unit).run();
            }
        }
    }

    private void run() {
        int version = unit.getChar();
        if (version < 2 || version > 5) {
            throw new IllegalArgumentException("its lines are of DWARF " + version + ", and only 2 to 5 can be read");
        }
        skip(version == 5 ? 2 : 0);
        int headerLength = unit.getInt();
        int program = unit.position() + headerLength;
        int step = unsigned();
        skip(version >= 4 ? 2 : 1);
        int lineBase = unit.get();
        int lineRange = Math.max(1, unsigned());
        int[] operands = new int[Math.max(1, unsigned())];
        for (int opcode = 1; opcode < operands.length; opcode++) {
            operands[opcode] = unsigned();
        }
        readFiles(version);
        skip(program - unit.position());
        while (unit.hasRemaining()) {
            int opcode = unsigned();
            if (opcode >= operands.length) {
                address += (opcode - operands.length) / lineRange * step;
                line += lineBase + (opcode - operands.length) % lineRange;
                addRow(false);
                continue;
            }
            switch (opcode) {
                case 0 -> extended();
                case COPY -> addRow(false);
                case ADVANCE_PC -> address += leb(false) * step;
                case ADVANCE_LINE -> line += leb(true);
                case SET_FILE -> file = leb(false);
                case CONST_ADD_PC -> address += (255 - operands.length) / lineRange * step;
                case FIXED_ADVANCE_PC -> address += unit.getChar();
                default -> skipNumbers(operands[opcode]);
            }
        }
    }

    private void extended() {
        int length = leb(false);
        int end = unit.position() + Math.max(1, length);
        switch (unsigned()) {
            case END_SEQUENCE -> {
                addRow(true);
                address = 0;
                file = 1;
                line = 1;
            }
            case SET_ADDRESS -> address = unit.getInt();
            case DEFINE_FILE -> files.add(string());
            default -> {}
        }
        skip(end - unit.position());
    }

    private void addRow(boolean endsSequence) {
        for (Section section : sections) {
            int offset = address - section.linkAddress;
            if (offset < 0 || offset >= section.size) {
                continue;
            }
            if (endsSequence) {
                section.lines.putIfAbsent(offset, Section.Line.NONE);
            } else if (file >= 0 && file < files.size()) {
                section.addLine(offset, files.get(file), line);
            }
        }
    }

    private void readFiles(int version) {
        if (version == 5) {
            entries();
            files.addAll(entries());
            return;
        }
        while (!string().isEmpty()) {
            // Folders are not shown.
        }
        // Before version 5, files count from 1.
        files.add("");
        for (String name = string(); !name.isEmpty(); name = string()) {
            files.add(name);
            skipNumbers(3);
        }
    }

    /** Reads one of version 5's self-describing tables, and returns its paths. */
    private List<String> entries() {
        int[] format = new int[2 * unsigned()];
        Arrays.setAll(format, i -> leb(false));
        List<String> paths = new ArrayList<>();
        for (int count = leb(false); count > 0 && format.length > 0; count--) {
            String path = "";
            for (int i = 0; i < format.length; i += 2) {
                String value = field(format[i + 1]);
                path = format[i] == CONTENT_PATH ? value : path;
            }
            paths.add(path);
        }
        return paths;
    }

    private String field(int form) {
        switch (form) {
            case 0x08 -> { // DW_FORM_string
                return string();
            }
            case 0x0E, 0x1F -> { // strp, line_strp
                ByteBuffer table = debug.get(form == 0x0E ? ".debug_str" : ".debug_line_str");
                return ElfFile.text(table == null ? ByteBuffer.allocate(0) : table, unit.getInt());
            }
            case 0x0F -> skipNumbers(1); // udata
            case 0x09 -> skip(leb(false)); // block
            case 0x0B -> skip(1); // data1 to data16
            case 0x05 -> skip(2);
            case 0x06 -> skip(4);
            case 0x07 -> skip(8);
            case 0x1E -> skip(16);
            default -> throw new IllegalArgumentException("its line table has the unknown DWARF form " + form);
        }
        return "";
    }

    private String string() {
        String text = ElfFile.text(unit, unit.position());
        while (unit.get() != 0) {
            // The text may have been cut short.
        }
        return text;
    }

    private int unsigned() {
        return unit.get() & 0xFF;
    }

    private int leb(boolean signed) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            int part = unsigned();
            value |= shift < 32 ? (part & 0x7F) << shift : 0;
            if (part < 0x80) {
                return signed && part >= 0x40 && shift < 25 ? value | -1 << (shift + 7) : value;
            }
        }
    }

    private void skipNumbers(int count) {
        for (int i = 0; i < count; i++) {
            leb(false);
        }
    }

    private void skip(int bytes) {
        unit.position(unit.position() + Objects.checkIndex(bytes, unit.remaining() + 1));
    }
}
