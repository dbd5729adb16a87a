package io.github.ocs4j.machine.debug;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.InflaterInputStream;

/** Reads the sections and symbols of a linked 68000 ELF file. */
final class ElfFile {
    private static final int MAGIC = 0x7F454C46;
    private static final int CLASS_32_BIG_ENDIAN = 0x0102;
    private static final int ET_REL = 1;
    private static final int EM_68K = 4;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_NOBITS = 8;
    private static final int SHF_ALLOC = 2;
    private static final int SHF_EXECINSTR = 4;
    private static final int SHF_COMPRESSED = 0x800;
    private static final int STT_FUNC = 2;
    private static final int SYMBOL_BYTES = 16;
    private static final int COMPRESSION_HEADER = 12;
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_NAME = 200;

    private record Header(int name, int type, int flags, int address, int offset, int size, int link) {}

    private final ByteBuffer file;
    private final List<Header> headers = new ArrayList<>();
    private final Map<Integer, Section> loaded = new TreeMap<>();

    private ElfFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
    }

    static boolean isElf(byte[] bytes) {
        return bytes.length >= 4 && ByteBuffer.wrap(bytes).getInt() == MAGIC;
    }

    static List<Section> read(byte[] bytes) {
        try {
            return new ElfFile(bytes).sections();
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IOException e) {
            throw new IllegalArgumentException("the ELF file is truncated or damaged", e);
        }
    }

    private List<Section> sections() throws IOException {
        if (file.getChar(4) != CLASS_32_BIG_ENDIAN || file.getChar(18) != EM_68K) {
            throw new IllegalArgumentException("is an ELF file for another CPU than the 68000");
        }
        if (file.getChar(16) == ET_REL) {
            throw new IllegalArgumentException("is an ELF object file: link it first");
        }
        for (int i = 0; i < file.getChar(48); i++) {
            IntBuffer fields =
                    file.slice(file.getInt(32) + i * file.getChar(46), 28).asIntBuffer();
            headers.add(new Header(
                    fields.get(), fields.get(), fields.get(), fields.get(), fields.get(), fields.get(), fields.get()));
        }
        ByteBuffer names = contents(headers.get(file.getChar(50)));
        Map<String, ByteBuffer> debug = new HashMap<>();
        long total = 0;
        for (int i = 0; i < headers.size(); i++) {
            Header header = headers.get(i);
            String name = text(names, header.name());
            if ((header.flags() & SHF_ALLOC) != 0 && header.size() != 0) {
                total += Integer.toUnsignedLong(header.size());
                if (total > MAX_BYTES) {
                    throw new IllegalArgumentException("the ELF file's sections need more than a 68000's 16 MiB");
                }
                ByteBuffer data = contents(header);
                byte[] bytes = new byte[Math.min(data.remaining(), header.size())];
                data.get(bytes);
                boolean isCode = (header.flags() & SHF_EXECINSTR) != 0;
                loaded.put(i, new Section(name, header.address(), header.size(), isCode, bytes));
            } else if (DwarfLines.SECTIONS.contains(name) && !debug.containsKey(name)) {
                debug.put(name, contents(header));
            }
        }
        if (loaded.isEmpty()) {
            throw new IllegalArgumentException("the ELF file has no code or data");
        }
        for (Header header : headers) {
            if (header.type() == SHT_SYMTAB) {
                readSymbols(contents(header), contents(headers.get(header.link())));
                break;
            }
        }
        List<Section> sections = List.copyOf(loaded.values());
        DwarfLines.read(debug, sections);
        return sections;
    }

    private void readSymbols(ByteBuffer table, ByteBuffer names) {
        for (int at = 0; at + SYMBOL_BYTES <= table.limit(); at += SYMBOL_BYTES) {
            Section section = loaded.get((int) table.getChar(at + 14));
            String name = text(names, table.getInt(at));
            if (section != null && !name.isEmpty() && (table.get(at + 12) & 0xF) <= STT_FUNC) {
                int offset = table.getInt(at + 4) - section.linkAddress;
                if (offset >= 0 && offset <= section.size) {
                    section.addSymbol(offset, name, Math.max(0, Math.min(table.getInt(at + 8), section.size - offset)));
                }
            }
        }
    }

    private ByteBuffer contents(Header header) throws IOException {
        if (header.type() == SHT_NOBITS) {
            return ByteBuffer.allocate(0);
        }
        ByteBuffer stored = file.slice(header.offset(), header.size());
        if ((header.flags() & SHF_COMPRESSED) == 0) {
            return stored;
        }
        if (stored.getInt(0) != 1) {
            throw new IllegalArgumentException("its debug sections are packed with another method than zlib");
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(
                file.array(), header.offset() + COMPRESSION_HEADER, header.size() - COMPRESSION_HEADER))) {
            return ByteBuffer.wrap(in.readNBytes(MAX_BYTES));
        }
    }

    /** Returns the string at an offset of a table. */
    static String text(ByteBuffer table, int offset) {
        int length = 0;
        while (length < MAX_NAME && table.get(offset + length) != 0) {
            length++;
        }
        byte[] letters = new byte[length];
        table.get(offset, letters);
        return new String(letters, StandardCharsets.UTF_8).replaceAll("\\p{Cc}", "?");
    }
}
