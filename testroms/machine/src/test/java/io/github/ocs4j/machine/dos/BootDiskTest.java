package io.github.ocs4j.machine.dos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class BootDiskTest {
    private static final byte[] SMALL = BootDisk.of(bytes(40_000), null);

    private static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    @Test
    void diskBootsAndEveryBlockHasItsChecksum() throws IOException {
        assertThat(Bootblock.problem(SMALL)).isEmpty();
        for (int block = 2; block < Block.COUNT; block++) {
            ByteBuffer longs = ByteBuffer.wrap(SMALL, block * Block.SIZE, Block.SIZE);
            assertThat(IntStream.range(0, 128).map(i -> longs.getInt()).sum()).isZero();
        }
        Node root = DiskNode.root(SMALL);
        String command =
                new String(root.find("S/Startup-Sequence").orElseThrow().contents(), StandardCharsets.UTF_8);
        assertThat(root.find(command.strip()).orElseThrow().contents()).isEqualTo(bytes(40_000));
    }

    @Test
    void filesThatTheProgramNamesComeFirstWhenTheFolderDoesNotFit(@TempDir Path folder) throws IOException {
        Files.write(Files.createDirectory(folder.resolve("data")).resolve("Tune.mod"), bytes(600_000));
        Files.write(folder.resolve("other"), bytes(500_000));
        Files.write(folder.resolve("empty"), bytes(0));
        Files.write(folder.resolve(".hidden"), bytes(1));
        Files.write(folder.resolve("s"), bytes(1));
        Files.write(folder.resolve("a name that is too long for AmigaDOS"), bytes(1));
        Node root = DiskNode.root(BootDisk.of("data/tune.mod".getBytes(StandardCharsets.UTF_8), folder));
        assertThat(root.children()).map(Node::name).containsExactlyInAnyOrder("s", "ocs4j-program", "data", "empty");
        assertThat(root.find("data/tune.mod").orElseThrow().contents()).isEqualTo(bytes(600_000));
    }

    @Test
    void executableThatFillsMoreThanAFloppyIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BootDisk.of(new byte[900_000], null))
                .withMessageContaining("do not fit");
    }

    static Stream<byte[]> seeds() {
        return IntStream.range(0, 8).mapToObj(count -> bytes(20 * count));
    }

    /** Each four bytes put a block number in one long of the root and the blocks after it. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void damagedFileSystemIsReadOrRefused(byte[] edits) {
        ByteBuffer adf = ByteBuffer.wrap(SMALL.clone());
        for (ByteBuffer edit = ByteBuffer.wrap(edits); edit.remaining() >= 4; ) {
            adf.putInt(Block.ROOT * Block.SIZE + 4 * (edit.getChar() % 1024), edit.getShort());
        }
        for (Node node : DiskNode.root(adf.array()).children()) {
            assertThat(node.name().length()).isLessThanOrEqualTo(Block.MAX_NAME);
            try {
                assertThat(node.contents()).hasSize((int) node.size());
                assertThat(node.children().size()).isLessThan(Block.COUNT);
            } catch (IOException refusal) {
                assertThat(refusal).hasMessageContaining("damaged");
            }
        }
    }
}
