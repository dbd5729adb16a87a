/** AnimObs. */
package io.github.ocs4j.gels.internal.animation;
