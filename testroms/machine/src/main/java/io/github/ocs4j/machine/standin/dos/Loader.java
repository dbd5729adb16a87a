package io.github.ocs4j.machine.standin.dos;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.hunk.Hunk;
import io.github.ocs4j.machine.hunk.HunkFile;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Lists;
import io.github.ocs4j.machine.standin.exec.Table;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts executables in memory as LoadSeg does, and remembers their symbols. */
public final class Loader implements Stateful {
    /** Before each hunk are its size and a BPTR to the next; packed programs rely on both. */
    private static final int LINK = 4;

    private static final int CODE = 8;

    /** The second long of an overlay manager. LoadSeg puts its file, overlay table and hunk table behind that. */
    private static final int OVERLAY_MARK = 0xABCD;

    private static final int OVERLAY_HEADER = 24;

    /** Stands in {@link #symbols} where a hunk ends. */
    private static final String NO_SYMBOL = "";

    private static final Logger LOG = LoggerFactory.getLogger(Loader.class);

    private final Guest g;
    private final Heap heap;
    private final FileCalls files;

    /** Checkpoints share this, so it is copied before each change. */
    private NavigableMap<Integer, String> symbols = new TreeMap<>();

    Loader(Guest guest, Heap heap, FileCalls files) {
        g = guest;
        this.heap = heap;
        this.files = files;
    }

    public void reset() {
        symbols = new TreeMap<>();
    }

    /** Returns the BPTR of the segment list, or throws IllegalArgumentException with the reason. */
    public int load(byte[] executable) {
        HunkFile file = HunkFile.parse(executable);
        List<Hunk> hunks = file.hunks();
        int[] addresses = new int[hunks.size()];
        int segments = 0;
        for (int i = 0; i < addresses.length; i++) {
            Hunk hunk = hunks.get(i);
            int flags = hunk.memoryFlags() & (Heap.CHIP | Heap.FAST);
            int block = heap.allocMem(CODE + hunk.size(), flags);
            if (block == 0) {
                String problem = String.format(
                        "hunk %d needs %d bytes of %s, and %d are free; %s",
                        i, hunk.size(), Heap.describe(flags), heap.availMem(flags), heap.advice(flags));
                unload(segments);
                throw new IllegalArgumentException(problem);
            }
            g.set32(block, CODE + hunk.size());
            g.set32(block + LINK, 0);
            addresses[i] = block + CODE;
            if (i == 0) {
                segments = (block + LINK) / 4;
            } else {
                g.set32(addresses[i - 1] - CODE + LINK, (block + LINK) / 4);
            }
        }
        symbols = new TreeMap<>(symbols);
        for (int i = 0; i < addresses.length; i++) {
            int address = addresses[i];
            g.put(address, hunks.get(i).relocated(address, addresses));
            label(address, hunks.get(i).size(), "hunk" + i);
            hunks.get(i).symbols().forEach((offset, name) -> symbols.put(address + offset, name));
        }
        if (hunks.get(0).size() >= OVERLAY_HEADER && g.get32(addresses[0] + 4) == OVERLAY_MARK) {
            file.overlay().ifPresent(overlay -> fillOverlayHeader(executable, overlay, addresses));
        }
        LOG.info("loaded {} hunks, the first at ${}", addresses.length, Integer.toHexString(addresses[0]));
        return segments;
    }

    /** The file stays open for the program, which is how packers such as Cranker read the rest of it. */
    private void fillOverlayHeader(byte[] executable, HunkFile.Overlay overlay, int[] addresses) {
        int table = heap.require(overlay.end() - overlay.start(), Heap.PUBLIC);
        g.put(table, executable, overlay.start(), overlay.end() - overlay.start());
        int hunkTable = heap.require(4 * (addresses.length + 1), Heap.PUBLIC);
        for (int i = 0; i < addresses.length; i++) {
            g.set32(hunkTable + 4 * i, (addresses[i] - CODE + LINK) / 4);
        }
        g.set32(addresses[0] + 8, files.openExecutable(executable, overlay.end()));
        g.set32(addresses[0] + 12, table);
        g.set32(addresses[0] + 16, hunkTable / 4);
    }

    public void unload(int segments) {
        symbols = new TreeMap<>(symbols);
        int segment = segments;
        for (int count = 0; segment != 0 && count < Lists.MAX_NODES; count++) {
            int block = 4 * segment - LINK;
            int size = g.get32(block);
            segment = g.get32(block + LINK);
            if (size > 0 && size <= Guest.ADDRESS_BITS && block == (block & Guest.ADDRESS_BITS)) {
                symbols.subMap(block + 1, true, block + size, true).clear();
            }
            heap.freeMem(block, size);
        }
    }

    /** Returns the address of a segment list's first instruction. */
    public static int entry(int segments) {
        return 4 * segments - LINK + CODE;
    }

    /** Gives a stretch of memory a name. */
    public void name(int address, int size, String name) {
        symbols = new TreeMap<>(symbols);
        label(address, size, name);
    }

    private void label(int address, int size, String name) {
        symbols.subMap(address, address + size).clear();
        symbols.put(address, name);
        symbols.put(address + size, NO_SYMBOL);
    }

    public Optional<String> symbolAt(int address) {
        Map.Entry<Integer, String> symbol = symbols.floorEntry(address & Guest.ADDRESS_BITS);
        if (symbol == null || symbol.getValue().equals(NO_SYMBOL)) {
            return Optional.empty();
        }
        int offset = (address & Guest.ADDRESS_BITS) - symbol.getKey();
        return Optional.of(symbol.getValue()
                + (offset == 0 ? "" : "+$" + Integer.toHexString(offset).toUpperCase(Locale.ROOT)));
    }

    @Override
    public void state(StateCodec codec) {
        if (codec.isCheckpoint()) {
            symbols = codec.reference(symbols);
            return;
        }
        Table<String> stored = new Table<>(NO_SYMBOL, StateCodec::text);
        symbols.forEach(stored::put);
        stored.state(codec);
        symbols = new TreeMap<>();
        stored.keys().forEach(address -> symbols.put(address, stored.getOrBlank(address)));
        codec.require(symbols.values().stream().allMatch(name -> name.matches("[ -~]*")), "a symbol is malformed");
    }
}
