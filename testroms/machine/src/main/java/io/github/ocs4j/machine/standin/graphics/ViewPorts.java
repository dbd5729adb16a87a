package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.graphics.Structs.BM_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.CM_COLOR_TABLE;
import static io.github.ocs4j.machine.standin.graphics.Structs.CM_COUNT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_NEXT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_RX_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_RY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_COLOR_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DHEIGHT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DSP_INS;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DWIDTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DX_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_MODES;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_NEXT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_RAS_INFO;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_SPRITE_PRIORITIES;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_UCOP_INS;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_DX_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_DY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_MODES;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_VIEW_PORT;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.ColorMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.display.DisplayList;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.display.SpriteList;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MoveList;
import io.github.ocs4j.gels.internal.structure.Ports;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What MakeVPort and DrawGList leave in a ViewPort for MrgCop. DspIns points at an empty CopList, behind which lies a
 * copy of all that MakeVPort saw, so that the GEL layer can make the same instructions again.
 */
public final class ViewPorts {
    private static final int COLOURS = 32;
    private static final int MAX_VIEWPORTS = 256;
    private static final int MAX_WIDTH = 400;
    private static final int MAX_HEIGHT = 1024;
    private static final int HAM_DEPTH = 5;
    private static final int BPLCON0_PLANES = 0x7000;

    /** The copy: its own address as a mark, and then the structures. */
    private static final int MARK = 40;

    private static final int VIEW = MARK + 4;
    private static final int PORT = VIEW + V_SIZE;
    private static final int PLAYFIELDS = PORT + VP_SIZE;
    private static final int PLAYFIELD_SIZE = RI_SIZE + BM_SIZE;
    private static final int COLOUR_COUNT = PLAYFIELDS + 2 * PLAYFIELD_SIZE;
    private static final int COLOUR_TABLE = COLOUR_COUNT + 2;
    private static final int COPY_SIZE = COLOUR_TABLE + 2 * COLOURS;

    /** Each ViewPort's VSprites. */
    public final Records sprites = new Records();

    private final Guest g;
    private final Port port;
    private final UserCopper userCopper;

    ViewPorts(Port port) {
        g = port.g;
        this.port = port;
        userCopper = new UserCopper(port);
    }

    public void initView(int at) {
        View standard = new View();
        g.clear(at, V_SIZE);
        g.set16(at + V_DX_OFFSET, standard.dxOffset);
        g.set16(at + V_DY_OFFSET, standard.dyOffset);
    }

    public void init(int vp) {
        g.clear(vp, VP_SIZE);
        g.set8(vp + VP_SPRITE_PRIORITIES, new ViewPort().spritePriorities);
        sprites.remove(vp);
    }

    /** MakeVPort. A View of 0 is the standard one. */
    public void make(int view, int vp) {
        int copy = copyOf(vp);
        if (copy == 0) {
            copy = port.exec.heap.require(COPY_SIZE, Heap.PUBLIC);
            g.set32(copy + MARK, copy);
            g.set32(vp + VP_DSP_INS, copy);
        }
        if (view == 0) {
            initView(copy + VIEW);
        } else {
            g.put(copy + VIEW, g.bytes(view, V_SIZE));
        }
        g.put(copy + PORT, g.bytes(vp, VP_SIZE));
        int map = g.get32(vp + VP_COLOR_MAP);
        int count = map == 0 ? 0 : Math.min(g.get16(map + CM_COUNT), COLOURS);
        // With no ColorMap, colours that SetRGB4 has set stay.
        if (count > 0) {
            g.set16(copy + COLOUR_COUNT, count);
            g.put(copy + COLOUR_TABLE, g.bytes(g.get32(map + CM_COLOR_TABLE), 2 * count));
        }
        rescroll(vp);
    }

    /** Copies the RasInfos and their bitmaps again, and returns the ViewPort with its new instructions. */
    ViewPort rescroll(int vp) {
        int copy = requireCopy(vp);
        int info = port.require(g.get32(vp + VP_RAS_INFO), "the ViewPort's RasInfo");
        for (int i = 0; i < ((g.get16(copy + PORT + VP_MODES) & ViewPort.DUALPF) != 0 ? 2 : 1); i++) {
            info = i == 0 ? info : port.require(g.get32(info + RI_NEXT), "the second RasInfo of a DUALPF ViewPort");
            int bitMap = port.require(g.get32(info + RI_BIT_MAP), "the RasInfo's BitMap");
            g.put(copy + PLAYFIELDS + i * PLAYFIELD_SIZE, g.bytes(info, RI_SIZE));
            g.put(copy + PLAYFIELDS + i * PLAYFIELD_SIZE + RI_SIZE, g.bytes(bitMap, BM_SIZE));
        }
        return made(vp);
    }

    boolean isMade(int vp) {
        return copyOf(vp) != 0;
    }

    /** Changes a colour of the instructions, and tells whether they had one for that register. */
    boolean setColour(int vp, int index, int colour) {
        int copy = requireCopy(vp);
        int count = g.get16(copy + COLOUR_COUNT);
        int wanted = count == 0 ? COLOURS : index + 1;
        for (int i = count; i < wanted; i++) {
            g.set16(copy + COLOUR_TABLE + 2 * i, Ports.defaultColour(i));
        }
        g.set16(copy + COLOUR_COUNT, Math.max(count, wanted));
        g.set16(copy + COLOUR_TABLE + 2 * index, colour);
        return index < count;
    }

    /** Returns a ViewPort for DrawGList, which may come before the first MakeVPort. */
    ViewPort forSprites(int vp) {
        if (!isMade(vp)) {
            make(0, vp);
        }
        ViewPort made = made(vp);
        addUserCopper(vp, made);
        return made;
    }

    /** Returns a ViewPort as it was made, below those that were ahead of it then. */
    ViewPort made(int vp) {
        int copy = requireCopy(vp);
        List<Integer> chain = new ArrayList<>();
        int at = port.pointer(copy + VIEW + V_VIEW_PORT);
        for (; port.isStructure(at) && at != vp && chain.size() < MAX_VIEWPORTS; at = port.pointer(at + VP_NEXT)) {
            chain.add(at);
        }
        if (at != vp) {
            chain.clear();
        }
        chain.add(vp);
        return Objects.requireNonNull(link(chain, origin(vp)).get(vp));
    }

    /** Returns a View with the origin that a ViewPort was made for. */
    View origin(int vp) {
        return view(requireCopy(vp) + VIEW);
    }

    /** Reads a View's own fields. VSprites show whether or not a program has asked for SPRITES. */
    public View view(int at) {
        View view = new View();
        view.dxOffset = g.signed(at + V_DX_OFFSET);
        view.dyOffset = g.signed(at + V_DY_OFFSET);
        view.modes = g.get16(at + V_MODES) | ViewPort.SPRITES;
        return view;
    }

    /** Gives a View all its ViewPorts that are to be merged, and returns them by their addresses. */
    Map<Integer, ViewPort> load(int address, View view) {
        List<Integer> chain = new ArrayList<>();
        for (int vp = g.get32(address + V_VIEW_PORT); vp != 0; vp = g.get32(vp + VP_NEXT)) {
            if (chain.contains(vp) || chain.size() == MAX_VIEWPORTS) {
                throw new GelException(String.format("the View's ViewPorts run in a circle at $%06X", vp));
            }
            chain.add(port.require(vp, "a ViewPort of the View"));
        }
        Map<Integer, ViewPort> shown = link(chain, view);
        shown.forEach(this::restoreSprites);
        shown.forEach(this::addUserCopper);
        return shown;
    }

    /** Keeps the VSprites that DrawGList has given channels. A list with none takes away only its own. */
    void keepSprites(int address, @Nullable ViewPort vp, GelMirror mirror) {
        SpriteList list = vp == null ? null : PortLists.of(vp).sprIns;
        if (list == null) {
            if (sprites.get(address).hasRemaining() && sprites.get(address).get() == mirror.head()) {
                sprites.remove(address);
            }
            return;
        }
        IntStream.Builder out = IntStream.builder().add(mirror.head());
        out.add(list.mostInstructions / 2).add(list.mostWords).add(list.moves.size);
        for (int i = 0; i < list.moves.size; i++) {
            out.add(list.moves.positions[i]).add(list.moves.registers[i]).add(list.moves.values[i]);
            out.add(mirror.addressOf(list.moves.tags[i]));
        }
        for (int i = 0; i < list.wordCount; i++) {
            out.add(list.words[i]).add(mirror.addressOf(list.owners[i]));
        }
        sprites.put(address, out);
    }

    /** FreeVPortCopLists. */
    public void free(int vp) {
        freeCopy(g.get32(vp + VP_DSP_INS));
        if (port.isStructure(g.get32(vp + VP_UCOP_INS))) {
            userCopper.free(g.get32(vp + VP_UCOP_INS));
        }
        g.clear(vp + VP_DSP_INS, VP_DWIDTH - VP_DSP_INS);
        sprites.remove(vp);
    }

    /** FreeCopList. */
    void freeCopy(int copy) {
        if (port.isStructure(copy) && g.get32(copy + MARK) == copy) {
            g.set32(copy + MARK, 0);
            port.exec.heap.freeMem(copy, COPY_SIZE);
        }
    }

    /** Makes the instructions of those that show. Where one reaches the next, it is cut short. */
    private Map<Integer, ViewPort> link(List<Integer> chain, View view) {
        Map<Integer, ViewPort> shown = new LinkedHashMap<>();
        ViewPort above = null;
        for (int address : chain) {
            boolean hidden = (g.get16(address + VP_MODES) & ViewPort.VP_HIDE) != 0;
            if (isMade(address) && (!hidden || address == chain.get(chain.size() - 1))) {
                ViewPort vp = read(address, view);
                if (above == null) {
                    view.viewPort = vp;
                } else {
                    int room = (Ports.top(vp, view) - 1 - Ports.top(above, view)) * Ports.scaleY(above);
                    above.dHeight = Math.max(1, Math.min(above.dHeight, room));
                    above.next = vp;
                }
                shown.put(address, vp);
                above = vp;
            }
        }
        shown.forEach((address, vp) -> {
            DisplayList list = new DisplayList(view);
            list.make(view, vp, port.memory(), port.bus.video());
            PortLists.of(vp).dspIns = list;
            if (g.get8(copyOf(address) + PLAYFIELDS + RI_SIZE + BM_DEPTH) == 0) {
                Arrays.stream(list.fields).forEach(ViewPorts::dropPlanes);
            }
        });
        return shown;
    }

    /** A ViewPort of no planes shows only what its Copper list does. */
    private static void dropPlanes(MoveList moves) {
        for (int i = 0; i < moves.size; i++) {
            moves.values[i] &= moves.registers[i] == Register.BPLCON0.offset() ? ~BPLCON0_PLANES : -1;
        }
    }

    private ViewPort read(int address, View view) {
        int copy = copyOf(address);
        int at = copy + PORT;
        ViewPort vp = new ViewPort();
        vp.modes = (g.get16(at + VP_MODES) & ~ViewPort.VP_HIDE) | (g.get16(address + VP_MODES) & ViewPort.VP_HIDE);
        vp.dWidth = Math.max(1, Math.min(g.signed(at + VP_DWIDTH), MAX_WIDTH * Ports.scaleX(vp)));
        vp.dHeight = Math.max(1, Math.min(g.signed(at + VP_DHEIGHT), MAX_HEIGHT));
        View then = view(copy + VIEW);
        vp.dxOffset = g.signed(at + VP_DX_OFFSET) + (then.dxOffset - view.dxOffset) * Ports.scaleX(vp);
        vp.dyOffset = g.signed(at + VP_DY_OFFSET) + (then.dyOffset - view.dyOffset) * Ports.scaleY(vp);
        vp.spritePriorities = g.get8(at + VP_SPRITE_PRIORITIES);
        vp.rasInfo = playfield(copy + PLAYFIELDS);
        if ((vp.modes & ViewPort.DUALPF) != 0) {
            vp.rasInfo().next = playfield(copy + PLAYFIELDS + PLAYFIELD_SIZE);
        }
        if (vp.rasInfo().bitMap.depth < HAM_DEPTH) {
            vp.modes &= ~ViewPort.HAM;
        }
        int count = Math.min(g.get16(copy + COLOUR_COUNT), COLOURS);
        if (count > 0) {
            ColorMap map = new ColorMap(count);
            Arrays.setAll(Links.colours(map), i -> g.get16(copy + COLOUR_TABLE + 2 * i) & 0xFFF);
            vp.colorMap = map;
        }

        return vp;
    }

    /** The display never looks at Rows, and a plane that is not allocated yet shows the start of memory. */
    private RasInfo playfield(int at) {
        RasInfo info = new RasInfo(port.bitMap(at + RI_SIZE, "the BitMap"));
        info.bitMap.rows = 1;
        info.bitMap.depth = Math.max(1, info.bitMap.depth);
        Arrays.setAll(info.bitMap.planes, plane -> Math.max(2, info.bitMap.planes[plane] & Guest.ADDRESS_BITS));
        info.rxOffset = g.signed(at + RI_RX_OFFSET);
        info.ryOffset = g.signed(at + RI_RY_OFFSET);
        return info;
    }

    private void addUserCopper(int address, ViewPort vp) {
        int list = g.get32(address + VP_UCOP_INS);
        vp.uCopIns = list == 0 ? null : userCopper.read(list);
    }

    private void restoreSprites(int address, ViewPort vp) {
        IntBuffer in = sprites.get(address);
        if (!in.hasRemaining()) {
            return;
        }
        Map<Integer, VSprite> owners = new HashMap<>();
        IntFunction<VSprite> owner = gel -> owners.computeIfAbsent(gel, at -> {
            VSprite tag = new VSprite();
            port.bus.name(tag, Cause.Kind.VSPRITE, at);
            return tag;
        });
        SpriteList list = new SpriteList();
        list.clear(new GelsInfo(), in.position(1).get() & 0xFFFF, in.get() & 0xFFFF);
        for (int moves = in.get(); moves > 0; moves--) {
            list.moves.add(in.get(), in.get(), in.get(), owner.apply(in.get()));
        }
        while (in.hasRemaining()) {
            list.addWord(in.get(), owner.apply(in.get()));
        }
        PortLists.of(vp).sprIns = list;
    }

    private int copyOf(int vp) {
        int copy = g.get32(vp + VP_DSP_INS);
        return port.isStructure(copy) && g.get32(copy + MARK) == copy ? copy : 0;
    }

    private int requireCopy(int vp) {
        if (!isMade(vp)) {
            throw new GelException(String.format("the ViewPort at $%06X has not been through MakeVPort", vp));
        }
        return copyOf(vp);
    }
}
