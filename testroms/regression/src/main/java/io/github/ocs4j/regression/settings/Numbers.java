package io.github.ocs4j.regression.settings;

import io.github.ocs4j.files.JsonValue;

/** A settings file's numbers, which may also be text such as "$10". */
final class Numbers {
    private Numbers() {}

    static int number(JsonValue value, int min, int max) {
        return value.as(digits -> Quantities.number(digits.replaceFirst("\\.0+$", ""), min, max));
    }

    static int atLeast(int min, JsonValue value) {
        return number(value, min, Integer.MAX_VALUE);
    }

    /** Returns a field that is a number from {@code min} up, or a default. */
    static int field(JsonValue owner, String name, int min, int absent) {
        return owner.has(name) ? atLeast(min, owner.get(name)) : absent;
    }
}
