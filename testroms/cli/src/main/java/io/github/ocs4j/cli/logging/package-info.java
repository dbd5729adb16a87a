/** Logging that costs nothing until it is used. */
@NullMarked
package io.github.ocs4j.cli.logging;

import org.jspecify.annotations.NullMarked;
