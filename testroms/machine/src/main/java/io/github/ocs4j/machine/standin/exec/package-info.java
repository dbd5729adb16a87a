/** exec.library, and what every other part of the stand-in is built on. */
package io.github.ocs4j.machine.standin.exec;
