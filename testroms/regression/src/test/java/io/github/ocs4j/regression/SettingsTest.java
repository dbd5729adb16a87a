package io.github.ocs4j.regression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.host.Keys;
import io.github.ocs4j.regression.settings.Quantities;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.settings.SettingsReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    static final String EXAMPLE = """
            {
              // Comments and trailing commas are allowed.
              "version": 1, "frames": 9, "ntsc": true, "chip": "1M", "slow": "512k", "copper": "$1000",
              "events": [
                {"frame": 1, "mouse": [3, 1], "buttons": ["left"]},
                {"frame": 2, "key": "space", "keyDown": ["lshift", "a"], "joystick": ["up", "fire"]},
              ],
              "ignore": [{"x": 0, "y": 0, "width": 716, "height": 8}],
              "checkpoints": [
                {"name": "title", "frame": 2, "budget": {"blitterDoneBy": 200}},
                {"name": "menu", "settled": 2, "from": 3, "limit": 4, "allow": 5},
                {"name": "end", "serial": "DONE"}
              ]
            }
            """;

    private static Settings read(byte[] json) {
        return SettingsReader.read(Path.of("a.ocs4j.json"), json);
    }

    @Test
    void optionsEventsAndCheckpointsAreApplied() {
        Settings settings = read(EXAMPLE.getBytes(UTF_8));

        Run run =
                settings.applyTo(new Code().showForever(0xDFF00A).romScenario()).start();

        assertThat(run.chipset().video()).isEqualTo(VideoStandard.NTSC);
        assertThat(run.chipset().chipRamSize()).isEqualTo(1 << 20);
        assertThat(settings.checks(30))
                .extracting(check -> check.checkpoint().name())
                .containsExactly("title", "menu", "end");
        assertThat(run.runUntil(settings.checks(30).get(0).checkpoint())
                        .picture()
                        .pixel(99, 99))
                .isEqualTo(0x103);
        assertThat(run.runUntil(settings.checks(30).get(1).checkpoint()).frames())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndCrlfChangeNothing(String charset) {
        byte[] json = ("\uFEFF" + EXAMPLE.replace("\n", "\r\n")).getBytes(Charset.forName(charset));

        assertThat(read(json).frames()).isEqualTo(9);
    }

    @Test
    void whatOtherToolsWriteReadsTheSame() {
        String json = "{\"frames\": 3.0, \"checkpoints\": {\"name\": \"e\u0301\", \"frame\": \"$10\"}}";

        Settings settings = read(json.getBytes(UTF_8));

        assertThat(settings.frames()).isEqualTo(3);
        assertThat(settings.checks(1).get(0).checkpoint().name()).isEqualTo("\u00E9");
    }

    @Test
    void theFileWithTheInputsWholeNameComesFirst(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.ocs4j.json"), "{\"frames\": 1}");
        Files.writeString(folder.resolve("a.rom.ocs4j.json"), "{\"frames\": 2}");

        assertThat(Settings.beside(folder.resolve("a.chip.gz")).frames()).isEqualTo(1);
        assertThat(Settings.beside(folder.resolve("a.rom.gz")).frames()).isEqualTo(2);
        assertThat(Settings.beside(folder.resolve("b.rom"))).isSameAs(Settings.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"frame": 3} | , /frame: unknown field; expected one of version, frames
            {"version": 2, "novelty": 1} | : the file is of version 2, from a newer release
            {"frames": 0} | , /frames: must be from 1
            {"frames": 1, "frames": 2} | , column 23: not valid JSON: Duplicate field
            {"frames": 1 | , column 13: not valid JSON
            {} {} | : there is text after the JSON
            [] | : expected an object, not a list
            {"ntsc": "yes"} | , /ntsc: expected true or false
            {"copper": "$1001"} | , /copper: must be an even address
            {"events": [{"key": "a"}]} | , /events/0/frame: missing
            {"events": [{"frame": 1, "key": "any"}]} | , /events/0/key: there is no key "any"
            {"events": [{"frame": 1, "mouse": [200, 0]}]} | , /events/0/mouse/0: must be from -127 to 127
            {"events": [{"frame": 1, "joystick": ["north"]}]} | , /events/0/joystick/0: "north" is none of
            {"checkpoints": [{"name": "../a", "frame": 1}]} | , /checkpoints/0/name: a checkpoint
            {"checkpoints": [{"name": "a"}]} | , /checkpoints/0: each needs just one of
            {"checkpoints": [{"name": "a", "frame": 1}, {"name": "A", "frame": 2}]} | , /checkpoints/1/name: two checkpoints are called
            {"checkpoints": [{"name": "a", "frame": 2}, {"name": "b", "frame": 1}]} | , /checkpoints/1/frame: checkpoints go in order
            """)
    void aMistakeIsReportedWithItsLine(String json, String cause) {
        assertThatThrownBy(() -> read(("\n" + json).getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("a.ocs4j.json: line 2" + cause);
    }

    @ParameterizedTest
    @CsvSource({
        "512k, 524288",
        "512, 524288",
        "512 KiB, 524288",
        "1.5M, 1572864",
        "2mb, 2097152",
        "0x80000, 524288",
        "524288, 524288"
    })
    void sizesAreReadAsPeopleTypeThem(String text, int bytes) {
        assertThat(Quantities.size(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({
        "`, 0",
        "1, 1",
        "\\, 13",
        "Q, 16",
        "], 27",
        "a, 32",
        ";, 41",
        "z, 49",
        "/, 58",
        "space, 64",
        "up, 76",
        "F1, 80",
        "help, 95",
        "ramiga, 103",
        "pad0, 15",
        "$45, 69"
    })
    void keysHaveTheManualsRawCodes(String name, int code) {
        assertThat(Keys.code(name)).isEqualTo(code);
    }
}
