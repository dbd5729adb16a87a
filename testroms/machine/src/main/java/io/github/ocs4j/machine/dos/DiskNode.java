package io.github.ocs4j.machine.dos;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A file or directory on an ADF in the old or the fast file system. */
public final class DiskNode implements Node {
    private final ByteBuffer adf;
    private final int block;

    private DiskNode(ByteBuffer adf, int block) {
        this.adf = adf;
        this.block = block;
    }

    /** Returns the root directory, which is empty if the disk has no file system. */
    public static Node root(byte[] adf) {
        return new DiskNode(ByteBuffer.wrap(adf), Block.ROOT);
    }

    @Override
    public String name() {
        int at = block * Block.SIZE + Block.NAME;
        byte[] letters = new byte[Math.min(adf.get(at) & 0xFF, Block.MAX_NAME)];
        adf.get(at + 1, letters);
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    @Override
    public boolean isDirectory() {
        int subtype = field(block, Block.SUBTYPE);
        return field(block, Block.TYPE) == Block.T_HEADER
                && (subtype == Block.ST_ROOT || subtype == Block.ST_DIRECTORY);
    }

    @Override
    public long size() {
        return isDirectory() ? 0 : Integer.toUnsignedLong(field(block, Block.FILE_SIZE));
    }

    @Override
    public byte[] contents() throws IOException {
        if (size() > adf.capacity()) {
            throw new IOException("the disk's file system is damaged");
        }
        int header = (adf.get(3) & 1) != 0 ? 0 : Block.DATA;
        ByteBuffer contents = ByteBuffer.allocate((int) size());
        int list = block;
        for (int index = 0; contents.hasRemaining(); index++) {
            if (index > 0 && index % Block.TABLE_ENTRIES == 0) {
                list = checked(field(list, Block.EXTENSION));
            }
            int data = checked(field(list, Block.dataEntry(index)));
            contents.put(adf.slice(data * Block.SIZE + header, Math.min(contents.remaining(), Block.SIZE - header)));
        }
        return contents.array();
    }

    @Override
    public List<Node> children() {
        List<Node> children = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int hash = 0; hash < Block.TABLE_ENTRIES && isDirectory(); hash++) {
            int entry = field(block, Block.TABLE + 4 * hash);
            while (isOnDisk(entry) && !seen.get(entry)) {
                seen.set(entry);
                DiskNode child = new DiskNode(adf, entry);
                if (child.isDirectory() || field(entry, Block.SUBTYPE) == Block.ST_FILE) {
                    children.add(child);
                }
                entry = field(entry, Block.HASH_CHAIN);
            }
        }
        return children;
    }

    private int field(int number, int offset) {
        return isOnDisk(number) ? adf.getInt(number * Block.SIZE + offset) : 0;
    }

    private boolean isOnDisk(int number) {
        return number >= 2 && number < adf.capacity() / Block.SIZE;
    }

    private int checked(int number) throws IOException {
        if (!isOnDisk(number)) {
            throw new IOException("the disk's file system is damaged");
        }
        return number;
    }
}
