package io.github.ocs4j.core;

/**
 * A position of Agnus's beam counters.
 *
 * @param line the line, from 0
 * @param slot the colour clock within the line; refresh has slots $01, $03 and $05
 */
public record Beam(int line, int slot) {
    @Override
    public String toString() {
        return String.format("line $%02X slot $%02X", line, slot);
    }
}
