package io.github.ocs4j.gels;

/**
 * The pixels between two corners, both included.
 *
 * @param minX the first column
 * @param minY the first row
 * @param maxX the last column
 * @param maxY the last row
 */
public record Rectangle(int minX, int minY, int maxX, int maxY) {}
