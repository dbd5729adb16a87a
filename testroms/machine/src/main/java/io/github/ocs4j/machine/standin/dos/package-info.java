/** The stand-in's AmigaDOS. */
package io.github.ocs4j.machine.standin.dos;
