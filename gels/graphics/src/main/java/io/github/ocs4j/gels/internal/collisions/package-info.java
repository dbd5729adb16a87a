/** DoCollision and its masks. */
package io.github.ocs4j.gels.internal.collisions;
