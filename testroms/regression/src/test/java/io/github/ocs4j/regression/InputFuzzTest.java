package io.github.ocs4j.regression;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.SettingsReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a file holds, it either runs or is refused with a message that starts with its name. */
class InputFuzzTest {
    private static final int SNAPSHOT_HEADER = 18;
    private static final int PATCH = 6;
    /** In a folder that does not exist, so that a fuzzed program finds no file to read. */
    private static final Path FOLDER = Path.of("no such folder");

    private static final Code PROGRAM =
            new Code().write(Register.COLOR00, 0xF00).print("Hi").words(Code.RTS);

    static Stream<byte[]> settingsSeeds() {
        return Stream.<byte[]>of(SettingsTest.EXAMPLE.getBytes(UTF_8));
    }

    static Stream<byte[]> executableSeeds() {
        return Stream.<byte[]>of(PROGRAM.executable());
    }

    static Stream<byte[]> diskSeeds() {
        return Stream.<byte[]>of(Arrays.copyOf(PROGRAM.disk(), 128));
    }

    static Stream<byte[]> referenceSeeds() {
        return Stream.<byte[]>of(Picture.ofArgb(2, 1, new int[] {0, -1}).toPng());
    }

    static Stream<byte[]> snapshotSeeds() {
        return IntStream.range(0, Body.ALL.size()).mapToObj(base -> new byte[] {(byte) base, 0, 0, 40, -1, -1, 0});
    }

    @MethodSource("settingsSeeds")
    @FuzzTest(maxDuration = "60s")
    void settings(byte[] data) {
        Path file = FOLDER.resolve("a.ocs4j.json");
        survives(file, () -> SettingsReader.read(file, data).applyTo(Scenario.of("a", chips -> () -> {})));
    }

    @MethodSource("executableSeeds")
    @FuzzTest(maxDuration = "60s")
    void executable(byte[] data) {
        run("a.exe", data);
    }

    @MethodSource("diskSeeds")
    @FuzzTest(maxDuration = "60s")
    void disk(byte[] data) {
        run("a.adf", data.length % 8 == 1 ? data : Code.bootable(data));
    }

    @MethodSource("referenceSeeds")
    @FuzzTest(maxDuration = "60s")
    void reference(byte[] data) {
        survives(FOLDER, () -> UserFiles.picture(FOLDER, data));
    }

    /** The data are patches to a true snapshot's sections; the checksum is then mended, so that they are reached. */
    @MethodSource("snapshotSeeds")
    @FuzzTest(maxDuration = "60s")
    void snapshot(byte[] data) throws IOException {
        if (data.length > 0) {
            run("a.state", Body.ALL.get(Math.floorMod(data[0], Body.ALL.size())).patched(data));
        }
    }

    private static void run(String name, byte[] data) {
        Path file = FOLDER.resolve(name);
        survives(file, () -> Scenario.of(file, data).start().runFrames(1).save());
    }

    private static void survives(Path file, Runnable use) {
        try {
            use.run();
        } catch (BadInputException e) {
            assertThat(e.getMessage()).startsWith(file + ": ").doesNotContain("java.lang", ": null");
        } catch (RunException e) {
            assertThat(e.getMessage()).matches("frame \\d+: .+");
        }
    }

    /** A snapshot's header and unpacked body, and the offsets in it that are not deep inside RAM or pictures. */
    private static final class Body {
        static final List<Body> ALL = Stream.of(
                        Scenes.scenario(Scenes.fill(Scenes.screen().waitFor(312, 0), 0, 0, 20, 50)),
                        new Code().showForever(0xBFEC01).romScenario().tap(1, "a"),
                        Scenario.of(FOLDER.resolve("a.exe"), new Code().hang().executable()))
                .map(scenario -> new Body(
                        scenario.chipRam(256 << 10).start().runFrames(2).save()))
                .toList();

        private final byte[] header;
        private final byte[] body;
        private final int[] offsets;

        private Body(byte[] snapshot) {
            header = Arrays.copyOf(snapshot, SNAPSHOT_HEADER);
            try {
                body = new InflaterInputStream(new ByteArrayInputStream(snapshot, SNAPSHOT_HEADER, snapshot.length))
                        .readAllBytes();
            } catch (IOException e) {
                throw new AssertionError(e);
            }
            // A section has its fields after its header or at its end; between them can lie RAM or a picture.
            String text = new String(body, ISO_8859_1);
            offsets = IntStream.concat(
                            Pattern.compile("[A-Z][A-Z0-9 ]{3}\\x00[\\x01-\\x09]\\x00")
                                    .matcher(text)
                                    .results()
                                    .mapToInt(MatchResult::start),
                            IntStream.of(body.length))
                    .flatMap(start -> IntStream.range(Math.max(0, start - 100), Math.min(body.length - 1, start + 400)))
                    .distinct()
                    .toArray();
        }

        byte[] patched(byte[] patches) throws IOException {
            byte[] changed = body.clone();
            for (int i = 1; i + PATCH <= patches.length; i += PATCH) {
                int at = offsets[(ByteBuffer.wrap(patches).getInt(i) >>> 8) % offsets.length];
                System.arraycopy(patches, i + 3, changed, at, 1 + (patches[i + 5] & 1));
            }
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            file.write(header);
            Deflater stored = new Deflater(Deflater.NO_COMPRESSION);
            try (DeflaterOutputStream packer = new DeflaterOutputStream(file, stored, 1 << 16)) {
                packer.write(changed);
            }
            stored.end();
            CRC32 checksum = new CRC32();
            checksum.update(file.toByteArray());
            file.write(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
            return file.toByteArray();
        }
    }
}
