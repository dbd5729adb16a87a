package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.List;

/** Says which layer gave a pixel, and why it won. */
final class LayerReason {
    static final int DBLPF = 0x0400;
    static final int HOMOD = 0x0800;
    private static final int ODD_PLANES = 0b010101;
    private static final int EVEN_PLANES = 0b101010;
    private static final int ATTACH = 0x80;

    private LayerReason() {}

    static String of(PixelTrace trace) {
        return switch (trace.layer()) {
            case BLANK -> "blanking, which is always black";
            case BORDER ->
                "the border, because the pixel is outside the display window or no bitplane data has come on its line";
            case BACKGROUND -> "the background, because every plane is 0 and no sprite has a pixel here";
            case PLAYFIELD1, PLAYFIELD2 -> playfield(trace);
            case SPRITE -> sprite(trace);
        };
    }

    private static String playfield(PixelTrace trace) {
        int bplcon0 = trace.registerValue(Register.BPLCON0.offset());
        int bits = trace.planeBits();
        boolean dual = (bplcon0 & DBLPF) != 0;
        boolean second = trace.layer() == Layer.PLAYFIELD2;
        StringBuilder text = new StringBuilder(dual ? "playfield " + (second ? 2 : 1) : "the playfield");
        text.append(", because the planes give %").append(Integer.toBinaryString(bits));
        List<String> behind = sprites(trace, -1);
        if (dual && (bits & (second ? ODD_PLANES : EVEN_PLANES)) != 0) {
            behind.add("playfield " + (second ? 1 : 2));
        }
        text.append(behind.isEmpty() ? " and nothing else has a pixel here" : priority(trace, behind));
        if (trace.colourRegister() < 0 && (bplcon0 & HOMOD) != 0) {
            String part = List.of("colour", "blue", "red", "green").get(bits >> 4 & 3);
            text.append(String.format("; HAM holds the pixel to its left and sets its %s to $%X", part, bits & 0xF));
        }
        return text + (trace.isHalfBrite() ? "; plane 6 halves its brightness" : "");
    }

    static boolean isAttached(PixelTrace trace, int sprite) {
        return (trace.registerValue(Register.sprCtl(sprite | 1).offset()) & ATTACH) != 0;
    }

    private static String sprite(PixelTrace trace) {
        int sprite = trace.sprite();
        boolean attached = isAttached(trace, sprite);
        int bits =
                attached ? trace.spriteBits(sprite | 1) << 2 | trace.spriteBits(sprite & ~1) : trace.spriteBits(sprite);
        List<String> others = sprites(trace, sprite);
        if (attached) {
            others.remove("sprite " + (sprite ^ 1));
        }
        return (attached ? "attached sprites " + (sprite & ~1) + " and " + (sprite | 1) : "sprite " + sprite)
                + ", because the sprite data give %" + Integer.toBinaryString(bits)
                + (trace.planeBits() == 0 ? " and every plane is 0" : priority(trace, List.of("the playfield")))
                + (others.isEmpty() ? "" : "; a lower number wins over " + String.join(" and ", others));
    }

    private static List<String> sprites(PixelTrace trace, int except) {
        List<String> names = new ArrayList<>();
        for (int sprite = 0; sprite < 8; sprite++) {
            if (sprite != except && trace.spriteBits(sprite) != 0) {
                names.add("sprite " + sprite);
            }
        }
        return names;
    }

    private static String priority(PixelTrace trace, List<String> behind) {
        return " and BPLCON2 = " + Text.word(trace.registerValue(Register.BPLCON2.offset())) + " puts it in front of "
                + String.join(" and ", behind);
    }
}
