package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.BorderHandler;
import io.github.ocs4j.gels.CollisionHandler;
import io.github.ocs4j.gels.ColorMap;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.View;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that the system keeps in each structure. */
public final class Links {
    private Links() {}

    /** A VSprite's. */
    public static final class Gel {
        public @Nullable VSprite next;
        public @Nullable VSprite previous;
        public @Nullable VSprite drawPath;
        public @Nullable VSprite clearPath;

        /** The list that holds it. */
        public @Nullable GelsInfo list;

        public int channel = -1;

        /** The hot spot of a built image. */
        public int hotX;

        public int hotY;
    }

    /** A Bob's: the orders that putBehind asked for, and for which its two fields have no room. */
    public static final class Order {
        public final List<Bob> backs = new ArrayList<>(0);
        public final List<Bob> fronts = new ArrayList<>(0);
    }

    /** A GelsInfo's. */
    public static final class Info {
        public final @Nullable CollisionHandler[] handlers = new CollisionHandler[16];
        public @Nullable BorderHandler borderHandler;
        public @Nullable GelList list;

        /** If set, Bobs that lie wholly outside this part of the bitmap are not drawn. */
        public @Nullable Area onShow;

        /** Whether the list is a world's: its AnimObs are wide, and a closed Bob stays until DrawGList erases it. */
        public boolean inWorld;

        /** Whether the world has moved its GELs to the screen's coordinates, to be drawn. */
        public boolean shifted;

        /** The open objects that work on this list, and so belong in its checkpoints. */
        public final Set<Object> clients = new LinkedHashSet<>();
    }

    /** An AnimOb's. */
    public static final class Ob {
        public @Nullable AnimOb next;
        public @Nullable AnimOb previous;
        public @Nullable AnimKey key;
    }

    /** An AnimKey's. */
    public static final class Key {
        public @Nullable AnimOb first;

        /** The objects of the running Animate, whose routines may change the list. */
        public final List<AnimOb> pass = new ArrayList<>();
    }

    /** A View's: what its last MrgCop made. */
    public static final class Merged {
        public @Nullable MergedList longList;
        public @Nullable MergedList shortList;
    }

    public static Gel links(VSprite gel) {
        return (Gel) of(gel);
    }

    public static Order links(Bob bob) {
        return (Order) of(bob);
    }

    public static Info links(GelsInfo info) {
        return (Info) of(info);
    }

    public static Ob links(AnimOb ob) {
        return (Ob) of(ob);
    }

    public static Key links(AnimKey key) {
        return (Key) of(key);
    }

    public static Merged links(View view) {
        return (Merged) of(view);
    }

    public static int[] colours(ColorMap map) {
        return (int[]) of(map);
    }

    public static MoveList moves(UCopList list) {
        return (MoveList) of(list);
    }

    /** Returns what a job has attached to a structure. Each kind of structure has one job that may. */
    public static @Nullable Object attachment(Structure structure) {
        return structure.attachment;
    }

    public static <T> T attach(Structure structure, T state) {
        structure.attachment = state;
        return state;
    }

    public static void detach(Structure structure) {
        structure.attachment = null;
    }

    private static Object of(Structure structure) {
        return Objects.requireNonNull(structure.links);
    }
}
