package io.github.ocs4j.gels.internal;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.TextFont;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fields of every object of this module that some roots lead to, with their arrays and collections. Restoring
 * writes them back into the same objects, so the program's references stay good. It goes by reflection so that no
 * field can be forgotten; it is never stored, so no format depends on that.
 */
public final class Memento {
    private static final String OWN = "io.github.ocs4j.gels.";

    private final List<Runnable> undo = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> waiting = new ArrayDeque<>();

    public Memento(List<?> roots) {
        roots.forEach(this::reach);
        while (!waiting.isEmpty()) {
            keep(waiting.poll());
        }
        seen.clear();
    }

    /** Returns whether a root is something that this can keep. */
    public static boolean isOwn(Object object) {
        Class<?> type = object.getClass();
        return type.getName().startsWith(OWN)
                && !type.isHidden()
                && Objects.equals(type.getProtectionDomain(), Memento.class.getProtectionDomain());
    }

    public void restore() {
        undo.forEach(Runnable::run);
    }

    private void reach(@Nullable Object object) {
        // Pictures and fonts never change, and may be large.
        if (object != null
                && !(object instanceof IndexedImage || object instanceof TextFont || object instanceof Enum)
                && seen.add(object)) {
            waiting.add(object);
        }
    }

    @SuppressWarnings("unchecked")
    private void keep(Object object) {
        if (object.getClass().isArray()) {
            int length = Array.getLength(object);
            Object copy = Array.newInstance(object.getClass().getComponentType(), length);
            System.arraycopy(object, 0, copy, 0, length);
            undo.add(() -> System.arraycopy(copy, 0, object, 0, length));
            if (copy instanceof Object[] elements) {
                Arrays.stream(elements).forEach(this::reach);
            }
        } else if (object instanceof Collection<?> collection) {
            List<Object> copy = new ArrayList<>(collection);
            copy.forEach(this::reach);
            if (object instanceof ArrayList || object instanceof HashSet) {
                undo.add(collection::clear);
                undo.add(() -> ((Collection<Object>) collection).addAll(copy));
            }
        } else if (object instanceof HashMap<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>(map);
            copy.keySet().forEach(this::reach);
            copy.values().forEach(this::reach);
            undo.add(map::clear);
            undo.add(() -> ((Map<Object, Object>) map).putAll(copy));
        } else if (isOwn(object)) {
            for (Class<?> type = object.getClass(); type.getName().startsWith(OWN); type = type.getSuperclass()) {
                Arrays.stream(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .forEach(field -> keep(object, field));
            }
        }
    }

    private void keep(Object object, Field field) {
        try {
            field.setAccessible(true);
            Object value = field.get(object);
            if (!Modifier.isFinal(field.getModifiers())) {
                undo.add(() -> set(object, field, value));
            }
            // User data is the program's to save, whatever it is.
            if (!field.getType().isPrimitive()
                    && value != null
                    && (!field.getName().equals("userData") || isOwn(value))) {
                reach(value);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " cannot be read", e);
        }
    }

    private static void set(Object object, Field field, @Nullable Object value) {
        try {
            field.set(object, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " cannot be written", e);
        }
    }
}
