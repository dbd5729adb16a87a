package io.github.ocs4j.gels.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import io.github.ocs4j.gels.VSprite;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BindingTest {
    private static final int[] PENS = {0x000, 0xF00, 0x0F0, 0x00F};

    /** Near the screen's colours and in another order, so that only remapping gets them right. */
    private static final int[] ART = {0x888, 0x11E, 0xE11, 0x1E1};

    enum Kind {
        BOB(ImageTable::newBob),
        VSPRITES(table -> table.newVSprites()),
        SIMPLE_SPRITES(ImageTable::newSimpleSprites);

        @SuppressWarnings("ImmutableEnumChecker")
        final Function<ImageTable, Binding> bind;

        Kind(Function<ImageTable, Binding> bind) {
            this.bind = bind;
        }
    }

    private final Chipset chips = Chipset.builder().build();
    private final Screen screen = Screen.open(
            chips, 320, 256, 2, IntStream.range(0, 32).map(i -> PENS[i % 4]).toArray());
    private final ImageTable table = new ImageTable(screen)
            .addSheet(IndexedImage.parse(ART, "2.33\n.211"), 2, 2)
            .addMetasprite(
                    new Part(IndexedImage.parse(ART, "222222222222222223"), -1, 0),
                    new Part(IndexedImage.parse(ART, "1\n1").withHotSpot(0, 1), 2, 1));

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aPlayerDrivesTheSheetsCellsAndAMetasprite(Kind kind) {
        Binding binding = kind.bind.apply(table);
        binding.moveTo(41, 30);
        ClipPlayer player = new ClipPlayer();
        player.play(Clip.loop(1, 0, 1, 2));
        binding.show(player.frame());
        assertThat(shown(4)).isEqualTo(".1../..1.");
        binding.show(player.tick());
        assertThat(shown(4)).isEqualTo(".22./.33.");
        binding.show(player.tick());
        assertThat(shown(19)).isEqualTo("111311111111111112./...3...............");
        binding.moveTo(42, 30);
        assertThat(shown(6)).isEqualTo(".11131/....3.");
        player.stop();
        binding.show(player.tick());
        assertThat(shown(19)).matches("[./]+");
        binding.show(0);
        assertThat(shown(4)).isEqualTo("..1./...1");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void anUnchangedFrameTouchesNothing(Kind kind) {
        Binding binding = kind.bind.apply(table);
        binding.moveTo(41, 30);
        assertThat(binding.show(2)).isTrue();
        List<String> writes = new ArrayList<>();
        BusObserver observer = event -> writes.add(event.toString());
        byte[] before = chips.chipRam().bytes().clone();
        chips.inspect().addObserver(observer);
        assertThat(binding.show(2)).isFalse();
        binding.moveTo(41, 30);
        assertThat(writes).isEmpty();
        assertThat(chips.chipRam().bytes()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void playingAndShowingAllocateNothing(Kind kind) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Binding binding = kind.bind.apply(table);
        ClipPlayer player = new ClipPlayer();
        Clip clip = Clip.once(1, 0, 1, 2);
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 5000; i++) {
                player.play(clip);
                binding.show(player.tick());
                binding.moveTo(i % 200, 30);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        // The JVM itself may allocate a little as it compiles.
        assertThat(allocated).isLessThan(5000);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void closingTheTableClearsTheScreenAndFreesEverything(Kind kind) {
        int[] free = new int[2];
        for (int round = 0; round < 2; round++) {
            kind.bind.apply(table).show(2);
            screen.step();
            screen.step();
            table.close();
            screen.step();
            assertThat(Shown.count(chips.frame(), 0)).isEqualTo(320 * 200);
            free[round] = screen.gfx().availMem(0);
        }
        assertThat(free[1]).isEqualTo(free[0]);
    }

    @Test
    void theCallersBobKeepsItsPlaceAndCollidesByTheFramesMask() {
        Bob bob = screen.gels().bob("1").at(40, 30).hits(1).add();
        screen.gels().bob("2").at(57, 30).is(1).add();
        List<VSprite> hits = new ArrayList<>();
        screen.gels().onCollision(1, (a, b) -> hits.add(a));
        Binding binding = table.bind(bob);
        binding.show(0);
        assertThat(shown(3)).isEqualTo("1../.1.");
        assertThat(hits).isEmpty();
        bob.moveTo(41, 30);
        binding.show(2);
        assertThat(shown(4)).isEqualTo("1113/...3");
        assertThat(hits).containsExactly(bob.bobVSprite);
    }

    @Test
    void theCallersVSpriteShowsTheNearestOfItsOwnColours() {
        VSprite sprite = screen.gels()
                .vSprite("1")
                .colours(0x0F0, 0x00F, 0xF00)
                .at(40, 30)
                .add();
        new ImageTable(screen).add(IndexedImage.parse(ART, "123")).bind(sprite).show(0);
        assertThat(shown(3)).isEqualTo("312/...");
    }

    @Test
    void bindingsOfOneTableShareItsImages() {
        Binding first = table.newBob();
        Binding second = table.newBob();
        first.show(1);
        second.show(1);
        assertThat(second.gels().get(0).imageData).isEqualTo(first.gels().get(0).imageData);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> table.newBob().show(3)).hasMessageContaining("frame 3 is not in the table");
        assertThatThrownBy(() -> table.bind(new VSprite())).hasMessageContaining("need 3 sprites");
        assertThatThrownBy(() -> table.add(IndexedImage.parse(ART, "1"))).hasMessageContaining("before the first");
        table.newSimpleSprites();
        table.newSimpleSprites();
        assertThatThrownBy(table::newSimpleSprites).hasMessageContaining("only 2 are free");
    }

    private String shown(int width) {
        screen.step();
        return Shown.text(chips.frame(), PENS, 40, 30, width, 2);
    }
}
