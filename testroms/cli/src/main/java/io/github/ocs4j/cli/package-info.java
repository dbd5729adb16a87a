/** The {@code ocs4j} command. */
@NullMarked
package io.github.ocs4j.cli;

import org.jspecify.annotations.NullMarked;
