/** Floppy drives and their disks, as parts for any host. */
package io.github.ocs4j.machine.floppy;
