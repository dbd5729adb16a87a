package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The writes that made one pixel, and their account. */
final class Evidence {
    /** How far from a word that nothing wrote a blit is still worth a mention: some rows of a plane. */
    private static final int NEARBY_BYTES = 512;

    private static final List<Register> DISPLAY = List.of(
            Register.BPLCON0,
            Register.BPLCON1,
            Register.BPLCON2,
            Register.DIWSTRT,
            Register.DIWSTOP,
            Register.DDFSTRT,
            Register.DDFSTOP,
            Register.BPL1MOD,
            Register.BPL2MOD,
            Register.DMACON);

    private final Replay replay;
    private final BusLog log;
    private final Narrator narrator;
    final PixelTrace trace;
    final @Nullable Write colour;
    final List<Write> words = new ArrayList<>();
    private final List<String> wordLines = new ArrayList<>();
    private final List<Register> pointers = new ArrayList<>();
    private final Set<BlitSetup> blits = new LinkedHashSet<>();

    Evidence(Replay replay, BusLog log, Narrator narrator) {
        this.replay = replay;
        this.log = log;
        this.narrator = narrator;
        trace = replay.trace;
        colour = trace.colourRegister() < 0 ? null : replay.inForce(Register.color(trace.colourRegister()));
        if (trace.layer() == Layer.BLANK || trace.layer() == Layer.BORDER) {
            return;
        }
        for (int sprite = 0; sprite < 8; sprite++) {
            if (trace.spriteBits(sprite) != 0
                    || (trace.sprite() == (sprite | 1) && LayerReason.isAttached(trace, sprite))) {
                addSprite(sprite);
            }
        }
        for (int plane = 0; plane < 6; plane++) {
            if (trace.planeClock(plane) >= 0) {
                addPlane(plane);
            }
        }
    }

    private void addSprite(int sprite) {
        String label = "Sprite " + sprite + ": ";
        addWord(label, replay.written(Register.sprDatA(sprite), trace.spriteDataClock(sprite)));
        addWord(label, replay.written(Register.sprDatB(sprite), trace.spriteDatbClock(sprite)));
        addWord(label, replay.inForce(Register.sprPos(sprite)));
        addWord(label, replay.inForce(Register.sprCtl(sprite)));
        pointers.add(Register.sprPt(sprite));
    }

    private void addPlane(int plane) {
        Write word = replay.written(Register.bplDat(plane), trace.planeClock(plane));
        if (word.isRecorded()) {
            int bit = trace.planeBits() >> plane & 1;
            addWord("Plane " + (plane + 1) + ": " + bit + ", bit " + trace.planeBit(plane) + " of ", word);
            pointers.add(Register.bplPt(plane));
        }
    }

    private void addWord(String label, Write word) {
        words.add(word);
        String line = label + narrator.register(word);
        Write writer = word.source;
        if (writer == null && Narrator.isFetch(word)) {
            writer = nearbyBlit(word);
            line += (log.resumedAt < 0
                            ? ", which nothing has written since loading"
                            : ", which nothing has changed since loading")
                    + (writer == null
                            ? ""
                            : ", but " + narrator.spell(writer.address()) + " nearby was written by "
                                    + narrator.writer(writer));
        }
        wordLines.add(line);
        if (writer != null && writer.blit != null) {
            blits.add(writer.blit);
        }
    }

    /** Finds the blit that may have stopped short of a word. */
    private @Nullable Write nearbyBlit(Write word) {
        for (int distance = 2; distance <= NEARBY_BYTES; distance += 2) {
            for (int address : new int[] {word.address() - distance, word.address() + distance}) {
                Write write = address < 0 ? null : log.ramWrite(address);
                if (write != null && write.blit != null) {
                    return write;
                }
            }
        }
        return null;
    }

    /** Returns who wrote the pixel's words, one name each. */
    Set<String> dataWriters() {
        Set<String> writers = new LinkedHashSet<>();
        for (Write word : words) {
            Write writer = Narrator.isFetch(word) ? word.source : word;
            if (writer != null && writer.isRecorded()) {
                writers.add("data from " + narrator.actor(writer));
            }
        }
        return writers;
    }

    /** Returns who wrote the pixel's colour, if anyone did. */
    Set<String> colourWriters() {
        return colour == null || !colour.isRecorded()
                ? Set.of()
                : Set.of(Text.register(colour.register()) + " from " + narrator.actor(colour));
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Layer: " + LayerReason.of(trace));
        if (colour != null) {
            addColourLines(colour, lines);
        }
        lines.addAll(Remarks.onCopper(replay.field(), replay.inForce(Register.DMACON).state, narrator));
        lines.addAll(wordLines);
        // A blit that was cut short leaves no trace in the words that it did not reach.
        Optional.ofNullable(replay.field().disturbed).ifPresent(blits::add);
        lines.addAll(narrator.blits(blits));
        if (trace.layer() != Layer.BLANK) {
            List<Register> registers = new ArrayList<>(DISPLAY);
            pointers.forEach(high -> registers.addAll(List.of(high, high.low())));
            List<Write> writes = registers.stream()
                    .map(replay::inForce)
                    .filter(Write::isRecorded)
                    .toList();
            if (!writes.isEmpty()) {
                lines.add("Display registers:");
            }
            lines.addAll(narrator.table(writes));
            lines.add(dmaState());
            lines.addAll(neverSet(registers));
            lines.addAll(waits(writes));
        }
        return lines;
    }

    private String dmaState() {
        int dmacon = replay.inForce(Register.DMACON).state;
        Map<Boolean, String> names = Stream.of(Dma.DMAEN, Dma.BPLEN, Dma.COPEN, Dma.BLTEN, Dma.SPREN)
                .collect(Collectors.partitioningBy(
                        bit -> bit.isSetIn(dmacon), Collectors.mapping(Dma::name, Collectors.joining(" "))));
        String on = names.getOrDefault(true, "");
        String off = names.getOrDefault(false, "");
        return "DMACON holds " + Text.word(dmacon) + (on.isEmpty() ? "" : "; on: " + on)
                + (off.isEmpty() ? "" : "; off: " + off);
    }

    private List<String> neverSet(List<Register> registers) {
        String unset = registers.stream()
                .filter(register -> register != Register.DMACON)
                .map(replay::inForce)
                .filter(write -> !write.isRecorded() || narrator.isSystems(write))
                .map(write -> Text.register(write.register()) + " " + Text.word(write.value()))
                .collect(Collectors.joining(", "));
        String heading = !log.fromPowerOn
                ? "Not set since the recording began: "
                : log.resumedAt < 0 ? "Never set by the program: " : "Never changed by the program: ";
        return unset.isEmpty() ? List.of() : List.of(heading + unset);
    }

    /** Returns the addresses of the words and registers behind the pixel whose last write may be in a pause. */
    Set<Integer> untraced() {
        Set<Integer> addresses = new HashSet<>();
        Stream.of(Stream.ofNullable(colour), words.stream(), DISPLAY.stream().map(replay::inForce))
                .flatMap(writes -> writes)
                .forEach(write -> {
                    if (!write.isRecorded() || write.clock < log.resumedAt) {
                        addresses.add(Register.BASE + write.register());
                    } else if (write.address() != BusEvent.NONE
                            && (write.source == null || write.source.clock < log.resumedAt)) {
                        addresses.add(write.address());
                    }
                });
        // A sprite that the CPU armed long ago is not in the replay until that write is.
        for (int sprite = 0; sprite < 8; sprite++) {
            Write data = replay.inForce(Register.sprDatA(sprite));
            if (!data.isRecorded() && data.value() != 0) {
                addresses.add(Register.BASE + data.register());
                addresses.add(Register.BASE + Register.sprCtl(sprite).offset());
            }
        }
        return addresses;
    }

    private void addColourLines(Write write, List<String> lines) {
        addColourWrite("Colour: ", write, lines);
        Write next = replay.field().writeAfter(write);
        if (next != null) {
            addColourWrite("Next: ", next, lines);
        }
    }

    private void addColourWrite(String label, Write write, List<String> lines) {
        lines.add(label + narrator.register(write));
        if (write.wait != null) {
            lines.add("  after " + narrator.waiting(write.wait));
        }
        if (write.awaited != null) {
            lines.add("  after the end of the blit started by " + narrator.writer(write.awaited.start()));
            blits.add(write.awaited);
        }
    }

    /** Lists the WAITs that timed the writes above, and those on each side of the pixel. */
    private List<String> waits(List<Write> writes) {
        Map<Integer, Write.Wait> waits = new TreeMap<>();
        Stream.of(writes.stream(), words.stream(), blits.stream().map(BlitSetup::start))
                .flatMap(timed -> timed)
                .flatMap(write -> Stream.ofNullable(write.wait))
                .forEach(wait -> waits.put(wait.address(), wait));
        replay.lastWaits().forEach(wait -> waits.put(wait.address(), wait));
        waits.values().removeIf(Write.Wait::endsList);
        return narrator.waits(waits.values());
    }

    WantedColour wanting(int colour) {
        return new WantedColour(replay, colour);
    }
}
