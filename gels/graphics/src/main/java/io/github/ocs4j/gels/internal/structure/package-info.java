/** The system's half of the public structures, and what every job asks of them. */
package io.github.ocs4j.gels.internal.structure;
