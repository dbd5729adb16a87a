package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.SlotOwner;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** A limit on how a frame uses the bus, or on how many frames of a range may fall behind. */
@FunctionalInterface
public interface Budget {
    /** Returns how a frame breaks the limit, if it does. */
    Optional<String> check(FrameProfile profile);

    /** Returns a figure that is higher for a worse frame, to pick the worst of a range. Of equals, the first is. */
    default long load(FrameProfile profile) {
        return 0;
    }

    /** Returns how many frames of a range may break the limit. */
    default int tolerated() {
        return 0;
    }

    /** Demands that every blit of the frame ends before that line starts. */
    static Budget blitterDoneBy(int line) {
        ToLongFunction<FrameProfile> lastEnd = profile -> profile.blits().stream()
                .map(Blit::end)
                .mapToLong(end -> end == null ? Integer.MAX_VALUE : end.line() << 8 | end.slot())
                .max()
                .orElse(-1);
        return new Limit(0, lastEnd, profile -> {
            if (lastEnd.applyAsLong(profile) >> 8 >= line) {
                return String.format(
                        "the blitter is not done by line %d ($%02X): its last blit runs from %s",
                        line, line, profile.blits().get(profile.blits().size() - 1));
            }
            return profile.unseenSlots() > 227L * line ? Limit.unknown(profile, "the blitter's end") : "";
        });
    }

    /** Demands that an owner has at most that many slots. */
    static Budget atMost(int slots, SlotOwner owner) {
        return new Limit(0, profile -> profile.total(owner), profile -> {
            int total = profile.total(owner);
            if (total > slots) {
                return owner + " has " + total + " slots, over the budget of " + slots;
            }
            return total + profile.unseenSlots() > slots ? Limit.unknown(profile, owner + "'s slots") : "";
        });
    }

    /** Demands that at least that many slots are free. */
    static Budget freeAtLeast(int slots) {
        return new Limit(0, profile -> -profile.total(SlotOwner.FREE), profile -> {
            int total = profile.total(SlotOwner.FREE);
            if (total + profile.unseenSlots() < slots) {
                return "only " + total + " slots are free, under the budget of " + slots;
            }
            return total < slots ? Limit.unknown(profile, "the free slots") : "";
        });
    }

    /** Demands that at most that many frames of a range are {@link FrameProfile#isDropped() dropped}. */
    static Budget droppedFrames(int most) {
        return new Limit(
                most,
                profile -> 0,
                profile ->
                        profile.isDropped() ? "a frame is dropped, as its work takes longer" + profile.busiest() : "");
    }

    /** Demands that the CPU passes a symbol or a source line in all but that many frames of a range. */
    static Budget droppedFrames(int most, String loop) {
        return new Limit(
                most,
                profile -> 0,
                profile -> profile.executions(loop) == 0
                        ? "a frame is dropped, as the CPU does not pass " + loop + profile.busiest()
                        : "");
    }

    /** Demands that at most that many frames of a range show the same picture as the frame before. */
    static Budget repeatedFrames(int most) {
        return new Limit(
                most, profile -> 0, profile -> profile.isRepeated() ? "a frame repeats the last one's picture" : "");
    }
}
