package io.github.ocs4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StateBufferTest {
    private static final class Part implements Stateful {
        long clock = 1L << 40;
        VideoStandard video = VideoStandard.NTSC;
        String name = "first";
        byte[] rom = new byte[1 << 20];
        final byte[] ram = new byte[100_000];
        final int[] pixels = new int[50_000];

        @Override
        public void state(StateCodec codec) {
            codec.begin("PART", 3);
            clock = codec.i64(clock);
            video = codec.choice(video);
            name = codec.text(name);
            rom = codec.constant(rom, 1 << 20);
            codec.bytes(ram);
            if (codec.carriesFrames()) {
                codec.ints(pixels);
            }
            codec.end();
        }

        void change() {
            clock++;
            video = VideoStandard.PAL;
            name = "second";
            rom = new byte[1];
            Arrays.fill(ram, (byte) 1);
            Arrays.fill(pixels, 2);
        }
    }

    private final Part part = new Part();

    @Test
    void checkpointCanBeRestoredAgainAndReplaced() {
        byte[] before = Snapshot.save("TEST", part);
        StateBuffer buffer = StateBuffer.withFrames();
        buffer.save(part);
        for (int time = 0; time < 2; time++) {
            part.change();
            buffer.restore();
            assertThat(Snapshot.save("TEST", part)).isEqualTo(before);
        }
        part.change();
        buffer.save(part);
        part.name = "third";
        buffer.restore();
        assertThat(part.name).isEqualTo("second");
    }

    @Test
    void constantsAreNotCopiedAndFramesAreOptional() {
        byte[] rom = part.rom;
        StateBuffer buffer = StateBuffer.withoutFrames();
        buffer.save(part);
        part.change();
        buffer.restore();

        assertThat(buffer.size()).isBetween(100_000, 100_100);
        assertThat(part.rom).isSameAs(rom);
        assertThat(part.ram).containsOnly(0);
        assertThat(part.pixels).containsOnly(2);
    }

    @Test
    void mistakesAreNamed() {
        assertThatIllegalStateException()
                .isThrownBy(StateBuffer.withFrames()::restore)
                .withMessageContaining("no checkpoint");
        assertThatIllegalStateException()
                .isThrownBy(() -> Snapshot.save("TEST", codec -> codec.reference(part)))
                .withMessageContaining("only a checkpoint");
        assertThatIllegalStateException()
                .isThrownBy(() -> Snapshot.save("TEST", StateCodec::end))
                .withMessageContaining("no section");
    }

    @Test
    void olderSnapshotLacksANewerSection() {
        boolean[] found = new boolean[3];
        Snapshot.restore(Snapshot.save("TEST", part), "TEST", codec -> {
            found[0] = codec.hasSection("PART");
            found[1] = codec.hasSection("NEXT");
            part.state(codec);
            found[2] = codec.hasSection("NEXT");
        });
        assertThat(found).containsExactly(true, false, false);
    }
}
