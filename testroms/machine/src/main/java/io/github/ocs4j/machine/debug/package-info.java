/** Looks at a machine's program from outside: its symbols, source lines, bus cycles, calls and waits. */
package io.github.ocs4j.machine.debug;
