package io.github.ocs4j.gels.internal;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.internal.animation.Animator;
import io.github.ocs4j.gels.internal.bobs.BobBlitter;
import io.github.ocs4j.gels.internal.chip.Blitter;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.Raster;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.collisions.Collisions;
import io.github.ocs4j.gels.internal.display.Colours;
import io.github.ocs4j.gels.internal.display.CopperMerger;
import io.github.ocs4j.gels.internal.display.Display;
import io.github.ocs4j.gels.internal.drawing.Drawing;
import io.github.ocs4j.gels.internal.list.GelRenderer;
import io.github.ocs4j.gels.internal.sprites.SimpleSprites;
import io.github.ocs4j.gels.internal.sprites.SpriteChannels;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The jobs of one open library, wired together.  */
public final class Engine {
    public final Raster raster;
    public final Blitter blitter;
    public final ChipMemory memory;
    public final Display display;
    public final CopperMerger merger;
    public final Colours colours;
    public final SimpleSprites sprites;
    public final Drawing drawing;
    public final GelRenderer renderer;
    public final Animator animator;
    public final Collisions collisions;

    /** Objects that hold chip RAM or registers beside a screen, and so belong in its checkpoints. */
    public final List<Object> clients = new ArrayList<>();

    /** Takes a pool of chip RAM, whose first bytes hold the fixed lists, and switches blitter DMA on. */
    public Engine(ChipBus bus, int poolStart, int poolBytes) {
        Check.range("poolStart", poolStart, 0, bus.chipRamSize() - 2 * Display.SYSTEM_BYTES);
        Check.range("poolBytes", poolBytes, 2 * Display.SYSTEM_BYTES, bus.chipRamSize() - poolStart);
        int base = (poolStart + 7) & ~7;
        bus.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
        raster = new Raster(bus);
        blitter = new Blitter(bus, raster);
        memory = new ChipMemory(bus, blitter, base + Display.SYSTEM_BYTES, (poolStart + poolBytes) & ~7);
        display = new Display(bus, memory, raster, base);
        merger = new CopperMerger(bus, memory);
        colours = new Colours(memory, display, merger);
        sprites = new SimpleSprites(bus, memory, display);
        drawing = new Drawing(blitter, memory);
        renderer = new GelRenderer(
                memory,
                new BobBlitter(bus, new RectBlitter(blitter), memory),
                new SpriteChannels(memory, sprites::held, bus.video()));
        animator = new Animator(memory, renderer);
        collisions = new Collisions(memory);
    }

    public static Engine of(Structure library) {
        return (Engine) Objects.requireNonNull(Links.attachment(library));
    }
}
