package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.regression.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest extends CommandFixture {
    @Test
    void eachDumpIsNamedAfterTheStem() throws IOException, UnsupportedAudioFileException {
        file("a.chip.gz", gzip(chip(0x0F0)));

        assertThat(ocs4j(
                        "run",
                        "./a.chip.gz",
                        "--frames",
                        "5",
                        "--out",
                        "./o",
                        "--dump",
                        "png,raw,slots,ram,gif",
                        "--dump",
                        "wav,state,dma,profile,bus"))
                .isZero();

        assertThat(list("o"))
                .containsExactlyInAnyOrder(
                        "a.png",
                        "a.raw",
                        "a.slots",
                        "a.ram",
                        "a.gif",
                        "a.wav",
                        "a.state",
                        "a.dma.png",
                        "a.profile",
                        "a.bus.tsv");
        assertThat(background("o/a.png")).isEqualTo(background("o/a.raw")).isEqualTo(0x0F0);
        assertThat(folder.resolve("o/a.ram")).hasSize(512 << 10);
        assertThat(Files.readAllLines(folder.resolve("o/a.slots")))
                .hasSize(313)
                .first()
                .asString()
                .startsWith("KRKRKR");
        AudioFileFormat sound =
                AudioSystem.getAudioFileFormat(folder.resolve("o/a.wav").toFile());
        assertThat(sound.getFormat().getChannels()).isEqualTo(2);
        assertThat(sound.getFrameLength()).isBetween(4410, 4420);
    }

    @ParameterizedTest
    @ValueSource(strings = {"$90000", "0x90000", "589824"})
    void optionsMoveTheListAndChangeTheHardware(String address) throws IOException {
        file("a.chip", chip(0x90000, 0x00F));

        assertThat(ocs4j(
                        "run",
                        "./a.chip",
                        "--copper",
                        address,
                        "--chip",
                        "1M",
                        "--ntsc",
                        "--out",
                        "./o",
                        "--dump",
                        "png,ram"))
                .isZero();

        assertThat(Picture.read(folder.resolve("o/a.png"))).hasToString("716 x 241");
        assertThat(background("o/a.png")).isEqualTo(0x00F);
        assertThat(folder.resolve("o/a.ram")).hasSize(1 << 20);
    }

    @Test
    void filesWorkWithUpperCaseOrNoExtensionAndSwappedOrDoubled() throws IOException {
        byte[] rom = rom(0x333);
        byte[] swapped = new byte[2 * rom.length];
        for (int i = 0; i < swapped.length; i++) {
            swapped[i] = rom[(i ^ 1) % rom.length];
        }
        file("A.CHIP", chip(0x111));
        file("b", gzip(chip(0x222)));
        file("c.bin", swapped);

        assertThat(ocs4j("run", "./A.CHIP", "./b", "./c.bin", "--frames", "3", "--out", "./o"))
                .isZero();

        assertThat(new int[] {background("o/A.png"), background("o/b.png"), background("o/c.png")})
                .containsExactly(0x111, 0x222, 0x333);
    }

    @Test
    void inputsWithOneStemKeepTheirOwnDumps() throws IOException {
        file("x/a.chip", chip(1));
        file("y/a.chip", chip(2));
        file("y/a.rom", rom(3));
        file("y/A.rom.gz", gzip(rom(4)));

        assertThat(ocs4j(
                        "run",
                        "./x/a.chip",
                        "./y/a.chip",
                        "./y/a.rom",
                        "./y/A.rom.gz",
                        "--frames",
                        "3",
                        "--out",
                        "./o"))
                .isZero();

        assertThat(out.lines().map(line -> background(line.substring("wrote ".length()))))
                .containsExactly(1, 2, 3, 4);
        assertThat(list("o")).hasSize(4).contains("x-a.chip.png", "y-a.chip.png");
    }

    @Test
    void aSnapshotGoesOnWhereItStoppedAndIsNotOverwritten() throws IOException {
        String game = Path.of(System.getProperty("ocs4j.root"), "testroms/cases/workloads/game.rom.gz")
                .toString();
        ocs4j("run", game, "--frames", "25", "--out", "./whole", "--dump", "raw,ram");
        ocs4j("run", game, "--frames", "20", "--out", "./o", "--dump", "state");
        byte[] snapshot = Files.readAllBytes(folder.resolve("o/game.state"));

        assertThat(ocs4j("run", "./o/game.state", "--frames", "5", "--out", "./o", "--dump", "raw,ram,state"))
                .isZero();

        assertThat(folder.resolve("o/game.state.raw")).hasSameBinaryContentAs(folder.resolve("whole/game.raw"));
        assertThat(folder.resolve("o/game.state.ram")).hasSameBinaryContentAs(folder.resolve("whole/game.ram"));
        assertThat(folder.resolve("o/game.state")).hasBinaryContent(snapshot);
    }

    @Test
    void theStandardOutputIsTheSerialPortsAlone() throws IOException {
        file("a.rom", rom(0));

        assertThat(ocs4j("run", "./a.rom", "--frames", "2", "--out", "./o", "--serial"))
                .isZero();

        assertThat(out).isEqualTo("A\n");
    }

    @Test
    void aProgramThatEndsIsNoErrorButACrashIs() throws IOException {
        file("ends", executable("7000 4E75"));
        file("crashes", executable("4E71 4AFC"));

        assertThat(ocs4j("run", "./ends", "--out", "./o")).isZero();
        assertThat(ocs4j("run", "./crashes", "--out", "./o")).isEqualTo(2);

        assertThat(err).matches("ocs4j: crashes: frame \\d: .*boom\\+.*\n");
    }

    @Test
    void aBreakpointPrintsItsClock() throws IOException {
        file("a.chip", chip(0xF00));

        assertThat(ocs4j("run", "./a.chip", "--break", "copper=0x1008", "--out", "./o", "--dump", "state"))
                .isZero();
        assertThat(out)
                .containsPattern(
                        "a.chip: stopped at clock 937\\d\\d, frame 2, line \\$64 slot .*: the Copper at \\$001008");
        assertThat(ocs4j("run", "./a.chip", "--break", "write=bltsize", "--frames", "2", "--out", "./o"))
                .isEqualTo(1);
    }

    @Test
    void theCommandLineOverridesTheSettingsFile() throws IOException {
        file("a.chip", chip(0x2000, 0xF0F));
        text("a.ocs4j.json", "{\"copper\": \"$2000\", \"frames\": 1}");

        ocs4j("run", "./a.chip", "--out", "./o");
        assertThat(background("o/a.png")).isZero();

        ocs4j("run", "./a.chip", "--out", "./o", "--frames", "2");
        assertThat(background("o/a.png")).isEqualTo(0xF0F);
    }

    @Test
    void aDemoWritesAGifUnlessToldOtherwise() {
        assertThat(ocs4j("demo")).isZero();
        assertThat(out).startsWith("bobs ");

        assertThat(ocs4j("demo", "bobs", "--frames", "2", "--out", "./o")).isZero();
        assertThat(out).isEqualTo("wrote o/bobs.gif\n");

        assertThat(ocs4j("demo", "bobs", "--frames", "1", "--out", "./o", "--dump", "png"))
                .isZero();
        assertThat(background("o/bobs.png")).isNotZero();
    }

    @Test
    void benchEndsWithItsRate() throws IOException {
        file("a.chip", chip(0));

        assertThat(ocs4j("bench", "./a.chip", "--frames", "5", "--warm-up", "0"))
                .isZero();

        assertThat(out).matches("(?s).*\n\\d+\\.\\d frames/s\n");
    }

    @Test
    void explainNamesTheCopperInstruction() throws IOException {
        file("a.chip", chip(0xF80));

        assertThat(ocs4j("explain", "./a.chip", "--frames", "3", "--pixel", "300,200"))
                .isZero();

        assertThat(out).contains("is $F80", "written by the Copper at $001008", "after WAIT $64, $00 at $001004");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "demo", "bench", "record", "verify", "compare", "explain", "view"})
    void everyCommandHasHelp(String command) {
        assertThat(ocs4j(command, "--help")).isZero();
        assertThat(out).startsWith("Usage: ocs4j " + command);
        assertThat(ocs4j("--help")).isZero();
        assertThat(out).contains("  " + command + " ");
    }

    @Test
    void helpAndCompletionKnowEveryCommandAndAMisspellingGetsAHint() {
        assertThat(ocs4j("help", "check")).isZero();
        assertThat(out).startsWith("Usage: ocs4j check").contains("--off");
        assertThat(ocs4j("completion")).isZero();
        assertThat(out).contains("_picocli_ocs4j_verify", "--junit-xml", "compgen -f", "./ocs4j ");
        assertThat(ocs4j("verfy")).isEqualTo(2);
        assertThat(err).contains("there is no command \"verfy\" (is it verify?)");
    }

    @Test
    void theSettingsSwapThroughASetOfDisksAndBackToTheFirst() throws IOException {
        file("kick.rom", rom(0));
        for (int i = 1; i <= 3; i++) {
            byte[] disk = new byte[901_120];
            disk[2000] = (byte) i;
            file("set/" + i + ".adf", disk);
        }
        text("set/1.ocs4j.json", """
                {"rom": "../kick.rom", "disks": ["2.adf", "3.adf"], "events": [
                  {"frame": 2, "nextDisk": true}, {"frame": 4, "nextDisk": true}, {"frame": 6, "nextDisk": true}]}""");

        for (int swaps = 0; swaps <= 3; swaps++) {
            assertThat(ocs4j("run", "./set/1.adf", "--frames", "" + (2 * swaps + 1), "--dump", "state", "--out", "./o"))
                    .as(err)
                    .isZero();

            Machine machine = Machine.load(Files.readAllBytes(folder.resolve("o/1.state")));
            assertThat(machine.disk(0).orElseThrow().toAdf()[2000]).isEqualTo((byte) (swaps % 3 + 1));
        }
    }

    @Test
    void disksGoIntoTheirDrivesAtTheirFrames() throws IOException {
        file("a.rom", rom(0));
        for (int i = 1; i <= 2; i++) {
            byte[] disk = new byte[901_120];
            disk[2000] = (byte) i;
            file(i + ".adf", disk);
        }
        text("a.ocs4j.json", "{\"events\": [{\"frame\": 4, \"eject\": true, \"drive\": 1}]}");

        for (int frames : new int[] {2, 3, 5}) {
            assertThat(ocs4j(
                            "run",
                            "./a.rom",
                            "--df1",
                            "./1.adf",
                            "--insert",
                            "2:" + folder.resolve("2.adf"),
                            "--frames",
                            "" + frames,
                            "--dump",
                            "state",
                            "--out",
                            "./o"))
                    .as(err)
                    .isZero();

            Machine machine = Machine.load(Files.readAllBytes(folder.resolve("o/a.state")));
            assertThat(machine.disk(0).map(disk -> (int) disk.toAdf()[2000]).orElse(0))
                    .isEqualTo(frames > 2 ? 2 : 0);
            assertThat(machine.disk(1).map(disk -> (int) disk.toAdf()[2000]).orElse(0))
                    .isEqualTo(frames > 4 ? 0 : 1);
        }
    }
}
