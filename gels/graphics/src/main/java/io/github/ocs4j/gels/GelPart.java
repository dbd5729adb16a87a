package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.chip.Lifetime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What VSprites, Bobs, AnimComps and AnimObs share: a name, typed user data, and an end. */
public abstract sealed class GelPart extends CStructure implements AutoCloseable
        permits VSprite, Bob, AnimComp, AnimOb {
    private @Nullable String name;
    private @Nullable Object userData;
    private int z;

    /** Frees what a builder made. */
    @Nullable
    Consumer<GelPart> maker;

    /** The built thing that this is closed with. */
    @Nullable
    GelPart owner;

    /** Null unless a builder made this. */
    @Nullable
    Lifetime lifetime;

    GelPart(@Nullable Object links) {
        super(links);
    }

    /** Sets the name that exceptions and bus observers show. */
    public final void setName(@Nullable String name) {
        this.name = name;
    }

    /** Returns the name of this or of the nearest thing that it is part of, or null. */
    public final @Nullable String name() {
        GelPart whole = whole();
        return name != null || whole == null ? name : whole.name();
    }

    /** Sets the place from back to front: a higher z is in front, whatever the list and the Bobs' links say. */
    public final void setZ(int z) {
        this.z = z;
    }

    /** Returns the z of this, or if that is 0, of what it is part of. */
    public final int z() {
        GelPart whole = whole();
        return z != 0 || whole == null ? z : whole.z();
    }

    /** Attaches an object of the caller's, as the UserExt fields do in C. */
    public final void setUserData(@Nullable Object userData) {
        this.userData = userData;
    }

    /**
     * Returns the user data of a type. The search goes on from a VSprite to its Bob, that Bob's AnimComp and its
     * AnimOb, so a collision handler reaches an object's data from any of its frames.
     *
     * @throws GelException if there is none of that type
     */
    public final <T> T userData(Class<T> type) {
        Object data = find(type);
        if (data == null) {
            throw new GelException(this + " has no user data of type " + type.getName());
        }
        return type.cast(data);
    }

    /** Returns whether {@link #userData} would find data of this type. */
    public final boolean hasUserData(Class<?> type) {
        return find(type) != null;
    }

    /**
     * Erases, unlinks and frees the whole thing that a {@link GelSystem}'s builder made. So a collision handler that
     * closes its VSprite closes the Bob, sequence or AnimOb that it belongs to. Anything else is left as it is.
     */
    @Override
    public final void close() {
        if (owner != null) {
            owner.close();
        } else if (maker != null && !isClosed()) {
            maker.accept(this);
        }
    }

    /** Returns whether a builder made this, and it has been closed. */
    public final boolean isClosed() {
        return owner != null ? owner.isClosed() : lifetime != null && lifetime.isOver();
    }

    /** Returns what this is a part of. */
    abstract @Nullable GelPart whole();

    final String describe(String kind, int x, int y) {
        String known = name();
        return known != null ? kind + " \"" + known + "\"" : kind + " at " + x + ", " + y;
    }

    private @Nullable Object find(Class<?> type) {
        GelPart whole = whole();
        return type.isInstance(userData) ? userData : whole == null ? null : whole.find(type);
    }
}
