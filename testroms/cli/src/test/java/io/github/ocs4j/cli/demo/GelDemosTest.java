package io.github.ocs4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.VSprite;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GelDemosTest {
    @ParameterizedTest
    @CsvSource({
        "bobs, PAL",
        "bobs, NTSC",
        "vsprites, PAL",
        "vsprites, NTSC",
        "walker, PAL",
        "walker, NTSC",
        "tanks, PAL",
        "tanks, NTSC",
        "doublebuffer, PAL",
        "doublebuffer, NTSC"
    })
    void demoMovesAtTheFullFrameRateAndNeverDrawsInTheBitmapOnShow(String name, VideoStandard video) {
        Chipset chips = Chipset.builder().video(video).build();
        Demo demo = start(name, chips);
        long first = chips.frameCount();
        Set<Integer> pictures = new HashSet<>();
        Crop crop = video.dump();
        int[] argb = new int[crop.width() * crop.height()];
        for (int frame = 0; frame < 40; frame++) {
            demo.frame();
            chips.frame().toArgb(crop, argb);
            pictures.add(Arrays.hashCode(argb));
        }
        assertThat(chips.frameCount() - first).isEqualTo(40);
        assertThat(pictures).hasSizeGreaterThanOrEqualTo(20);

        BitSet shown = new BitSet();
        BitSet drawn = new BitSet();
        chips.inspect().addObserver(event -> {
            if (event.owner() == SlotOwner.PLANE1) {
                shown.set(event.address());
            } else if (event.owner() == SlotOwner.BLITTER && event.writesRam()) {
                drawn.set(event.address());
            }
        });
        demo.frame();
        assertThat(shown.cardinality()).isGreaterThanOrEqualTo(20 * 200);
        assertThat(shown.intersects(drawn)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void noFishEverOverflows(VideoStandard video) {
        Chipset chips = Chipset.builder().video(video).build();
        Demo demo = start("vsprites", chips);
        Set<VSprite> fish = new HashSet<>();
        BusObserver collector = event -> {
            if (event.tag() instanceof VSprite sprite) {
                fish.add(sprite);
            }
        };
        chips.inspect().addObserver(collector);
        IntStream.range(0, 4).forEach(frame -> demo.frame());
        chips.inspect().removeObserver(collector);
        assertThat(fish).hasSize(32);
        for (int frame = 0; frame < 250; frame++) {
            demo.frame();
            assertThat(fish).noneMatch(sprite -> (sprite.flags & VSprite.VSOVERFLOW) != 0);
        }
    }

    private static Demo start(String name, Chipset chips) {
        return Demos.all().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow()
                .start()
                .apply(chips);
    }
}
