package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;
import java.util.Arrays;

/**
 * One of the A500's analogue filters, for each output of a mixer. It has the circuit's poles, and one zero that makes
 * its gain the circuit's at 0 Hz and at a quarter of the sample rate.
 */
final class LowPass {
    /** 360 ohms and 0.1 microfarads. */
    private static final double FIXED_HZ = 4421;

    /** A Sallen-Key stage of twice 10 kilohms, with 6,800 and 3,900 picofarads. */
    private static final double LED_HZ = 3091;

    private static final double LED_Q = 0.660;

    /** Keeps a decay out of the denormal numbers, which are slow. */
    private static final double FLOOR = 1e-20;

    private final boolean led;

    /** The last input and the last two outputs, for each output of the mixer. */
    private final double[] past;

    private double a1;
    private double a2;
    private double b0;
    private double b1;

    LowPass(boolean led, int outputs) {
        this.led = led;
        past = new double[3 * outputs];
    }

    void tune(double sampleRate) {
        double corner = 2 * Math.PI * (led ? LED_HZ : FIXED_HZ) / sampleRate;
        double x = Math.PI / 2 / corner;
        double power;
        if (led) {
            double damping = 0.5 / LED_Q;
            double radius = StrictMath.exp(-damping * corner);
            a1 = -2 * radius * StrictMath.cos(corner * Math.sqrt(1 - damping * damping));
            a2 = radius * radius;
            power = 1 / ((1 - x * x) * (1 - x * x) + x * x / (LED_Q * LED_Q));
        } else {
            a1 = -StrictMath.exp(-corner);
            power = 1 / (1 + x * x);
        }
        double sum = 1 + a1 + a2;
        double difference = Math.sqrt(Math.max(0, 2 * power * ((1 - a2) * (1 - a2) + a1 * a1) - sum * sum));
        b0 = (sum + difference) / 2;
        b1 = (sum - difference) / 2;
    }

    /** Acts as if an output had always had a value. */
    void settle(int output, double value) {
        Arrays.fill(past, 3 * output, 3 * output + 3, value);
    }

    double filter(int output, double value) {
        int at = 3 * output;
        double result = b0 * value + b1 * past[at] - a1 * past[at + 1] - a2 * past[at + 2] + FLOOR;
        past[at] = value;
        past[at + 2] = past[at + 1];
        past[at + 1] = result;
        return result;
    }

    void state(StateCodec codec) {
        for (int i = 0; i < past.length; i++) {
            past[i] = Double.longBitsToDouble(codec.i64(Double.doubleToRawLongBits(past[i])));
        }
    }
}
