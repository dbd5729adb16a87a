package io.github.ocs4j.regression.check;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Watches any host's chipset for the mistakes that {@link Rule} lists. A CPU's tag that is a number is taken for its
 * PC. The rules on interrupts, crashes, byte writes and allocations need the reference machine, through {@code
 * Scenario.checked()}. Attach it before the first write; after the first frame, it takes every register as set.
 */
public final class Checker implements AutoCloseable {
    private final Scene scene;
    private final Spy spy = new Spy();
    private final BlitterRules blitter;
    private final AccessRules accesses;
    private final OverrunRules overruns;
    private final Watcher[] watchers;
    private final List<CpuListener> listeners = new ArrayList<>();

    private Checker(Chipset chips, Set<Rule> rules) {
        scene = new Scene(chips, Set.copyOf(rules));
        blitter = new BlitterRules(scene);
        accesses = new AccessRules(scene);
        overruns = new OverrunRules(scene);
        watchers = new Watcher[] {
            blitter,
            accesses,
            overruns,
            new CopperRules(scene, overruns),
            new PointerRules(scene),
            new SpriteRules(scene),
            new DisplayRules(scene),
            new AudioRules(scene)
        };
    }

    /** Starts to check with every rule. */
    public static Checker attach(Chipset chips) {
        return attach(chips, EnumSet.allOf(Rule.class));
    }

    /** Starts to check with some rules. */
    public static Checker attach(Chipset chips, Set<Rule> rules) {
        Checker checker = new Checker(chips, rules);
        chips.addBeamListener(checker.spy);
        chips.inspect().addObserver(checker.spy);
        return checker;
    }

    /** Sets what names an address; it returns an empty string for one with no name. Returns this checker. */
    public Checker symbols(IntFunction<String> symbols) {
        scene.names = symbols;
        return this;
    }

    /** Sets, before any time passes, which PCs are not the program's, in place of those from $E00000 up. */
    public Checker systemCode(IntPredicate isSystem) {
        scene.isSystem = isSystem;
        return this;
    }

    /** Follows the reference machine's CPU too. It is for the kit's own use. */
    @SuppressWarnings("exports")
    public Checker follow(CpuMonitor monitor) {
        scene.monitor = monitor;
        scene.isSystem = monitor::isSystem;
        scene.listOwner = scene.writer(Register.COP1LCH);
        Takeover takeover = new Takeover(monitor);
        scene.takeover = takeover;
        listeners.addAll(List.of(
                takeover, accesses, new InterruptRules(scene, monitor, takeover), overruns.followAllocations(monitor)));
        listeners.forEach(monitor::add);
        return this;
    }

    /** Returns the findings so far, in the order of their first times. */
    public List<Finding> findings() {
        return scene.findings.list();
    }

    /** Returns false if a machine has run nothing but its system so far, so that there was nothing to find. */
    public boolean sawProgram() {
        return scene.takeover == null || scene.takeover.hasStarted();
    }

    /** Stops checking. The findings stay. */
    @Override
    public void close() {
        scene.chips.inspect().removeObserver(spy);
        scene.chips.removeBeamListener(spy);
        CpuMonitor monitor = scene.monitor;
        if (monitor != null) {
            listeners.forEach(monitor::remove);
        }
    }

    private final class Spy implements BusObserver, BeamListener {
        @Override
        public void onTransfer(BusEvent event) {
            SlotOwner owner = event.owner();
            if (owner == SlotOwner.REFRESH) {
                return;
            }
            scene.begin(event);
            Site actor = scene.actor(event);
            boolean isDma = owner != SlotOwner.CPU && owner != SlotOwner.HOST;
            for (Watcher watcher : watchers) {
                if (isDma) {
                    watcher.onDma(event);
                }
                if (actor != null && event.writesRegister()) {
                    watcher.onRegisterWrite(event.register(), event.value(), actor);
                } else if (actor != null && event.address() != BusEvent.NONE) {
                    watcher.onRamAccess(event, actor);
                }
            }
            scene.end(event, actor);
        }

        @Override
        public void onBlitEnd(long clock) {
            blitter.onBlitEnd();
            overruns.onBlitEnd();
        }

        @Override
        public void onFrame(Frame frame) {
            scene.rereadRam();
            for (Watcher watcher : watchers) {
                watcher.onFrame();
            }
        }
    }
}
