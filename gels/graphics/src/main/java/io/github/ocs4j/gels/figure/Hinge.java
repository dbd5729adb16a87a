package io.github.ocs4j.gels.figure;

/**
 * How a slave limb hangs from its master. Each contact point is measured from its own limb's origin, which is the hot
 * spot of the image that the limb shows.
 *
 * @param master the name of the limb that carries the slave
 * @param onMaster the contact point on the master
 * @param onSlave the contact point on the slave, about which it turns
 */
public record Hinge(String master, Point onMaster, Point onSlave) {
    private static final int REACH = 16_384;

    /** Refuses a contact point beyond any image. */
    public Hinge {
        for (double value : new double[] {onMaster.x(), onMaster.y(), onSlave.x(), onSlave.y()}) {
            checkReach("a contact point", value);
        }
    }

    /** Makes a hinge from the contact points' coordinates. */
    public Hinge(String master, double masterX, double masterY, double slaveX, double slaveY) {
        this(master, new Point(masterX, masterY), new Point(slaveX, slaveY));
    }

    static double checkReach(String what, double pixels) {
        if (Math.abs(Point.finite(what, pixels)) > REACH) {
            throw new IllegalArgumentException(what + " must be within " + REACH + " pixels, not " + pixels);
        }
        return pixels;
    }
}
