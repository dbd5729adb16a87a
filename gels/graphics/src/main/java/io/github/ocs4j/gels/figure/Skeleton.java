package io.github.ocs4j.gels.figure;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Where a pose puts limbs, before any instance turns or scales it. A limb is worked out only when it is asked for. */
final class Skeleton {
    private final Figure figure;
    private final Pose pose;
    private final ToDoubleFunction<String> stretch;
    private final Map<String, Joint> joints = new HashMap<>();

    /** A limb's origin and direction, from the master limb's origin and unmirrored. */
    private record Joint(Point origin, double angle) {}

    Skeleton(Figure figure, Pose pose, ToDoubleFunction<String> stretch) {
        this.stretch = stretch;
        this.figure = figure;
        this.pose = pose;
    }

    Pose pose() {
        return pose;
    }

    String planted() {
        return pose.planted() == null ? figure.master().name() : pose.planted();
    }

    boolean isComputed(String limb) {
        return joints.containsKey(limb);
    }

    /** Returns the way from the planted limb's origin to another's, on the screen. */
    Point offset(String limb, double angle, double scale) {
        return joint(limb)
                .origin
                .minus(joint(planted()).origin)
                .scaled(pose.mirroredHorizontally() ? -scale : scale, pose.mirroredVertically() ? -scale : scale)
                .rotated(angle);
    }

    /** Returns how far a limb's image is turned after it is mirrored. One mirror reverses the sense of turning. */
    double turn(String limb) {
        return pose.mirroredHorizontally() == pose.mirroredVertically() ? joint(limb).angle : -joint(limb).angle;
    }

    private Joint joint(String name) {
        Joint joint = joints.get(name);
        if (joint == null) {
            Hinge hinge = figure.limb(name).hinge();
            double angle = pose.angles().getOrDefault(name, 0.0) % 360;
            if (hinge == null) {
                joint = new Joint(new Point(0, 0), angle);
            } else {
                Joint master = joint(hinge.master());
                Point contact = master.origin.plus(hinge.onMaster().rotated(master.angle));
                Point toOrigin = new Point(pose.stretches().getOrDefault(name, 0.0), 0).minus(hinge.onSlave());
                Point origin = contact.plus(toOrigin.rotated(master.angle + angle));
                double more = stretch.applyAsDouble(name) - 1;
                joint = new Joint(origin.plus(origin.minus(master.origin).scaled(more, more)), master.angle + angle);
            }
            joints.put(name, joint);
        }
        return joint;
    }
}
