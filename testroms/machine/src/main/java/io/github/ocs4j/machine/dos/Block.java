package io.github.ocs4j.machine.dos;

/** The layout of the 512-byte blocks of an AmigaDOS floppy, as byte offsets. */
final class Block {
    static final int SIZE = 512;
    static final int COUNT = 1760;
    static final int ROOT = 880;

    static final int TYPE = 0;
    static final int KEY = 4;
    static final int TABLE_USED = 8;
    static final int TABLE_SIZE = 12;
    static final int FIRST_DATA = 16;
    static final int CHECKSUM = 20;

    /** A directory's hash table, or a file's data blocks from the last entry backwards. */
    static final int TABLE = 24;

    static final int TABLE_ENTRIES = 72;
    static final int BITMAP_VALID = 312;
    static final int BITMAP = 316;
    static final int FILE_SIZE = 324;
    static final int NAME = 432;
    static final int MAX_NAME = 30;
    static final int HASH_CHAIN = 496;
    static final int PARENT = 500;
    static final int EXTENSION = 504;
    static final int SUBTYPE = 508;

    /** The old file system puts a header in each data block, and the fast one does not. */
    static final int DATA_SEQUENCE = 8;

    static final int DATA_SIZE = 12;
    static final int DATA_NEXT = 16;
    static final int DATA = 24;

    static final int T_HEADER = 2;
    static final int T_DATA = 8;
    static final int T_LIST = 16;
    static final int ST_ROOT = 1;
    static final int ST_DIRECTORY = 2;
    static final int ST_FILE = -3;

    private Block() {}

    /** Returns where a file's header or extension block lists the nth of its data blocks. */
    static int dataEntry(int index) {
        return TABLE + 4 * (TABLE_ENTRIES - 1 - index % TABLE_ENTRIES);
    }
}
