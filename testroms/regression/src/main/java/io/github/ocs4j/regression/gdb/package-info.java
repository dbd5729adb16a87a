/** Serves a run to GDB. */
package io.github.ocs4j.regression.gdb;
