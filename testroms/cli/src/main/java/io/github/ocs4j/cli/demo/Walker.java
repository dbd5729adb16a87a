package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.SequenceBuilder;
import java.util.function.IntFunction;

/**
 * A robot of five components that walks by ring motion. It has no velocity: each frame is drawn a little further on,
 * and when the ring of frames comes round the object takes a whole stride, so a foot on the ground never slides.
 */
final class Walker implements Demo {
    private static final int TIME = 2;

    private final Screen screen;

    Walker(Chipset chips) {
        screen = Screen.builder(chips)
                .overscan()
                .colours(WalkerArt.COLOURS)
                .doubleBuffered()
                .open();
        int ground = screen.height() - 36;
        screen.paint(WalkerArt.desert(screen.width(), screen.height(), ground), 0, 0);
        screen.viewPort().uCopIns = WalkerArt.sky(ground);
        screen.gels()
                .animOb()
                .name("robot")
                .component(stride(frame -> WalkerArt.arm(frame, false)).ringTrigger())
                .component(stride(frame -> WalkerArt.leg(frame, false)))
                .component(stride(WalkerArt::body))
                .component(stride(frame -> WalkerArt.leg(frame, true)))
                .component(stride(frame -> WalkerArt.arm(frame, true)))
                .at(40, ground)
                .ringStep(WalkerArt.FRAMES * WalkerArt.STEP, 0)
                .routine(robot -> {
                    if (robot.anX > AnimOb.fixed(screen.width() + 20)) {
                        robot.anX = AnimOb.fixed(-24);
                    }
                })
                .add();
        frame();
    }

    @Override
    public void frame() {
        screen.step();
    }

    private SequenceBuilder stride(IntFunction<IndexedImage> pose) {
        SequenceBuilder sequence = screen.gels().sequence();
        for (int frame = 0; frame < WalkerArt.FRAMES; frame++) {
            sequence.frame(pose.apply(frame), TIME, frame * WalkerArt.STEP, 0);
        }
        return sequence;
    }
}
