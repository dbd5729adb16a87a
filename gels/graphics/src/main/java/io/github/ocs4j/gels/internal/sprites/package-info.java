/** Sprite channels, for simple sprites and VSprites. */
package io.github.ocs4j.gels.internal.sprites;
