package io.github.ocs4j.gels.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClipPlayerTest {
    private static final int A = 70_000;
    private static final int B = -7;
    private static final Clip ONCE = Clip.once(2, A, B);

    private final ClipPlayer player = new ClipPlayer();

    @Test
    void aClipPlayedOnceIsDoneOnTheTickAfterItsLastFrameAndHoldsIt() {
        player.play(ONCE);
        assertThat(player.frame()).isEqualTo(player.frame()).isEqualTo(A);
        assertThat(ticks(3)).containsExactly(A, B, B);
        assertThat(player.done()).isFalse();
        assertThat(player.tick()).isEqualTo(B);
        assertThat(player.done()).isTrue();
        assertThat(ticks(5)).containsOnly(B);
        assertThat(player.done()).isTrue();
    }

    @Test
    void aLoopWithADurationPerFrameWrapsAndIsNeverDone() {
        player.play(Clip.loop(new int[] {1, 3}, A, B));
        assertThat(ticks(8)).containsExactly(B, B, B, A, B, B, B, A);
        assertThat(player.done()).isFalse();
    }

    @Test
    void playingTheRunningClipContinuesIt() {
        player.play(ONCE);
        player.tick();
        player.play(ONCE);
        assertThat(player.tick()).isEqualTo(B);
    }

    @Test
    void playingTheFinishedClipRestartsIt() {
        player.play(ONCE);
        ticks(4);
        player.play(ONCE);
        assertThat(player.done()).isFalse();
        assertThat(ticks(2)).containsExactly(A, B);
    }

    @Test
    void anotherClipStartsAtItsFirstFrameEvenIfItIsAlike() {
        player.play(ONCE);
        ticks(3);
        player.play(Clip.once(2, A, B));
        assertThat(ticks(2)).containsExactly(A, B);
    }

    @Test
    void noClipAnEmptyClipAndStopAllStop() {
        Runnable[] ways = {() -> player.play(null), () -> player.play(Clip.loop(1)), player::stop};
        for (Runnable stop : ways) {
            player.play(ONCE);
            stop.run();
            player.restart();
            assertThat(player.frame()).isEqualTo(player.tick()).isEqualTo(Clip.NONE);
            assertThat(player.done()).isFalse();
            assertThat(player.clip()).isNull();
        }
    }

    @Test
    void restartGivesTheFirstFrameItsWholeDuration() {
        player.play(ONCE);
        ticks(3);
        player.restart();
        assertThat(ticks(2)).containsExactly(A, B);
    }

    @Test
    void playersOfOneClipAreIndependent() {
        ClipPlayer other = new ClipPlayer();
        other.play(ONCE);
        player.play(ONCE);
        ticks(4);
        assertThat(other.frame()).isEqualTo(A);
    }

    @Test
    void aClipKeepsItsOwnCopyOfTheArrays() {
        int[] values = {3, 4};
        Clip clip = Clip.once(values, values);
        values[0] = 9;
        assertThat(clip).hasToString("once [3, 4] for [3, 4]");
    }

    @Test
    void badClipsAreRefused() {
        assertThatThrownBy(() -> Clip.loop(0, A)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Clip.once(new int[] {1, -1}, A, B)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Clip.once(new int[] {1}, A, B)).hasMessageContaining("1 durations for 2 frames");
        assertThatThrownBy(() -> Clip.once(1, A, Clip.NONE)).hasMessageContaining("stopped player");
    }

    private int[] ticks(int count) {
        return IntStream.range(0, count).map(i -> player.tick()).toArray();
    }
}
