/** The Amiga's two CIAs and its keyboard, as parts for any host. */
package io.github.ocs4j.machine.cia;
