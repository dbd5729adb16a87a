/** The stand-in's screens, windows and IDCMP. */
package io.github.ocs4j.machine.standin.intuition;
