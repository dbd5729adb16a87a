package io.github.ocs4j.machine.dos;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Makes a bootable ADF in the old file system, which every Kickstart reads. */
public final class DiskWriter {
    private static final int BITMAP_BLOCK = Block.ROOT + 1;
    private static final int DATA_BYTES = Block.SIZE - Block.DATA;

    /** All but the bootblock, the root and the bitmap. */
    private static final int CAPACITY = Block.COUNT - 4;

    private final ByteBuffer adf = ByteBuffer.allocate(Block.COUNT * Block.SIZE);

    /** The header block of each path, in upper case. */
    private final Map<String, Integer> headers = new HashMap<>();

    private int used;

    /** Formats a disk. */
    public DiskWriter(String volume) {
        Bootblock.installDos(adf.array());
        header(Block.ROOT, volume, Block.ST_ROOT);
        set(Block.ROOT, Block.KEY, 0);
        set(Block.ROOT, Block.TABLE_SIZE, Block.TABLE_ENTRIES);
        set(Block.ROOT, Block.BITMAP_VALID, -1);
        set(Block.ROOT, Block.BITMAP, BITMAP_BLOCK);
        headers.put("", Block.ROOT);
    }

    /** Tells whether a file can be added: its path is legal and new, and there is room. */
    public boolean accepts(String path, long size) {
        String[] names = path.split("/", -1);
        String prefix = "";
        for (String name : names) {
            Integer existing = headers.get(key(prefix));
            if (!name.matches("[ -9;-~]{1,30}") || (existing != null && get(existing, Block.SUBTYPE) < 0)) {
                return false;
            }
            prefix = prefix.isEmpty() ? name : prefix + "/" + name;
        }
        long dataBlocks = (size + DATA_BYTES - 1) / DATA_BYTES;
        return !headers.containsKey(key(path))
                && used + names.length + dataBlocks + dataBlocks / Block.TABLE_ENTRIES <= CAPACITY;
    }

    /** Adds a file that the disk {@link #accepts}, with any directories that it needs. */
    public void add(String path, byte[] contents) {
        int header = entry(path, Block.ST_FILE);
        set(header, Block.FILE_SIZE, contents.length);
        int list = header;
        int previous = header;
        for (int index = 0; index * DATA_BYTES < contents.length; index++) {
            if (index > 0 && index % Block.TABLE_ENTRIES == 0) {
                int extension = allocate();
                set(list, Block.EXTENSION, extension);
                list = extension;
                header(list, "", Block.ST_FILE);
                set(list, Block.TYPE, Block.T_LIST);
                set(list, Block.PARENT, header);
            }
            int data = allocate();
            int size = Math.min(DATA_BYTES, contents.length - index * DATA_BYTES);
            set(list, Block.dataEntry(index), data);
            set(list, Block.TABLE_USED, index % Block.TABLE_ENTRIES + 1);
            set(previous, index == 0 ? Block.FIRST_DATA : Block.DATA_NEXT, data);
            set(data, Block.TYPE, Block.T_DATA);
            set(data, Block.KEY, header);
            set(data, Block.DATA_SEQUENCE, index + 1);
            set(data, Block.DATA_SIZE, size);
            adf.put(data * Block.SIZE + Block.DATA, contents, index * DATA_BYTES, size);
            previous = data;
        }
    }

    /** Returns the image, with its bitmap and checksums. */
    public byte[] finish() {
        for (int index = 0; index < CAPACITY; index++) {
            int block = nth(index);
            if (index < used) {
                seal(block, Block.CHECKSUM);
            } else {
                int word = 4 + (block - 2) / 32 * 4;
                set(BITMAP_BLOCK, word, get(BITMAP_BLOCK, word) | (1 << ((block - 2) % 32)));
            }
        }
        seal(Block.ROOT, Block.CHECKSUM);
        seal(BITMAP_BLOCK, 0);
        return adf.array();
    }

    /** Returns a path's header. A new one goes last in its hash chain, so later files never slow down earlier ones. */
    private int entry(String path, int subtype) {
        Integer existing = headers.get(key(path));
        if (existing != null) {
            return existing;
        }
        int slash = path.lastIndexOf('/');
        int parent = entry(path.substring(0, Math.max(slash, 0)), Block.ST_DIRECTORY);
        String name = path.substring(slash + 1);
        int block = allocate();
        header(block, name, subtype);
        set(block, Block.PARENT, parent);
        int holder = parent;
        int link = Block.TABLE + 4 * hash(name);
        while (get(holder, link) != 0) {
            holder = get(holder, link);
            link = Block.HASH_CHAIN;
        }
        set(holder, link, block);
        headers.put(key(path), block);
        return block;
    }

    private void header(int block, String name, int subtype) {
        set(block, Block.TYPE, Block.T_HEADER);
        set(block, Block.KEY, block);
        set(block, Block.SUBTYPE, subtype);
        int at = block * Block.SIZE + Block.NAME;
        adf.put(at, (byte) name.length()).put(at + 1, name.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static int hash(String name) {
        int hash = name.length();
        for (int i = 0; i < name.length(); i++) {
            hash = (hash * 13 + Character.toUpperCase(name.charAt(i))) & 0x7FF;
        }
        return hash % Block.TABLE_ENTRIES;
    }

    private static String key(String path) {
        return path.toUpperCase(Locale.ROOT);
    }

    private int allocate() {
        return nth(used++);
    }

    /** Blocks are used from the root outwards, and then from the disk's start. */
    private static int nth(int index) {
        int block = BITMAP_BLOCK + 1 + index;
        return block < Block.COUNT ? block : block - Block.COUNT + 2;
    }

    /** Makes a block's longs add up to zero. */
    private void seal(int block, int checksum) {
        int sum = 0;
        for (int offset = 0; offset < Block.SIZE; offset += 4) {
            sum += get(block, offset);
        }
        set(block, checksum, get(block, checksum) - sum);
    }

    private int get(int block, int offset) {
        return adf.getInt(block * Block.SIZE + offset);
    }

    private void set(int block, int offset, int value) {
        adf.putInt(block * Block.SIZE + offset, value);
    }
}
