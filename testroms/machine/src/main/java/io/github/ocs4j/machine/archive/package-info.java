/** Readers of zip, LhA and DMS archives. */
package io.github.ocs4j.machine.archive;
