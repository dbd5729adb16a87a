/** Colour cycling, a palette for each line, and pictures in true colour reduced to what OCS shows. */
package io.github.ocs4j.gels.colour;
