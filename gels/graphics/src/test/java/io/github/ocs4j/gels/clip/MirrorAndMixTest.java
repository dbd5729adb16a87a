package io.github.ocs4j.gels.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.SavedScreen;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import io.github.ocs4j.gels.mixer.Mixer;
import io.github.ocs4j.gels.mixer.TransferMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MirrorAndMixTest {
    private static final int[] COLOURS = {0, 0xF00, 0x0F0, 0x00F};
    private static final IndexedImage ARROW = IndexedImage.parse(COLOURS, "123.");

    private final Chipset chips = Chipset.builder().build();
    private final Screen screen = Screen.open(chips, 320, 256, 2, COLOURS);
    private final ImageTable table = new ImageTable(screen).add(ARROW, ARROW.withHotSpot(1, 0));

    @ParameterizedTest
    @ValueSource(strings = {"Bob", "VSprite", "simple sprite", "foreground"})
    void everyCarrierMirrorsAboutTheHotSpotOrInPlace(String carrier) {
        for (int i = 1; i < 4; i++) {
            screen.gfx().setRGB4(screen.viewPort(), 16 + i, COLOURS[i] >> 8, COLOURS[i] >> 4, COLOURS[i]);
        }
        Mixer mixer = new Mixer(screen);
        Binding binding = switch (carrier) {
            case "Bob" -> table.newBob();
            case "VSprite" -> table.newVSprites();
            case "foreground" -> table.newForeground(mixer);
            default -> table.newSimpleSprites();
        };
        Supplier<String> look = () -> {
            IntStream.range(0, 2)
                    .forEach(i -> (carrier.equals("Bob") ? (Runnable) screen::step : (Runnable) mixer::present).run());
            return Shown.text(chips.frame(), COLOURS, 18, 100, 7, 1);
        };
        binding.moveTo(20, 100);
        binding.show(0);
        assertThat(look.get()).isEqualTo("..123..");
        binding.setMirrored(true);
        assertThat(look.get()).isEqualTo("...321.");
        binding.show(1);
        assertThat(look.get()).isEqualTo(".321...");
        binding.setMirrored(false);
        assertThat(look.get()).isEqualTo(".123...");
        assertThat(binding.x()).isEqualTo(20);
        table.close();
        assertThat(look.get()).isEqualTo(".......");
    }

    @Test
    void aBindingsForegroundGivesItsOrderAndItsMode() {
        Mixer mixer = new Mixer(screen);
        Binding first = table.newForeground(mixer);
        Binding second = table.newForeground(mixer);
        Supplier<String> look = () -> {
            mixer.present();
            mixer.present();
            return Shown.text(chips.frame(), COLOURS, 19, 100, 6, 1);
        };
        first.moveTo(20, 100);
        second.moveTo(21, 100);
        first.show(0);
        second.show(0);
        assertThat(look.get()).isEqualTo(".1123.");
        mixer.bringToFront(first.foreground());
        assertThat(look.get()).isEqualTo(".1233.");
        first.foreground().setMode(TransferMode.XOR);
        assertThat(look.get()).isEqualTo(".1313.");
        // Both outlast a change of frame.
        first.show(1);
        assertThat(look.get()).isEqualTo("12223.");
        assertThatThrownBy(table.newBob()::foreground).hasMessage("the binding is not in a mixer");
    }

    @Test
    void bindingsCollideByTheirKinds() {
        List<String> hits = new ArrayList<>();
        table.newBob().hits(3).userData("hero").show(0);
        table.newVSprites().is(3).userData("coin").show(1);
        screen.gels().onCollision(3, (a, b) -> hits.add(a.userData(String.class) + " " + b.userData(String.class)));
        screen.step();
        assertThat(hits).containsExactly("hero coin");
        assertThatThrownBy(() -> table.newSimpleSprites().is(1)).hasMessageContaining("not GELs");
    }

    @Test
    void aCheckpointBringsBackABindingAndAnyPlayerThatIsNamed() {
        Binding binding = table.newBob();
        ClipPlayer player = new ClipPlayer();
        player.play(Clip.loop(1, 1, 0));
        binding.moveTo(20, 100);
        binding.show(player.tick());
        SavedScreen saved = screen.save(player);
        binding.setMirrored(true);
        binding.show(player.tick());
        screen.step();

        saved.restore();
        assertThat(binding.show(player.tick())).isTrue();
        screen.step();
        assertThat(Shown.text(chips.frame(), COLOURS, 18, 100, 7, 1)).isEqualTo(".123...");
    }
}
