/** Samples, played through Paula's four channels. */
package io.github.ocs4j.gels.sound;
