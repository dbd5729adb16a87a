/** Scrolling worlds of tiles, with GELs in world coordinates. */
package io.github.ocs4j.gels.world;
