/** Files that a Java program shows. */
@NullMarked
package io.github.ocs4j.cli.input;

import org.jspecify.annotations.NullMarked;
