/**
 * A bus-exact Motorola 68000 and its disassembler. Nothing here knows the Amiga: a {@link
 * io.github.ocs4j.machine.m68k.Cpu} sees only a {@link io.github.ocs4j.machine.m68k.Bus}.
 */
package io.github.ocs4j.machine.m68k;
