/** The demos. */
@NullMarked
package io.github.ocs4j.cli.demo;

import org.jspecify.annotations.NullMarked;
