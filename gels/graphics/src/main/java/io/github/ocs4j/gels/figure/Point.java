package io.github.ocs4j.gels.figure;

/**
 * A place in pixels. Whole numbers are the centres of pixels.
 *
 * @param x rightwards
 * @param y downwards
 */
public record Point(double x, double y) {
    /** Refuses a coordinate that is not finite. */
    public Point {
        // Adding 0 turns -0 into 0, which a record would tell apart.
        x = finite("x", x) + 0.0;
        y = finite("y", y) + 0.0;
    }

    static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
        return value;
    }

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    Point scaled(double xFactor, double yFactor) {
        return new Point(x * xFactor, y * yFactor);
    }

    /** Turns clockwise on the screen. StrictMath gives the same pixels on every JVM. */
    Point rotated(double degrees) {
        double radians = Math.toRadians(degrees % 360);
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }
}
