package io.github.ocs4j.chipset;

/** Hears Paula's output, at least once a frame. It must not call the chipset. */
@FunctionalInterface
public interface SoundListener {
    /**
     * Takes the next samples. One channel at volume 64 gives 96 times its sample byte.
     *
     * @param samples left and right in turn, or from {@link Ports#openChannels} channels 0 to 3; the array is reused
     *     after the call
     * @param frames how many pairs, or fours, it holds
     */
    void onSamples(short[] samples, int frames);
}
