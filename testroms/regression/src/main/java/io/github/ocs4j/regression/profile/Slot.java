package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;

/**
 * What one bus slot carried.
 *
 * @param owner who had the slot
 * @param address the chip RAM address, or {@link BusEvent#NONE}
 * @param register the offset of the register at the other end, or {@link BusEvent#NONE}
 * @param data the word on the bus
 */
public record Slot(SlotOwner owner, int address, int register, int data) {}
