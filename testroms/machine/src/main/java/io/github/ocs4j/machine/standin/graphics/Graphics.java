package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.dos.Dos;
import io.github.ocs4j.machine.standin.exec.Exec;
import java.util.List;

/** The parts of graphics.library: a front end for 68000 programs to the rules of the GEL layer. */
public final class Graphics implements Stateful {
    public final Port port;
    public final SystemDisplay display;
    public final ViewPorts viewPorts;
    public final CopperLists copperLists;
    public final ViewCalls views;
    public final BlitCalls bitMaps;
    public final Fonts fonts;
    public final DrawCalls rastPorts;
    public final SpriteCalls sprites;

    private final List<Records> records;

    public Graphics(Exec exec, Dos dos) {
        port = new Port(exec, dos.loader::symbolAt);
        display = new SystemDisplay(exec);
        viewPorts = new ViewPorts(port);
        copperLists = new CopperLists(port, viewPorts, display);
        views = new ViewCalls(port, viewPorts, copperLists, display);
        bitMaps = new BlitCalls(port);
        fonts = new Fonts(port, dos);
        rastPorts = new DrawCalls(port, fonts);
        sprites = new SpriteCalls(port, viewPorts, display);
        Footprints footprints = new Footprints();
        new AreaCalls(port);
        new LayerCalls(port, rastPorts);
        new ModeCalls(exec);
        new CollisionCalls(port);
        new AnimCalls(port, new GelCalls(port, viewPorts, footprints));
        records = List.of(viewPorts.sprites, copperLists.lists, copperLists.moves, footprints.records);
    }

    public void reset() {
        port.bus.reset();
        views.reset();
        records.forEach(Records::reset);
    }

    public void boot() {
        display.boot();
        fonts.standard();
        sprites.reservePointer();
    }

    public void verticalBlank() {
        display.verticalBlank();
        views.verticalBlank();
    }

    @Override
    public void state(StateCodec codec) {
        port.bus.state(codec);
        views.state(codec);
        for (int i = 0; i < records.size(); i++) {
            records.get(i).state(codec);
        }
    }
}
