/** JMH benchmarks of the chipset, the reference machine and the GEL layer. */
@NullMarked
package io.github.ocs4j.benchmarks;

import org.jspecify.annotations.NullMarked;
