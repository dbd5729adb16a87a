/** The stand-in's devices, and the CIA resources. */
package io.github.ocs4j.machine.standin.devices;
