package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryTest {
    private final Chipset chips = Chipset.builder().build();
    private final GraphicsLibrary gfx = new GraphicsLibrary(chips, 0x1000, 0x1100);

    @Test
    void blocksAreFirstFitInUnitsOfEightAndMergeWhenFreed() {
        int first = gfx.allocMem(1, GraphicsLibrary.MEMF_CHIP);
        int second = gfx.allocMem(100, 0);
        int top = gfx.allocMem(8, GraphicsLibrary.MEMF_REVERSE);
        assertThat(List.of(first, second, top)).containsExactly(0x1100, 0x1108, 0x20F8);
        gfx.freeMem(first, 1);
        assertThat(gfx.availMem(0)).isEqualTo(0x1000 - 112);
        assertThat(gfx.availMem(GraphicsLibrary.MEMF_LARGEST)).isEqualTo(0x1000 - 120);
        assertThat(gfx.allocMem(8, 0)).isEqualTo(first);
        gfx.freeMem(first, 8);
        gfx.freeMem(second, 100);
        gfx.freeMem(top, 8);
        assertThat(gfx.availMem(GraphicsLibrary.MEMF_LARGEST)).isEqualTo(gfx.availMem(GraphicsLibrary.MEMF_TOTAL));
    }

    @Test
    void onlyMemfClearClears() {
        int block = gfx.allocWords(1, 2);
        gfx.freeMem(block, 4);
        gfx.freeRaster(gfx.allocRaster(16, 2), 16, 2);
        assertThat(chips.readWord(block)).isEqualTo(1);
        assertThat(gfx.readWords(gfx.allocMem(4, GraphicsLibrary.MEMF_CLEAR), 2))
                .containsOnly(0);
    }

    @Test
    void amigaCallsReturnZeroWhenThereIsNoRoomAndTheOthersThrow() {
        assertThat(List.of(
                        gfx.allocMem(0x1001, 0),
                        gfx.allocMem(0, 0),
                        gfx.allocMem(Integer.MAX_VALUE, 0),
                        gfx.allocRaster(320, 256)))
                .containsOnly(0);
        assertThat(gfx.allocMem(8, GraphicsLibrary.MEMF_FAST)).isZero();
        assertThatThrownBy(() -> gfx.allocBitMap(320, 50, 3)).hasMessageContaining("no chip RAM left");
        assertThat(gfx.availMem(0)).isEqualTo(0x1000);
    }

    @Test
    void badFreeIsRefused() {
        int block = gfx.allocMem(16, 0);
        assertThatThrownBy(() -> gfx.freeMem(block, 32)).hasMessageContaining("has 16 bytes");
        gfx.freeMem(block, 16);
        assertThatThrownBy(() -> gfx.freeMem(block, 16)).hasMessageContaining("freed twice");
    }

    @Test
    void freeWaitsForABlitThatUsesTheBlockAndNoOther() {
        BitMap bitMap = gfx.allocBitMap(320, 50, 1);
        gfx.setRast(new RastPort(bitMap), 1);
        gfx.freeMem(gfx.allocWords(1), 2);
        assertThat(chips.inspect().isBlitting()).isTrue();
        gfx.freeBitMap(bitMap);
        assertThat(chips.inspect().isBlitting()).isFalse();
    }

    @Test
    void ramOutsideThePoolIsLeftAloneAndMayHoldABitmap() {
        BitMap bitMap = new BitMap();
        gfx.initBitMap(bitMap, 1, 16, 1);
        bitMap.planes[0] = 0x8000;
        gfx.setRast(new RastPort(bitMap), 1);
        gfx.waitBlit();
        assertThat(IntStream.range(0, chips.chipRamSize() / 2)
                        .map(i -> 2 * i)
                        .filter(at -> chips.readWord(at) != 0 && at >> 8 != 0x10))
                .containsExactly(0x8000);
    }

    @Test
    void partOfABlockCanBeFreedAndTheRestStaysAllocated() {
        int block = gfx.allocMem(100, 0);
        gfx.freeMem(block + 18, 10);
        gfx.freeMem(block, 0);
        assertThat(gfx.availMem(0)).isEqualTo(0x1000 - 104 + 16);
        assertThat(gfx.readWords(block + 32, 34)).hasSize(34);
        assertThatThrownBy(() -> gfx.readWords(block, 9)).hasMessageContaining("has only 16 bytes");
        assertThatThrownBy(() -> gfx.freeMem(block + 24, 8)).hasMessageContaining("freed twice");
        assertThat(gfx.allocMem(16, 0)).isEqualTo(block + 16);
        gfx.freeMem(block, 16);
        gfx.freeMem(block + 16, 16);
        gfx.freeMem(block + 64, 36);
        gfx.freeMem(block + 32, 32);
        assertThat(gfx.availMem(GraphicsLibrary.MEMF_LARGEST)).isEqualTo(0x1000);
    }
}
