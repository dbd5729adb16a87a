package io.github.ocs4j.gels.hosted;

import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.animation.Round;
import io.github.ocs4j.gels.internal.collisions.Sweep;
import io.github.ocs4j.gels.internal.display.PortLists;

/**
 * The library for a front end that mirrors a program's structures in the public ones. The program's handlers and waits
 * run on the host's CPU, so here nothing calls back and nothing waits for the beam.
 */
public final class HostedLibrary {
    private final GraphicsLibrary gfx;
    private final Engine engine;

    /** Opens the library. It allocates 256 bytes, and switches blitter DMA on. */
    public HostedLibrary(Host host) {
        gfx = new GraphicsLibrary(host);
        engine = Engine.of(gfx);
    }

    /** Returns the calls. */
    public GraphicsLibrary gfx() {
        return gfx;
    }

    /** Tells the library that a frame has begun, from line 1 on, as its own WaitTOF would. */
    public void frameStarted() {
        engine.display.frameStarted();
    }

    /** Returns the line that WaitBOVP waits for. */
    public int bottomLine(ViewPort vp) {
        return PortLists.dspIns(vp).bottom;
    }

    /** Begins a DoCollision. A slot with any handler counts as filled. */
    public CollisionPass doCollision(RastPort rp) {
        CollisionPass pass = new CollisionPass(new Sweep(engine.memory));
        pass.sweep.begin(rp);
        return pass;
    }

    /** Begins an Animate. An object or frame with any routine counts as having one. */
    public AnimationPass animate(AnimKey key, RastPort rp) {
        AnimationPass pass = new AnimationPass(new Round(engine.animator));
        pass.round.begin(key, rp);
        return pass;
    }
}
