package io.github.ocs4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final class Part implements Stateful {
        int version = 1;
        int limit = 100;
        String name = "";
        int count;

        @Override
        public void state(StateCodec codec) {
            codec.section("PART", version, section -> {
                name = section.text(name);
                count = section.range(count, 0, limit);
            });
        }
    }

    private final Part source = new Part();
    private final Part target = new Part();

    private byte[] saved() {
        source.name = "Agnès";
        source.count = 50;
        return Snapshot.save("TEST", source);
    }

    @Test
    void restoresWhatWasSavedByAnOlderSection() {
        target.version = 2;
        Snapshot.restore(saved(), "TEST", target);
        assertThat(target.name).isEqualTo("Agnès");
        assertThat(target.count).isEqualTo(50);
    }

    @Test
    void refusalHalfWayPutsEverythingBack() {
        target.limit = 10;
        assertThatThrownBy(() -> Snapshot.restore(saved(), "TEST", target)).hasMessageContaining("section PART");
        assertThat(target.name).isEmpty();
    }

    @Test
    void refusesEveryChangedByteAndEveryTruncation() {
        byte[] file = saved();
        for (int i = 0; i < file.length; i++) {
            byte[] changed = file.clone();
            changed[i] ^= 0x10;
            byte[] cut = Arrays.copyOf(file, i);
            assertThatThrownBy(() -> Snapshot.restore(changed, "TEST", target)).isInstanceOf(SnapshotException.class);
            assertThatThrownBy(() -> Snapshot.restore(cut, "TEST", target)).isInstanceOf(SnapshotException.class);
        }
    }

    @Test
    void refusesANewerSectionAndAnotherKind() {
        assertThatThrownBy(() -> Snapshot.restore(saved(), "ELSE", target)).hasMessageContaining("kind TEST");
        source.version = 2;
        assertThatThrownBy(() -> Snapshot.restore(saved(), "TEST", target)).hasMessageContaining("newer release");
    }
}
