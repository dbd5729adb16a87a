package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Gels.has;

import io.github.ocs4j.gels.internal.animation.Animator;
import io.github.ocs4j.gels.internal.bobs.Holdings;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.display.SpriteList;
import io.github.ocs4j.gels.internal.drawing.Painter;
import io.github.ocs4j.gels.internal.drawing.Pens;
import io.github.ocs4j.gels.internal.structure.BobOrder;
import io.github.ocs4j.gels.internal.structure.GelChecks;
import io.github.ocs4j.gels.internal.structure.GelList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A RastPort's GEL list with builders for its GELs, in the part of the ROM Kernel Manual's animtools. Closing a built
 * GEL erases, unlinks and frees it; closing the system does so for all.
 */
public final class GelSystem implements AutoCloseable {
    private final GraphicsLibrary gfx;
    private final RastPort rp;
    private final @Nullable ViewPort vp;
    private final GelsInfo info = new GelsInfo();
    private final AnimKey key = new AnimKey();
    /** What was built and is not part of anything else, each with the GELs that go with it. */
    private final Map<GelPart, List<VSprite>> parts = new LinkedHashMap<>();

    private final Map<VSprite, Holdings> holdings = new HashMap<>();

    private final Set<GelImage> images = new LinkedHashSet<>();
    private final Map<List<Integer>, int[]> palettes = new HashMap<>();
    private boolean closed;

    /**
     * Sets up a RastPort's GEL list, with the bitmap's edges as the border, all channels usable, and
     * {@link MaskOrder#EITHER_HITS}. Bobs are double-buffered if the RastPort has {@link RastPort#DBUFFER}.
     *
     * @param vp where VSprites show; it may be null if there will be none
     */
    public GelSystem(GraphicsLibrary gfx, RastPort rp, @Nullable ViewPort vp) {
        this.gfx = gfx;
        this.rp = rp;
        this.vp = vp;
        info.rightmost = rp.bitMap().width() - 1;
        info.bottommost = rp.bitMap().rows - 1;
        info.maskOrder = MaskOrder.EITHER_HITS;
        info.collisionViewPort = vp;
        gfx.initGels(new VSprite(), new VSprite(), info);
        rp.gelsInfo = info;
    }

    /** Returns the library. */
    public GraphicsLibrary gfx() {
        return gfx;
    }

    /** Returns the RastPort that Bobs are drawn in. */
    public RastPort rastPort() {
        return rp;
    }

    /** Returns the list and its settings. */
    public GelsInfo gelsInfo() {
        return info;
    }

    /** Returns the list of AnimObs. */
    public AnimKey animKey() {
        return key;
    }

    /** Uploads a picture for Bobs to share. Its indices are pens, and its opaque pixels are its mask. */
    public GelImage image(IndexedImage picture) {
        int depth = Math.min(picture.depth(), rp.bitMap().depth);
        Painter.checkFits(picture, depth);
        int[] words = Arrays.copyOf(picture.planeWords(), picture.wordWidth() * picture.height() * depth);
        return upload(false, picture.wordWidth(), picture.height(), words, picture);
    }

    /** Uploads whole planes in turn, lowest first, for Bobs to share. Pixels of 0 are transparent. */
    public GelImage image(int wordWidth, int height, int... words) {
        return upload(false, wordWidth, height, words, null);
    }

    /**
     * Uploads a picture for Bobs and AnimObs, as clips treat theirs: in the nearest of the ViewPort's colours, and
     * placed by its hot spot. A picture with no palette is in pens already.
     */
    public GelImage art(IndexedImage picture) {
        return image(vp == null ? picture : Pens.of(vp, rp.bitMap()).remap(picture))
                .anchored();
    }

    /** Uploads a picture for VSprites, in its own colours and placed by its hot spot. */
    public GelImage spriteArt(IndexedImage picture) {
        return spriteImage(picture).anchored();
    }

    /**
     * Uploads a picture of up to 16 pixels' width for VSprites to share. Index 0 is transparent, and the highest is 3,
     * or 15 with {@link GelsInfo#attachedVSprites}. A picture with a palette may use any three indices.
     */
    public GelImage spriteImage(IndexedImage artwork) {
        Check.range("a VSprite's width", artwork.width(), 1, 16);
        IndexedImage picture = Pens.renumberForSprite(artwork, info.attachedVSprites ? 15 : 3);
        int depth = info.attachedVSprites && !Painter.fits(picture, 2) ? 4 : 2;
        Painter.checkFits(picture, depth);
        int height = picture.height();
        int[] planes = Arrays.copyOf(picture.planeWords(), depth * height);
        int[] words = new int[planes.length];
        Arrays.setAll(words, i -> planes[i % depth * height + i / depth]);
        return upload(true, 1, height, words, picture);
    }

    /** Uploads two words a row, low colour bit first, for VSprites to share. */
    public GelImage spriteImage(int... words) {
        if (words.length == 0 || words.length % 2 != 0) {
            throw new IllegalArgumentException("a VSprite has two words a row, which " + words.length + " cannot make");
        }
        return upload(true, 1, words.length / 2, words, null);
    }

    /** Starts a Bob that shows a shared image. */
    public BobBuilder bob(GelImage image) {
        return new BobBuilder(this, () -> image, false);
    }

    /** Starts a Bob with its own copy of a picture. */
    public BobBuilder bob(IndexedImage picture) {
        return new BobBuilder(this, () -> image(picture), true);
    }

    /** Starts a Bob from text as {@link IndexedImage#parse} reads it: a digit or letter is a pen, a dot is a hole. */
    public BobBuilder bob(String art) {
        return bob(IndexedImage.parse(new int[0], art));
    }

    /** Starts a VSprite that shows a shared image. */
    public VSpriteBuilder vSprite(GelImage image) {
        return new VSpriteBuilder(this, () -> image, false);
    }

    /** Starts a VSprite with its own copy of a picture, in that picture's colours. */
    public VSpriteBuilder vSprite(IndexedImage picture) {
        return new VSpriteBuilder(this, () -> spriteImage(picture), true);
    }

    /** Starts a VSprite from text of the digits 1 to 3 and dots. */
    public VSpriteBuilder vSprite(String art) {
        return vSprite(IndexedImage.parse(new int[0], art));
    }

    /** Starts a component of an AnimOb: one frame, or a ring of them. */
    public SequenceBuilder sequence() {
        return new SequenceBuilder(this);
    }

    /** Starts an AnimOb. */
    public AnimObBuilder animOb() {
        return new AnimObBuilder(this);
    }

    /** Gives a built Bob another image of any size, with its masks. Its save buffers grow if they must. */
    public void setImage(Bob bob, GelImage image) {
        GelChecks.open(bob);
        image.check(false);
        Holdings own = holdings.get(bob.bobVSprite);
        if (own != null && has(bob.bobVSprite, VSprite.SAVEBACK)) {
            own.reserve(bob, (long) image.planeBytes() * rp.bitMap().depth);
        }
        image.applyTo(bob.bobVSprite);
    }

    /** Gives a VSprite another image, with its masks. Its colours stay. */
    public void setImage(VSprite sprite, GelImage image) {
        GelChecks.open(sprite);
        image.check(true);
        image.applyTo(sprite);
    }

    /**
     * Sets the handler for a kind from 1 to 15. It gets a GEL that hits that kind and then the one of that kind,
     * whichever is uppermost.
     */
    public void onCollision(int kind, @Nullable CollisionHandler handler) {
        info.setHandler(Check.range("kind", kind, 1, 15), handler);
    }

    /** Sets the handler for GELs that hit the border. */
    public void onBorder(@Nullable BorderHandler handler) {
        gfx.setBorderCollision(handler, info);
    }

    /** Calls Animate, SortGList, DoCollision and, since handlers may move GELs, SortGList again. */
    public void update() {
        checkOpen();
        gfx.animate(key, rp);
        gfx.sortGList(rp);
        gfx.doCollision(rp);
        checkOpen();
        gfx.sortGList(rp);
    }

    /** Calls DrawGList. */
    public void draw() {
        checkOpen();
        gfx.drawGList(rp, vp);
    }

    /** Erases the Bobs from the bitmap that is drawn next, so that its background can be changed before that. */
    public void erase() {
        gfx.engine.renderer.eraseAll(GelList.of(info), false);
    }

    /** Erases and unlinks every GEL, and frees all that was built here. VSprites go at the next MrgCop and LoadView. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        gfx.engine.renderer.eraseAll(GelList.of(info), true);
        List.copyOf(parts.keySet()).forEach(GelPart::close);
        List.copyOf(images).forEach(GelImage::close);
        info.gels().forEach(gfx::remVSprite);
        gfx.initAnimate(key);
        SpriteList sprites = vp == null ? null : PortLists.of(vp).sprIns;
        if (vp != null && sprites != null && sprites.source == info) {
            PortLists.of(vp).sprIns = null;
        }
        if (rp.gelsInfo == info) {
            rp.gelsInfo = null;
        }
        closed = true;
    }

    /** Takes charge of a GEL, and gives it its image and any save buffers. */
    void adopt(GelPart part, VSprite gel, GelImage image, boolean ownsImage) {
        checkOpen();
        holdings.put(gel, new Holdings(gfx.engine.memory, ownsImage ? image::close : () -> {}));
        own(part);
        gel.owner = part == gel ? null : part;
        parts.put(part, List.of(gel));
        try {
            if (part instanceof Bob bob) {
                bob.dBuffer = (rp.flags & RastPort.DBUFFER) != 0 ? new DBufPacket(0) : null;
                setImage(bob, image);
            } else {
                setImage(gel, image);
            }
        } catch (RuntimeException e) {
            part.close();
            throw e;
        }
    }

    /** Makes built parts into one thing, which is closed as one. */
    void join(GelPart whole, List<? extends GelPart> members) {
        List<VSprite> gels = new ArrayList<>();
        for (GelPart member : members) {
            gels.addAll(Objects.requireNonNull(parts.remove(member)));
            Objects.requireNonNull(member.lifetime).end();
            member.owner = whole;
        }
        own(whole);
        parts.put(whole, gels);
    }

    private void own(GelPart part) {
        part.maker = this::release;
        part.lifetime = new Lifetime(gfx.engine.memory);
    }

    private void release(GelPart part) {
        part.maker = null;
        Objects.requireNonNull(part.lifetime).end();
        if (part instanceof AnimOb ob) {
            Animator.unlink(ob);
        }
        for (VSprite gel : Objects.requireNonNull(parts.remove(part))) {
            Holdings own = Objects.requireNonNull(holdings.remove(gel));
            if (gel.isListed()) {
                gfx.engine.renderer.close(gel, own::free);
            } else {
                own.free();
            }
            if (gel.vsBob != null) {
                BobOrder.forget(gel.vsBob);
            }
            gel.imageData = 0;
        }
    }

    boolean holds(GelImage image) {
        return images.contains(image);
    }

    void forget(GelImage image) {
        images.remove(image);
    }

    /** Returns one array for equal colours, since only then can two VSprites share a pair of channels. */
    int[] share(int[] colours) {
        return palettes.computeIfAbsent(
                Arrays.stream(colours).map(Check::colour).boxed().toList(), unused -> colours.clone());
    }

    private GelImage upload(boolean sprite, int width, int height, int[] words, @Nullable IndexedImage picture) {
        checkOpen();
        GelImage image = new GelImage(this, sprite, width, height, words, picture);
        images.add(image);
        return image;
    }

    void checkOpen() {
        if (closed) {
            throw new GelException("the GelSystem is closed");
        }
    }
}
