/** The stand-in's floating-point libraries. */
package io.github.ocs4j.machine.standin.math;
