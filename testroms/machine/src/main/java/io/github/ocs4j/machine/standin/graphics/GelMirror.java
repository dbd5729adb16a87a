package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_AFTER;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_BEFORE;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_DBUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_IMAGE_SHADOW;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_SAVE_BUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_VSPRITE;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_BUF_BUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_BUF_PATH;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_BUF_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_BUF_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_BOTTOMMOST;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_GEL_HEAD;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_LAST_COLOR;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_LEFTMOST;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_NEXT_LINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_RIGHTMOST;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_SPR_RSRVD;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_TOPMOST;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_GELS_INFO;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_BOB;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_BORDER_LINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_CLEAR_PATH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_COLL_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_DRAW_PATH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_HEIGHT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_HIT_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_IMAGE_DATA;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_ME_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_NEXT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_OLD_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_OLD_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_PLANE_ON_OFF;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_PLANE_PICK;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_PREV;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_SPR_COLORS;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_WIDTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_Y;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.DBufPacket;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program's GEL list as the GEL layer's structures, for the length of one call. */
final class GelMirror {
    private static final int MAX_GELS = 1 << 14;
    private static final int CHANNELS = 8;
    private static final int SPRITE_COLOURS = 3;

    final GelsInfo info = new GelsInfo();

    private final Guest g;
    private final Port port;
    private final Map<Integer, VSprite> gels = new LinkedHashMap<>();
    private final Map<Integer, Bob> bobs = new LinkedHashMap<>();
    private final Map<Integer, int[]> colours = new HashMap<>();
    private final IdentityHashMap<Object, Integer> addresses = new IdentityHashMap<>();
    private final List<Bob> unlinked = new ArrayList<>();
    private int head;

    /** What is added to a Bob's position: its window's corner. */
    private int originX;

    private int originY;

    GelMirror(Port port) {
        g = port.g;
        this.port = port;
    }

    /** Reads a RastPort's list, and makes it the list of the RastPort's mirror. Returns the GelsInfo's address. */
    int load(int rastPort, RastPort rp) {
        int at = infoOf(port, rastPort);
        if (g.get32(at + GI_GEL_HEAD) == 0) {
            throw new GelException(String.format("the GelsInfo at $%06X has not been through InitGels", at));
        }
        // Programs that leave this at 0 do get VSprites.
        info.sprRsrvd = g.get8(at + GI_SPR_RSRVD) == 0 ? 0xFF : g.get8(at + GI_SPR_RSRVD);
        info.leftmost = g.signed(at + GI_LEFTMOST);
        info.rightmost = g.signed(at + GI_RIGHTMOST);
        info.topmost = g.signed(at + GI_TOPMOST);
        info.bottommost = g.signed(at + GI_BOTTOMMOST);
        rp.gelsInfo = info;
        loadFrom(port.require(g.get32(at + GI_GEL_HEAD), "the GelsInfo's gelHead"));
        return at;
    }

    static int infoOf(Port port, int rastPort) {
        int at = port.g.get32(port.require(rastPort, "the RastPort") + RP_GELS_INFO);
        return port.require(at, "the RastPort's GelsInfo");
    }

    /** Reads the list from its head to the entry with no successor. */
    void loadFrom(int first) {
        head = first;
        Set<Integer> entries = new LinkedHashSet<>();
        int at = port.require(g.get32(first + VS_NEXT), "the head's NextVSprite");
        for (; g.get32(at + VS_NEXT) != 0; at = port.require(g.get32(at + VS_NEXT), "a NextVSprite")) {
            if (at == first || !entries.add(at) || entries.size() > MAX_GELS) {
                throw new GelException(String.format("the GEL list runs in a circle at the VSprite at $%06X", at));
            }
        }
        port.renderer().init(sentinel(first), sentinel(at), info);
        entries.forEach(entry -> list().append(gel(entry)));
    }

    /** Places Bobs in a layer. It comes before the list is read. */
    void setOrigin(Canvas canvas) {
        originX = canvas.x;
        originY = canvas.y;
    }

    int head() {
        return head;
    }

    GelList list() {
        return GelList.of(info);
    }

    /** Returns the GEL at an address if it is in the list. */
    @Nullable
    VSprite listed(int address) {
        VSprite gel = gels.get(address & Guest.ADDRESS_BITS);
        return gel != null && gel.isListed() ? gel : null;
    }

    int addressOf(@Nullable Object structure) {
        return addresses.getOrDefault(structure, 0);
    }

    VSprite gel(int address) {
        int at = port.require(address, "the VSprite");
        VSprite known = gels.get(at);
        if (known != null) {
            return known;
        }
        VSprite gel = sentinel(at);
        gel.flags = g.get16(at + VS_FLAGS);
        boolean isSprite = (gel.flags & VSprite.VSPRITE) != 0;
        gel.moveTo(g.signed(at + VS_X) + (isSprite ? 0 : originX), g.signed(at + VS_Y) + (isSprite ? 0 : originY));
        gel.oldX = g.signed(at + VS_OLD_X);
        gel.oldY = g.signed(at + VS_OLD_Y);
        gel.height = g.signed(at + VS_HEIGHT);
        // A sprite's shape is the hardware's, whatever these say.
        gel.width = isSprite ? 1 : g.signed(at + VS_WIDTH);
        gel.depth = isSprite ? 2 : g.signed(at + VS_DEPTH);
        gel.meMask = g.get16(at + VS_ME_MASK);
        gel.hitMask = g.get16(at + VS_HIT_MASK);
        gel.imageData = port.pointer(at + VS_IMAGE_DATA);
        gel.borderLine = orSolid(port.pointer(at + VS_BORDER_LINE));
        gel.collMask = orSolid(port.pointer(at + VS_COLL_MASK));
        gel.planePick = g.get8(at + VS_PLANE_PICK);
        gel.planeOnOff = g.get8(at + VS_PLANE_ON_OFF);
        gel.sprColors = isSprite ? colours(port.pointer(at + VS_SPR_COLORS)) : null;
        int bob = isSprite ? 0 : port.pointer(at + VS_BOB);
        label(gel, Cause.Kind.VSPRITE, at);
        if (bob != 0) {
            readBob(port.require(bob, "the VSBob of " + gel), gel);
        }
        return gel;
    }

    Bob bob(int address) {
        int at = port.require(address, "the Bob");
        if (!bobs.containsKey(at)) {
            gel(port.require(g.get32(at + BOB_VSPRITE), String.format("the BobVSprite of the Bob at $%06X", at)));
        }
        Bob bob = bobs.get(at);
        if (bob == null) {
            throw new GelException(String.format(
                    "the VSprite of the Bob at $%06X has the VSPRITE flag, or its VSBob does not point back", at));
        }
        return bob;
    }

    /** Reads Before and After, which only drawing and animation need, and the Bobs that they lead to. */
    void linkBobs() {
        while (!unlinked.isEmpty()) {
            Bob bob = unlinked.remove(unlinked.size() - 1);
            bob.before = neighbour(addressOf(bob) + BOB_BEFORE);
            bob.after = neighbour(addressOf(bob) + BOB_AFTER);
        }
    }

    /**
     * Writes back the list's order and the system's flags. A GEL that has left keeps its links, for loops over them.
     */
    void store() {
        for (VSprite gel = list().head; gel != null; gel = gel.nextVSprite()) {
            g.set32(addressOf(gel) + VS_NEXT, addressOf(gel.nextVSprite()));
            g.set32(addressOf(gel) + VS_PREV, addressOf(gel.prevVSprite()));
        }
        gels.forEach((at, gel) -> {
            if (gel != list().head && gel != list().tail) {
                g.set8(at + VS_FLAGS, gel.flags >> 8);
            }
        });
        bobs.forEach((at, bob) -> g.set16(at + BOB_FLAGS, bob.flags));
    }

    void storeOrder() {
        bobs.forEach((at, bob) -> {
            g.set32(at + BOB_BEFORE, addressOf(bob.before));
            g.set32(at + BOB_AFTER, addressOf(bob.after));
        });
    }

    /** Writes back what DrawGList records besides. */
    void storeDrawn(int gelsInfo, List<VSprite> drawn) {
        storePaths(list().head);
        for (VSprite gel : drawn) {
            int at = addressOf(gel);
            Bob bob = gel.vsBob;
            storePaths(gel);
            g.set16(at + VS_OLD_X, bob == null ? g.get16(at + VS_X) : gel.oldX - originX);
            g.set16(at + VS_OLD_Y, bob == null ? g.get16(at + VS_Y) : gel.oldY - originY);
            if (bob != null && bob.dBuffer != null) {
                int packet = g.get32(addressOf(bob) + BOB_DBUFFER);
                g.set32(addressOf(bob) + BOB_SAVE_BUFFER, bob.saveBuffer);
                g.set16(packet + DBP_BUF_X, bob.dBuffer.bufX - originX);
                g.set16(packet + DBP_BUF_Y, bob.dBuffer.bufY - originY);
                g.set32(packet + DBP_BUF_PATH, addressOf(bob.dBuffer.bufPath));
                g.set32(packet + DBP_BUF_BUFFER, bob.dBuffer.bufBuffer);
            }
        }
        int nextLine = g.get32(gelsInfo + GI_NEXT_LINE);
        int lastColor = g.get32(gelsInfo + GI_LAST_COLOR);
        for (int channel = 0; channel < CHANNELS && nextLine != 0 && lastColor != 0; channel++) {
            g.set16(nextLine + 2 * channel, info.nextLine[channel]);
            g.set32(lastColor + 4 * channel, addressOf(info.lastColor[channel]));
        }
    }

    /** Names a structure for messages by its address and symbol, and for observers. */
    void label(GelPart part, Cause.Kind kind, int address) {
        addresses.put(part, address);
        String digits = Integer.toHexString(0x100_0000 | address).substring(1);
        part.setName("$" + digits.toUpperCase(Locale.ROOT)
                + port.bus.symbolAt(address).map(symbol -> " " + symbol).orElse(""));
        port.bus.name(part, kind, address);
    }

    private void storePaths(VSprite gel) {
        g.set32(addressOf(gel) + VS_DRAW_PATH, addressOf(gel.drawPath()));
        g.set32(addressOf(gel) + VS_CLEAR_PATH, addressOf(gel.clearPath()));
    }

    private VSprite sentinel(int at) {
        VSprite gel = new VSprite();
        gels.put(at, gel);
        addresses.put(gel, at);
        return gel;
    }

    private void readBob(int at, VSprite gel) {
        if (port.pointer(at + BOB_VSPRITE) != addressOf(gel)) {
            throw new GelException(gel + ": the BobVSprite of its VSBob does not point back at it");
        }
        Bob bob = new Bob(gel);
        gel.setName(null);
        label(bob, Cause.Kind.BOB, at);
        port.bus.name(gel, Cause.Kind.BOB, at);
        bobs.put(at, bob);
        unlinked.add(bob);
        bob.flags = g.get16(at + BOB_FLAGS);
        bob.saveBuffer = port.pointer(at + BOB_SAVE_BUFFER);
        bob.imageShadow = port.pointer(at + BOB_IMAGE_SHADOW);
        int packet = g.get32(at + BOB_DBUFFER);
        if (packet != 0) {
            DBufPacket second =
                    new DBufPacket(port.pointer(port.require(packet, "the DBuffer of " + bob) + DBP_BUF_BUFFER));
            second.bufX = g.signed(packet + DBP_BUF_X) + originX;
            second.bufY = g.signed(packet + DBP_BUF_Y) + originY;
            bob.dBuffer = second;
        }
    }

    /** Reads each BufPath, once the whole list is known. */
    void linkPackets() {
        bobs.forEach((at, bob) -> {
            if (bob.dBuffer != null) {
                bob.dBuffer.bufPath = gels.get(port.pointer(g.get32(at + BOB_DBUFFER) + DBP_BUF_PATH));
            }
        });
    }

    private @Nullable Bob neighbour(int field) {
        return g.get32(field) == 0 ? null : bob(g.get32(field));
    }

    /** VSprites share a pair of channels if their colours have the same address, so each address has one array. */
    private int @Nullable [] colours(int address) {
        return address == 0
                ? null
                : colours.computeIfAbsent(address, at -> {
                    int[] values = new int[SPRITE_COLOURS];
                    Arrays.setAll(values, i -> g.get16(at + 2 * i));
                    addresses.put(values, at);
                    return values;
                });
    }

    private static int orSolid(int mask) {
        return mask == 0 ? BlitQueue.SOLID : mask;
    }
}
