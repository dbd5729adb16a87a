/** graphics.library for 68000 programs, on the rules of the GEL layer. */
package io.github.ocs4j.machine.standin.graphics;
