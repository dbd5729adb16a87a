/** What the 68000 shares with the A500's own bus, so that it need not call that for every word. */
package io.github.ocs4j.machine.m68k.ahead;
