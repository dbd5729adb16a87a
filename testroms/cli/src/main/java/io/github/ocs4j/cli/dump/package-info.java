/** What a run writes to files. */
@NullMarked
package io.github.ocs4j.cli.dump;

import org.jspecify.annotations.NullMarked;
