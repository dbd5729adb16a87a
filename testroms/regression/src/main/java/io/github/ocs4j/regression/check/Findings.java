package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Counts findings by rule and place. */
final class Findings {
    /** A program that has gone astray must not bury its first mistakes, so further places count with the last one. */
    private static final int MOST_PLACES = 25;

    private record Key(Rule rule, Object place) {}

    private static final class Entry {
        final Finding first;
        long count;

        Entry(Finding first) {
            this.first = first;
        }
    }

    private final Scene scene;
    private final Set<Rule> rules;
    private final Map<Key, Entry> entries = new LinkedHashMap<>();
    private final Map<Rule, List<Key>> places = new EnumMap<>(Rule.class);

    Findings(Scene scene, Set<Rule> rules) {
        this.scene = scene;
        this.rules = rules;
    }

    void add(Rule rule, Site site, Supplier<String> what) {
        add(rule, site.withoutAuthor(), site, what);
    }

    /** Takes what tells this finding from others of its rule, where that is not its site. */
    void add(Rule rule, Object place, Site site, Supplier<String> what) {
        if (site.isSystem() || scene.crashed || !rules.contains(rule)) {
            return;
        }
        Key key = new Key(rule, place);
        List<Key> keys = places.computeIfAbsent(rule, unused -> new ArrayList<>());
        Entry entry =
                entries.get(keys.size() < MOST_PLACES || entries.containsKey(key) ? key : keys.get(MOST_PLACES - 1));
        if (entry == null) {
            boolean placed = site.address() != BusEvent.NONE;
            entry = new Entry(new Finding(
                    rule,
                    scene.frame(),
                    scene.beam(),
                    site.address(),
                    placed ? scene.symbol(site.address()) : site.tag(),
                    placed ? scene.sourceLine(site.address()) : "",
                    0,
                    what.get()));
            entries.put(key, entry);
            keys.add(key);
        }
        entry.count++;
    }

    /** Takes back a finding that later events have shown to be wrong. */
    void retract(Rule rule, Object place) {
        Key key = new Key(rule, place);
        if (entries.remove(key) != null) {
            places.getOrDefault(rule, new ArrayList<>()).remove(key);
        }
    }

    List<Finding> list() {
        List<Finding> list = new ArrayList<>();
        for (Entry entry : entries.values()) {
            Finding f = entry.first;
            list.add(new Finding(
                    f.rule(), f.frame(), f.beam(), f.address(), f.symbol(), f.sourceLine(), entry.count, f.what()));
        }
        return list;
    }
}
