package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.CopperList;

/**
 * One instruction that the Copper fetched.
 *
 * @param beam the slot of its second word
 * @param address where it is in chip RAM
 * @param first its first word
 * @param second its second word
 */
public record CopperStep(Beam beam, int address, int first, int second) {
    @Override
    public String toString() {
        return String.format(
                "%s  $%06X  %04X %04X  %s", beam, address, first, second, CopperList.disassemble(first, second));
    }
}
