package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.hunk.HunkWriter;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphicsTest {
    private static final int[] BLOCK = {0xFFFF, 0xFFFF, 0, 0};
    private static final int RED = 0xFFFF_0000;

    private final GfxProgram program = new GfxProgram();
    private final Program code = program.code;

    private static long count(Machine machine, int argb) {
        return Arrays.stream(GfxProgram.pixels(machine.chipset()))
                .filter(pixel -> pixel == argb)
                .count();
    }

    private int addBob() {
        int bob = program.bob(10, 10, BLOCK, false);
        code.a(0, bob).a(1, program.rp).call(GfxProgram.ADD_BOB);
        return bob;
    }

    private Machine showGels() {
        return program.loop(() -> {
            program.drawGels();
            program.show();
        });
    }

    private void assertEnds(Machine machine, String... parts) {
        MachineException end = Program.end(machine);
        assertThat(end).hasMessageContainingAll(parts).hasMessageContaining("(main+$");
        assertThat(end.kind()).isEqualTo(MachineException.Kind.CRASH);
    }

    @Test
    void missingSaveBufferEndsTheRunWithTheCallTheBobAndTheCaller() {
        int bob = addBob();
        program.set32(bob + 2, 0);
        assertEnds(showGels(), "DrawGList", String.format("Bob \"$%06X\"", bob), "saveBuffer is not set");
    }

    @Test
    void mistakeIsBlamedOnWhatCalledACompilersStub() {
        Program main = new Program().open("graphics.library").a(1, 0);
        int call = main.size();
        int stub = main.words(0x6100, 4).hang().size();
        main.words(0x2F0E).call(GfxProgram.SORT_GLIST);
        byte[] executable = new HunkWriter((main.size() + 3) / 4)
                .longs(HunkWriter.CODE)
                .counted(main.bytes())
                .symbol("_main", 0)
                .symbol("_SortGList", stub)
                .longs(HunkWriter.END)
                .bytes();
        assertThat(Program.end(Machine.builder().executable(executable).build()))
                .hasMessageContainingAll("SortGList failed", String.format("(_main+$%X)", call));
    }

    @Test
    void bobThatIsAddedTwiceEndsTheRun() {
        code.a(0, addBob()).a(1, program.rp).call(GfxProgram.ADD_BOB);
        assertEnds(showGels(), "AddBob", "added twice");
    }

    @Test
    void rastPortWithoutAGelsInfoEndsTheRun() {
        code.poke(program.rp + 20, 0);
        assertEnds(showGels(), "SortGList", "GelsInfo is null");
    }

    @Test
    void vSpriteShowsWithItsChannelMaskWidthAndDepthUnset() {
        int gel = program.gel(VSprite.VSPRITE, 10, 10, new int[] {0xFFFF, 0});
        program.set16(program.gelsInfo, 0).set32(gel + 28, 0).set32(gel + 48, program.words(0xF00, 0, 0));
        code.a(0, gel).a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
        assertThat(count(GfxProgram.runTo(showGels(), 3), RED)).isEqualTo(32);
    }

    @Test
    void vSpriteInAHiresViewPortCountsHiresPixels() {
        int gel = program.gel(VSprite.VSPRITE, 100, 10, new int[] {0x8000, 0});
        program.set32(gel + 48, program.words(0xF00, 0, 0));
        code.pokeWord(program.vp + 32, ViewPort.HIRES).poke(program.vp + 8, 0);
        code.a(0, gel).a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
        program.drawGels();
        code.a(0, program.view).a(1, program.vp).call(GfxProgram.MAKE_VPORT);
        program.draw(-342, 1).draw(-324, 100, 11);
        int[] pixels = GfxProgram.pixels(GfxProgram.runTo(showGels(), 3).chipset());
        int first = IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == RED)
                .findFirst()
                .orElseThrow();
        assertThat(pixels[first + VideoStandard.PAL.dump().width()])
                .as("the pixel below the sprite")
                .isEqualTo(RED);
    }

    /** Words of the program's structures are overwritten while it runs. */
    @Test
    void damagedStructuresEndTheRunInOneLineOrAreSurvived() {
        Random random = new Random(1);
        int first = addBob() - 100;
        int last = program.gel(VSprite.VSPRITE, 5, 5, BLOCK);
        code.a(0, last).a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
        program.set32(last + 32, 0x0303_0303).set32(program.gelOf(first + 100) + 32, 0x0303_0303);
        Machine machine = GfxProgram.runTo(
                program.loop(() -> {
                    code.a(1, program.rp)
                            .call(GfxProgram.DO_COLLISION)
                            .a(0, program.view)
                            .a(1, program.vp);
                    code.call(GfxProgram.MAKE_VPORT).a(0, program.vp);
                    program.draw(-60, 3)
                            .draw(-246, 300, 90)
                            .draw(-306, 3, 4, 50, 9)
                            .drawGels();
                    program.show();
                }),
                2);
        byte[] sound = machine.save();
        for (int round = 0; round < Integer.getInteger("ocs4j.rounds", 100); round++) {
            machine.restore(sound);
            for (int edit = 0; edit < 3; edit++) {
                int at = random.nextBoolean()
                        ? program.view + random.nextInt(250)
                        : first + random.nextInt(last + 60 - first);
                machine.poke(at, new byte[] {(byte) (random.nextInt() >> random.nextInt(32))});
            }
            try {
                Program.runFrames(machine, 2);
            } catch (MachineException end) {
                assertThat(end.getMessage()).hasLineCount(1);
            }
        }
    }

    /** The stand-in's own section comes last in a snapshot. */
    @Test
    void snapshotWithADamagedSystemIsRefusedOrRuns() {
        addBob();
        code.a(0, program.gel(VSprite.VSPRITE, 5, 5, BLOCK)).a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
        Machine machine = GfxProgram.runTo(showGels(), 2);
        while (machine.cpu().pc() != Routine.PLAY_BLITS.address()) {
            machine.step();
        }
        byte[] sound = machine.save();
        byte[] body = new byte[ByteBuffer.wrap(sound).getInt(14)];
        Snapshot.open(sound, Machine.SNAPSHOT_KIND).bytes(body);
        int start = new String(body, StandardCharsets.ISO_8859_1).lastIndexOf("main");
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("ocs4j.rounds", 30); round++) {
            byte[] damaged = body.clone();
            for (int edit = 0; edit < 8; edit++) {
                damaged[start + random.nextInt(body.length - start)] = (byte) random.nextInt();
            }
            try {
                machine.restore(Snapshot.save(Machine.SNAPSHOT_KIND, codec -> codec.bytes(damaged)));
                Program.runFrames(machine, 2);
            } catch (SnapshotException | MachineException refusal) {
                assertThat(refusal.getMessage()).hasLineCount(1);
            }
        }
    }

    @Test
    void remBobsFlagErasesTheBobAndSetsBobnix() {
        int bob = addBob();
        Machine machine = GfxProgram.runTo(showGels(), 3);
        assertThat(count(machine, RED)).isEqualTo(64);
        machine.poke(bob, new byte[] {Bob.BOBSAWAY >> 8});
        assertThat(count(GfxProgram.runTo(machine, 5), RED)).isZero();
        assertThat(machine.peekWord(bob) & Bob.BOBNIX).isNotZero();
    }

    @Test
    void interruptsAreTakenWhileACallWaitsForItsBlits() {
        code.exec().counter(program.alloc(22), Program.SCRATCH + 4).d(0, 5).call(-168);
        code.open("graphics.library").poke(program.bitMap, 128 << 16 | 1000);
        code.poke(program.bitMap + 8, 0x50000).poke(program.bitMap + 12, 0x50000);
        program.draw(-354, RastPort.COMPLEMENT).draw(-306, 0, 0, 1023, 999);
        code.keep(Program.SCRATCH + 4).hang();
        assertThat(code.results(Program.runFrames(program.start(), 8))[0]).isBetween(4, 7);
    }

    @Test
    void blitIsTaggedWithItsCallAndItsBob() {
        int bob = addBob();
        Machine machine = GfxProgram.runTo(showGels(), 2);
        Set<String> tags = new HashSet<>();
        machine.chipset().inspect().addObserver(event -> tags.add(String.valueOf(event.tag())));
        GfxProgram.runTo(machine, 3);
        assertThat(tags).anyMatch(tag -> tag.matches("DrawGList at .*main.*, for the Bob at \\$%06X".formatted(bob)));
    }

    @Test
    void twoCprlistsOfOneViewDoubleBufferAndAreFreedWhole() {
        int second = program.bitMap();
        code.exec().d(1, 0).call(-216).keep().open("graphics.library");
        code.a(1, program.view).call(GfxProgram.MRG_COP).words(0x2E39, program.view >> 16, program.view + 4);
        code.poke(program.view + 4, 0).poke(program.rasInfo + 4, second);
        code.a(0, program.view).a(1, program.vp).call(GfxProgram.MAKE_VPORT);
        program.draw(-234, 1).show();
        code.call(GfxProgram.WAIT_TOF).words(0x2079, program.view >> 16, program.view + 4, 0x2648);
        code.words(0x23C7, program.view >> 16, program.view + 4).a(1, program.view);
        code.call(GfxProgram.LOAD_VIEW).call(GfxProgram.WAIT_TOF).count(GfxProgram.STEPS);
        code.call(GfxProgram.WAIT_TOF)
                .count(GfxProgram.STEPS)
                .words(0x204B)
                .call(-564)
                .words(0x2047)
                .call(-564);
        code.exec().d(1, 0).call(-216).keep().count(GfxProgram.STEPS).hang();
        Machine machine = program.start();
        assertThat(count(GfxProgram.runTo(machine, 2), RED)).isZero();
        assertThat(count(GfxProgram.runTo(machine, 3), RED)).isEqualTo(2 * GfxProgram.WIDTH * GfxProgram.HEIGHT);
        int[] free = code.results(GfxProgram.runTo(machine, 4));
        assertThat(free[1]).isEqualTo(free[0]);
    }

    @Test
    void scrollVPortWorksWithTheVerticalBlankOff() {
        program.draw(-342, 1).draw(-306, 0, 0, 9, 9).show();
        code.write(Register.INTENA, Interrupt.VERTB.mask()).pokeWord(program.rasInfo + 10, 7);
        code.a(0, program.vp)
                .call(-588)
                .call(GfxProgram.WAIT_TOF)
                .count(GfxProgram.STEPS)
                .hang();
        assertThat(count(GfxProgram.runTo(program.start(), 2), RED)).isEqualTo(2 * 3 * 10);
    }

    @Test
    void simpleSpriteSparesThePointersChannelAndShowsAtOnce() {
        int sprite = program.words(0, 0, 1, 0, 0, 0);
        code.a(0, sprite).d(0, -1).call(-408).keep();
        code.a(0, program.vp).d(0, 17).d(1, 15).d(2, 0).d(3, 0).call(-288);
        program.show();
        code.a(0, program.vp)
                .a(1, sprite)
                .a(2, program.words(0, 0, 0xFF00, 0, 0, 0))
                .call(-420);
        code.d(0, 50)
                .d(1, 50)
                .call(-426)
                .call(GfxProgram.WAIT_TOF)
                .count(GfxProgram.STEPS)
                .hang();
        Machine machine = GfxProgram.runTo(program.start(), 2);
        assertThat(code.results(machine)).containsExactly(1);
        assertThat(count(machine, RED)).isEqualTo(16);
    }

    @Test
    void openFontFindsTheDefaultAndAnAddedOne() {
        int font = program.alloc(0);
        program.bytes(TextFont.standard().toBytes(font));
        int own = program.bytes("own.font".getBytes(StandardCharsets.US_ASCII));
        int topaz = program.bytes("topaz.font".getBytes(StandardCharsets.US_ASCII));
        program.set32(font + LN_NAME, own).set16(font + 24, 11);
        int attributes = program.words(own >> 16, own, 8, 0);
        code.a(0, attributes)
                .call(-72)
                .keep()
                .a(1, font)
                .call(-480)
                .a(0, attributes)
                .call(-72)
                .keep();
        code.d0ToA(0).a(1, program.rp).call(-66).a(0, own).d(0, 3).call(-54).keep();
        code.a(0, program.words(topaz >> 16, topaz, 9, 0)).call(-72).d0ToA(0);
        code.words(0x2028, 20).keep().hang();
        assertThat(code.results(Program.runFrames(program.start(), 1))).containsExactly(0, font, 33, 0x0008_0041);
    }

    @Test
    void diskFontIsLoadedInTheSizeThatIsNearest(@TempDir Path home) throws IOException {
        Path fonts = Files.createDirectories(home.resolve("Fonts/big")).getParent();
        ByteBuffer contents = ByteBuffer.allocate(4 + 2 * 260).putInt(0x0F00_0002);
        contents.put(4, "big/20".getBytes(StandardCharsets.US_ASCII)).putShort(260, (short) 20);
        contents.put(264, "big/8".getBytes(StandardCharsets.US_ASCII)).putShort(520, (short) 8);
        Files.write(fonts.resolve("big.font"), contents.array());
        byte[] font = TextFont.standard().toBytes(58);
        ByteBuffer hunk = ByteBuffer.allocate(60 + font.length).putShort(18, (short) 0x0F80);
        hunk.put(58, font).putShort(58 + 24, (short) 13);
        HunkWriter file = new HunkWriter((hunk.capacity() + 3) / 4).longs(HunkWriter.CODE);
        file.counted(hunk.array()).longs(HunkWriter.RELOC32, 2, 0, 58 + 34, 58 + 40, 0, HunkWriter.END);
        Files.write(fonts.resolve("big/8"), file.bytes());
        Program main = new Program().poke(Program.SCRATCH, "big.font\0".getBytes(StandardCharsets.US_ASCII));
        main.pokeWord(Program.SCRATCH + 4, 9)
                .open("diskfont.library")
                .a(0, Program.SCRATCH)
                .call(-30)
                .d0ToA(2);
        main.open("graphics.library")
                .a(1, 0x60000)
                .call(-198)
                .words(0x204A)
                .call(-66)
                .d(0, 2)
                .call(-54);
        Machine machine = Machine.builder()
                .executable(main.keep().hang().executable(), home)
                .build();
        assertThat(main.results(Program.runFrames(machine, 1))).containsExactly(26);
    }

    @Test
    void queuedBlitsFunctionIsCalledUntilItReturnsZeroAndThenItsCleanUp() {
        int node = program.alloc(20);
        program.set32(
                node + 4,
                program.bytes(
                        new Program().words(0x5369, 18, 0x3029, 18, Program.RTS).bytes()));
        program.set32(
                node + 14,
                program.bytes(
                        new Program().count(GfxProgram.STEPS).words(Program.RTS).bytes()));
        program.set16(node + 8, 0x4000).set16(node + 18, 3);
        code.a(1, node).call(-276).keep(node + 16).keep(GfxProgram.STEPS).hang();
        int[] results = code.results(Program.runFrames(program.start(), 1));
        assertThat(new int[] {results[0] & 0xFFFF, results[1]}).containsExactly(0, 1);
    }

    @Test
    void freeGBuffersReturnsAllThatGetGBuffersTook() {
        int comp = program.alloc(38);
        int object = program.alloc(42);
        program.set32(comp + 34, program.bob(0, 0, BLOCK, false))
                .set32(comp + 14, comp)
                .set32(object + 36, comp);
        for (int offset : new int[] {-168, -600}) {
            code.exec().d(1, 0).call(-216).keep().open("graphics.library");
            code.a(0, object).a(1, program.rp).d(0, 1).call(offset);
        }
        code.exec().d(1, 0).call(-216).keep().hang();
        int[] free = code.results(Program.runFrames(program.start(), 1));
        assertThat(free).containsExactly(free[0], free[0] - 48, free[0]);
    }

    @Test
    void layerAndItsRegionClip() {
        code.call(-516).d0ToA(3).d0ToA(0).a(1, program.words(5, -5, 200, 3)).call(-510);
        code.open("layers.library").call(-144).d0ToA(0).a(1, program.bitMap);
        code.d(0, 20)
                .d(1, 20)
                .d(2, 39)
                .d(3, 39)
                .call(-36)
                .d0ToA(2)
                .d0ToA(0)
                .words(0x224B)
                .call(-174);
        code.open("graphics.library").words(0x226A, 12).d(0, 1).call(-234); // SetRast in the layer's RastPort
        assertThat(count(GfxProgram.runTo(program.loop(program::show), 3), RED)).isEqualTo(2 * 15 * 4);
    }
}
