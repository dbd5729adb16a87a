package io.github.ocs4j.machine.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.machine.TestRom;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RomTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1", "2, 0", "2, 1", "4, 1"})
    void doubledAndByteSwappedDumpsGiveTheSameRom(int copies, int swap) {
        byte[] rom = new TestRom().thenWait();
        byte[] dump = new byte[copies * rom.length];
        for (int i = 0; i < dump.length; i++) {
            dump[i] = rom[(i ^ swap) % rom.length];
        }
        assertThat(Rom.fromDump("the ROM", dump)).isEqualTo(rom);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, the ROM is empty",
        "AMIROMTYPE1, 524299, encrypted",
        "'', 524288, blank",
        "x, 262143, 262143 bytes",
        "x, 1048576, 256 or 512 KiB"
    })
    void otherFilesAreRefusedWithTheCause(String start, int size, String cause) {
        byte[] file = Arrays.copyOf(start.getBytes(StandardCharsets.US_ASCII), size);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rom.fromDump("the ROM", file))
                .withMessageContaining(cause);
    }
}
