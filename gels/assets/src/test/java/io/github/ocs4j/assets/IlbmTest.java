package io.github.ocs4j.assets;

import static io.github.ocs4j.assets.Samples.bmhd;
import static io.github.ocs4j.assets.Samples.form;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.gels.IndexedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IlbmTest {
    private static final String CMAP = "CMAP 000000 f00000 00f000 0000f0";

    @Test
    void oddWidthsUnknownChunksAndGrabAreRead() throws IOException {
        IndexedImage image = read(bmhd(3, 1, 2, 0, 0, 0), "ANNO 414243", CMAP, "GRAB 0002 ffff", "BODY bfff 7fff");
        assertThat(image.toArgb()).containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF0000FF);
        assertThat(image.hotX()).isEqualTo(2);
        assertThat(image.hotY()).isEqualTo(-1);
    }

    @Test
    void byteRun1CopiesRepeatsSkipsAndCrossesRows() throws IOException {
        assertThat(read(bmhd(16, 3, 1, 0, 1, 0), "BODY 80 00 12 fe aa 01 3456").planeWords())
                .containsExactly(0x12AA, 0xAAAA, 0x3456);
    }

    @Test
    void eachKindOfMaskingGivesTransparency() throws IOException {
        assertThat(read(bmhd(4, 1, 1, 1, 0, 0), "BODY c000 6000").maskWords()).containsExactly(0x6000);
        assertThat(read(bmhd(4, 1, 1, 2, 0, 1), "BODY c000").maskWords()).containsExactly(0x3000);
        assertThat(read(bmhd(4, 3, 1, 3, 0, 0), "BODY e000 a000 e000").maskWords())
                .containsExactly(0xE000, 0xE000, 0xE000);
    }

    @Test
    void hamHoldsTwoGunsAndHalfBriteHalvesAll() throws IOException {
        // Indices $01, $1F, $28 and $35.
        String body = "BODY d000 4000 5000 6000 5000 3000";
        assertThat(read(bmhd(4, 1, 6, 0, 0, 0), CMAP, "CAMG 00000800", body).toArgb())
                .containsExactly(0xFFFF0000, 0xFFFF00FF, 0xFF8800FF, 0xFF8855FF);
        assertThat(read(bmhd(1, 1, 6, 0, 0, 0), CMAP, "CAMG 00000080", "BODY 8000 0000 0000 0000 0000 8000")
                        .toArgb())
                .containsExactly(0xFF770000);
    }

    @Test
    void modesComeFromCamgWithoutItsJunk() throws IOException {
        assertThat(read(bmhd(1, 1, 1, 0, 0, 0), "CAMG 0002d004", "BODY 0000").modes())
                .isEqualTo(0x8004);
        assertThat(read(bmhd(1, 1, 1, 0, 0, 0), "CAMG 12348804", "BODY 0000").modes())
                .isZero();
    }

    @Test
    void chunkyPbmAndGzipAreRead() throws IOException {
        byte[] pbm = form("PBM ", bmhd(3, 1, 8, 0, 0, 0), CMAP, "BODY 03020100");
        assertThat(Pictures.decode(gzip(pbm, 1)).toArgb()).containsExactly(0xFF0000FF, 0xFF00FF00, 0xFFFF0000);
    }

    @Property(tries = 100)
    void writingAndReadingLosesNothing(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int depth = 1 + random.nextInt(8);
        int run = 1 + random.nextInt(2000);
        int[] values = random.ints(97, random.nextInt(2) - 1, 1 << depth).toArray();
        IndexedImage image = IndexedImage.of(
                        1 + random.nextInt(2200),
                        1 + random.nextInt(4),
                        new int[0],
                        (x, y) -> values[(x / run + x % 3 * y) % 97])
                .withDepth(depth)
                .withPalette(random.ints(1 << depth).toArray())
                .withModes(random.nextInt() & 0x8804)
                .withHotSpot(random.nextInt(99) - 50, random.nextInt(99) - 50);
        image = random.nextBoolean() ? image : image.withTransparentIndex(values[0]);
        assertThat(Pictures.decode(Ilbm.encode(image))).isEqualTo(image);
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] whole = form("ILBM", bmhd(16, 2, 1, 0, 1, 0), CMAP, "BODY 01 1234 01 5678");
        for (int length = 0; length < whole.length; length++) {
            refuses(Arrays.copyOf(whole, length), length == 0 ? "empty" : length < 4 ? "not an IFF" : "truncated");
        }
    }

    @Test
    void whatIsNotSupportedIsNamed() throws IOException {
        refuses(form("8SVX"), "type 8SVX");
        refuses(form("ILBM", bmhd(1, 1, 24, 0, 0, 0), "BODY"), "24 bitplanes");
        refuses(form("ILBM", bmhd(1, 1, 1, 0, 2, 0), "BODY"), "compression method 2");
        refuses(form("ILBM", bmhd(1, 1, 1, 0, 0, 0), "SHAM", "BODY 0000"), "SHAM chunk");
        refuses(form("ILBM", bmhd(0, 0, 0, 0, 0, 0), CMAP), "a palette but no picture");
        refuses(form("ILBM", bmhd(65535, 65535, 8, 0, 1, 0), "BODY 8100"), "over the limit");
        refuses(gzip(new byte[1 << 20], 33), "unpacks to more than the limit of 32 MiB");
    }

    @Test
    void filesAreNamedInComplaintsAndSizedBeforeReading(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.iff");
        assertThatThrownBy(() -> Pictures.read(huge)).hasMessage(huge + ": no such file");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Pictures.MAX_FILE_SIZE + 1);
        }
        assertThatThrownBy(() -> Pictures.read(huge)).hasMessage(huge + ": is larger than the limit of 32 MiB");
        Files.write(huge, form("ILBM", CMAP));
        assertThat(Ilbm.readColours(huge)).containsExactly(0, 0xF00, 0x0F0, 0x00F);
    }

    private static IndexedImage read(String... chunks) throws IOException {
        return Pictures.decode(form("ILBM", chunks));
    }

    private static void refuses(byte[] file, String cause) {
        assertThatThrownBy(() -> Pictures.decode(file))
                .as("%d bytes", file.length)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(cause);
    }

    private static byte[] gzip(byte[] data, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(bytes)) {
            for (int i = 0; i < times; i++) {
                zip.write(data);
            }
        }
        return bytes.toByteArray();
    }
}
