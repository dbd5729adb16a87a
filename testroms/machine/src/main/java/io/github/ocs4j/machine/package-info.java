/** A reference Amiga 500 around the chipset. Start at {@link io.github.ocs4j.machine.Machine#builder}. */
package io.github.ocs4j.machine;
