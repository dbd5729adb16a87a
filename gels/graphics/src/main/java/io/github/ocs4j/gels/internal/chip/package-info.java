/** The blitter, the beam and chip RAM, as a program drives them. */
package io.github.ocs4j.gels.internal.chip;
