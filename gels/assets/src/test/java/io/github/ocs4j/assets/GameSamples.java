package io.github.ocs4j.assets;

import static io.github.ocs4j.assets.Samples.bmhd;
import static io.github.ocs4j.assets.Samples.form;

import io.github.ocs4j.gels.TextFont;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Small animation, sound and font files, byte by byte. */
final class GameSamples {
    static final String ASEPRITE = """
            {"frames": {
              "hero 0": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 100},
              "hero 1": {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}, "duration": 40, "trimmed": true,
                         "spriteSourceSize": {"x": 1, "y": 5, "w": 2, "h": 1}},
              "hero 2": {"frame": {"x": 4, "y": 0, "w": 2, "h": 1}, "duration": 200}},
             "meta": {"image": "hero.png",
              "frameTags": [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"},
                            {"name": "fall", "from": 1, "to": 2, "direction": "reverse", "repeat": "2"}],
              "slices": [{"keys": [{"frame": 0, "bounds": {"x": 1, "y": 1}, "pivot": {"x": 3, "y": 6}}]}]}}
            """;

    private GameSamples() {}

    static byte[] anim(int masking, int interleave, int bits) {
        String offsets = "DLTA 00000040" + "00000000".repeat(15);
        IntFunction<String> header =
                jiffies -> "ANHD 05" + "00".repeat(13) + "%08x %02x00 %08x".formatted(jiffies, interleave, bits);
        return form(
                "ANIM",
                Stream.of(
                                form("ILBM", bmhd(4, 3, 1, masking, 0, 0), "BODY 8000 0000 0000"),
                                form("ILBM", header.apply(6), offsets + "02 01 0002c0 00"),
                                form("ILBM", header.apply(12), offsets + "01 822010 00"))
                        .map(frame -> "FORM" + HexFormat.of().formatHex(frame, 8, frame.length))
                        .toArray(String[]::new));
    }

    /** Two pixels, and patches of one that are kept, undone, cleared and kept. */
    static byte[] gif() {
        String patch = "21f904 %02x %02x00 00 00  2c %02x00 0000 0100 0100 00  02 02 %s01 00";
        return hex("474946383961 0200 0100 80 00 00 ff0000 0000ff"
                + patch.formatted(4, 4, 0, "44")
                + patch.formatted(12, 0, 1, "4c")
                + patch.formatted(8, 20, 0, "4c")
                + patch.formatted(4, 4, 1, "44")
                + "3b");
    }

    /** Pen 1 is red in the first row and $123 in the second: by SHAM, small and large changes, and packed ones. */
    static List<byte[]> linePalettes() {
        String rest = " 0001 0001 0001 0001 0001 0001 00000001 ";
        return Stream.of(
                        "SHAM 0000 00000f00" + "0000".repeat(14) + "00000123" + "0000".repeat(14),
                        "PCHG 0000 0001" + rest + "80000000 0100 1123",
                        "PCHG 0000 0002" + rest + "80000000 0001 0001 00113322",
                        // The codes are 1 for $00, 01 for $80, 001 for $01, 0001 for $11 and 0000 for $23.
                        "PCHG 0001 0001" + rest + "0000000a 00000008 0123 0011 0001 0080 0000 79880000")
                .map(chunk -> form("ILBM", bmhd(1, 2, 1, 0, 0, 0), "CMAP 000000 ff0000", chunk, "BODY 8000 8000"))
                .toList();
    }

    static List<byte[]> sounds() {
        return List.of(
                form("8SVX", "VHDR 00000002 00000002 00000000 20ab 01 00 00008000", "BODY 007f8002"),
                form(
                        "8SVX",
                        "VHDR 00000002 00000000 00000000 20ab 01 01 00010000",
                        "CHAN 00000006",
                        "BODY 0010f0 00009a"),
                hex("52494646 00000000 57415645 666d7420 10000000 0100 0200 44ac0000 10b10200 0400 1000"
                        + "736d706c 3c000000" + "00000000".repeat(7) + "01000000" + "00000000".repeat(3)
                        + "01000000 01000000 00000000 00000000"
                        + "64617461 ffffffff 0040 0020 0080 0000 ff7f ff7f"),
                hex("52494646 00000000 57415645 666d7420 10000000 0300 0100 401f0000 007d0000 0400 2000"
                        + "64617461 08000000 0000003f 000000c0"));
    }

    static byte[] font() {
        byte[] font = TextFont.standard().toBytes(58);
        int longs = (58 + font.length + 3) / 4;
        return ByteBuffer.allocate(36 + 4 * longs)
                .putInt(0x3F3)
                .putInt(0)
                .putInt(1)
                .putInt(0)
                .putInt(0)
                .putInt(longs)
                .putInt(0x3E9)
                .putInt(longs)
                .putShort(32 + 18, (short) 0x0F80)
                .put(32 + 58, font)
                .putInt(32 + 4 * longs, 0x3F2)
                .array();
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }
}
