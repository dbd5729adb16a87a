package io.github.ocs4j.gels.clip;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.clip.Carrier.Upload;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import io.github.ocs4j.gels.internal.drawing.Pens;
import io.github.ocs4j.gels.mixer.Mixer;
import io.github.ocs4j.gels.mixer.Offscreen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The pictures that a clip's frame values number, from 0. Add them all, and then make bindings, which share their chip
 * RAM. A Bob shows a frame whole; sprites take one for each part and each 16 pixels of its width.
 */
public final class ImageTable implements AutoCloseable {
    private final GelSystem gels;
    private final ViewPort vp;
    private final List<List<Part>> frames = new ArrayList<>();
    private final List<Binding> bindings = new ArrayList<>();

    /** By sprite colours; the Bobs' have none. */
    private final Map<List<Integer>, List<List<Upload>>> uploads = new HashMap<>();

    private final List<Carrier.Layer> layers = new ArrayList<>();
    private boolean mirrors;

    /** Starts an empty table for a screen. */
    public ImageTable(Screen screen) {
        this(screen.gels(), screen.viewPort());
    }

    /** Starts an empty table for a GEL system, whose pictures are remapped to this ViewPort's colours. */
    public ImageTable(GelSystem gels, ViewPort vp) {
        this.gels = gels;
        this.vp = vp;
        // A checkpoint must find it even before it has uploaded anything.
        links(gels.gelsInfo()).clients.add(this);
    }

    /** Adds a frame for each picture. */
    public ImageTable add(IndexedImage... pictures) {
        Arrays.stream(pictures).forEach(picture -> addMetasprite(new Part(picture, 0, 0)));
        return this;
    }

    /** Adds a frame for each picture. */
    public ImageTable addAll(List<IndexedImage> pictures) {
        return add(pictures.toArray(IndexedImage[]::new));
    }

    /** Adds a frame for each cell of a sheet, left to right and then down. */
    public ImageTable addSheet(IndexedImage sheet, int cellWidth, int cellHeight) {
        return addAll(sheet.slice(cellWidth, cellHeight));
    }

    /** Adds one frame of several parts, back to front. */
    public ImageTable addMetasprite(Part... parts) {
        if (parts.length == 0) {
            throw new IllegalArgumentException("a metasprite needs a part");
        } else if (!uploads.isEmpty() || !layers.isEmpty() || !bindings.isEmpty()) {
            throw new IllegalStateException("add every frame before the first binding");
        }
        frames.add(List.of(parts));
        return this;
    }

    /** Returns the number of frames. */
    public int size() {
        return frames.size();
    }

    /** Binds a new Bob. */
    public Binding newBob() {
        List<List<Upload>> images = upload(List.of());
        VSprite gel = gels.bob(images.get(0).get(0).image()).build().bobVSprite;
        return register(1, 0, 0, i -> new Carrier.Gel(gels, gel, images, i, true));
    }

    /** Binds a new foreground, in front of all others in a mixer for the same ViewPort. */
    public Binding newForeground(Mixer mixer) {
        uploadLayers();
        return register(1, 0, 0, i -> new Carrier.Mixed(mixer, layers));
    }

    /** Binds a Bob, from where it is. One that no builder made needs save buffers for the largest frame. */
    public Binding bind(Bob bob) {
        return register(1, bob.x(), bob.y(), i -> new Carrier.Gel(gels, bob.bobVSprite, upload(List.of()), i, false));
    }

    /** Binds as many new VSprites as the frames need, in three 0xRGB colours, or with none the ViewPort's 17 to 19. */
    public Binding newVSprites(int... colours) {
        int[] shown = colours.length == 0 ? Pens.spriteColours(vp, 0) : colours;
        List<List<Upload>> images = upload(Arrays.stream(shown).boxed().toList());
        return register(spritesNeeded(), 0, 0, i -> {
            VSprite gel =
                    gels.vSprite(images.get(0).get(0).image()).colours(shown).build();
            return new Carrier.Gel(gels, gel, images, i, true);
        });
    }

    /** Binds VSprites, from where the first is. Pictures are remapped to each one's own colours. */
    public Binding bind(VSprite... sprites) {
        checkEnough(sprites.length);
        return register(sprites.length, sprites[0].x, sprites[0].y, i -> {
            VSprite gel = sprites[i];
            int[] colours = gel.sprColors == null ? Pens.spriteColours(vp, 0) : gel.sprColors;
            List<Integer> key =
                    gel.vsBob == null ? Arrays.stream(colours).boxed().toList() : List.of();
            return new Carrier.Gel(gels, gel, upload(key), i, false);
        });
    }

    /** Binds as many new simple sprites as the frames need, on the lowest free channels. */
    public Binding newSimpleSprites() {
        List<SimpleSprite> sprites = new ArrayList<>();
        try {
            while (sprites.size() < spritesNeeded()) {
                SimpleSprite sprite = new SimpleSprite();
                if (gels.gfx().getSprite(sprite, -1) < 0) {
                    throw new GelException("the frames need " + spritesNeeded() + " sprite channels, and only "
                            + sprites.size() + " are free");
                }
                sprites.add(sprite);
            }
            return bind(sprites.toArray(SimpleSprite[]::new));
        } catch (GelException e) {
            sprites.forEach(sprite -> gels.gfx().freeSprite(sprite.num));
            throw e;
        }
    }

    /** Takes over simple sprites that have channels. Pictures are remapped to each channel's colours. */
    public Binding bind(SimpleSprite... sprites) {
        checkEnough(sprites.length);
        if (Arrays.stream(sprites).anyMatch(sprite -> sprite.num < 0)) {
            throw new GelException("a SimpleSprite has no channel: call getSprite first");
        }
        return register(sprites.length, sprites[0].x, sprites[0].y, i -> {
            List<List<Part>> parts =
                    forSprites(withMirrors(true), Pens.ofSprite(Pens.spriteColours(vp, sprites[i].num)));
            return new Carrier.Channel(gels.gfx(), vp, sprites[i], parts, i);
        });
    }

    /** Closes the bindings, and frees the pictures. */
    @Override
    public void close() {
        bindings.forEach(Binding::close);
        bindings.clear();
        uploads.values().forEach(images -> images.forEach(ImageTable::free));
        uploads.clear();
        layers.forEach(layer -> layer.image().close());
        layers.clear();
        links(gels.gelsInfo()).clients.remove(this);
    }

    void addMirrors() {
        mirrors = true;
        List.copyOf(uploads.keySet()).forEach(this::upload);
        if (!layers.isEmpty()) {
            uploadLayers();
        }
    }

    private List<List<Part>> withMirrors(boolean wanted) {
        return wanted
                ? Stream.concat(frames.stream(), frames.stream().map(Part::mirror))
                        .toList()
                : frames;
    }

    /** Returns the frames that follow those which are uploaded. */
    private List<List<Part>> missing(int uploaded) {
        checkNotEmpty();
        return uploaded == (mirrors ? 2 : 1) * frames.size()
                ? List.of()
                : withMirrors(mirrors).stream().skip(uploaded).toList();
    }

    private void uploadLayers() {
        for (List<Part> frame : forBobs(missing(layers.size()))) {
            layers.add(new Carrier.Layer(
                    frame.get(0), Offscreen.of(gels.gfx(), vp, frame.get(0).image())));
        }
    }

    /** Makes a binding with all its carriers, or keeps none of them. */
    private Binding register(int count, int x, int y, IntFunction<Carrier> maker) {
        List<Carrier> carriers = new ArrayList<>();
        try {
            while (carriers.size() < count) {
                carriers.add(maker.apply(carriers.size()));
            }
        } catch (RuntimeException e) {
            carriers.forEach(Carrier::close);
            throw e;
        }
        Binding binding = new Binding(carriers, this, new Lifetime(Engine.of(gels.gfx()).memory), x, y);
        carriers.forEach(Carrier::hide);
        bindings.removeIf(Binding::isClosed);
        bindings.add(binding);
        links(gels.gelsInfo()).clients.add(this);
        return binding;
    }

    /** Uploads what a set of colours still lacks, or nothing if chip RAM runs out. */
    private List<List<Upload>> upload(List<Integer> key) {
        List<List<Upload>> images = uploads.getOrDefault(key, new ArrayList<>());
        List<List<Part>> source = missing(images.size());
        List<List<Upload>> added = new ArrayList<>();
        try {
            int[] colours = key.stream().mapToInt(c -> c).toArray();
            for (List<Part> frame : key.isEmpty() ? forBobs(source) : forSprites(source, Pens.ofSprite(colours))) {
                List<Upload> row = new ArrayList<>();
                added.add(row);
                for (Part part : frame) {
                    row.add(new Upload(
                            part, key.isEmpty() ? gels.image(part.image()) : gels.spriteImage(part.image())));
                }
            }
        } catch (RuntimeException e) {
            added.forEach(ImageTable::free);
            throw e;
        }
        images.addAll(added);
        uploads.put(key, images);
        return images;
    }

    private List<List<Part>> forBobs(List<List<Part>> source) {
        Pens pens = Pens.of(vp, gels.rastPort().bitMap());
        return source.stream()
                .map(frame -> List.of(Part.flatten(remap(frame, pens))))
                .toList();
    }

    /** Channels decide which sprite is in front, so what should be hidden is cut away. */
    private static List<List<Part>> forSprites(List<List<Part>> source, Pens pens) {
        List<List<Part>> result = new ArrayList<>();
        for (List<Part> frame : source) {
            List<Part> parts = remap(frame, pens);
            List<Part> columns = new ArrayList<>();
            for (int i = 0; i < parts.size(); i++) {
                columns.addAll(
                        parts.get(i).behind(parts.subList(i + 1, parts.size())).columns());
            }
            result.add(columns);
        }
        return result;
    }

    private int spritesNeeded() {
        checkNotEmpty();
        return frames.stream()
                .mapToInt(frame -> frame.stream()
                        .mapToInt(part -> part.image().wordWidth())
                        .sum())
                .max()
                .orElseThrow();
    }

    private void checkEnough(int sprites) {
        if (sprites < spritesNeeded()) {
            throw new IllegalArgumentException("the frames need " + spritesNeeded() + " sprites, not " + sprites);
        }
    }

    private void checkNotEmpty() {
        if (frames.isEmpty()) {
            throw new IllegalStateException("the table has no frames to bind");
        }
    }

    private static List<Part> remap(List<Part> frame, Pens pens) {
        return frame.stream()
                .map(part -> new Part(pens.remap(part.image()), part.x(), part.y()))
                .toList();
    }

    private static void free(List<Upload> frame) {
        frame.forEach(upload -> upload.image().close());
    }
}
