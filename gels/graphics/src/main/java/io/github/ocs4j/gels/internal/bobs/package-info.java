/** Saving, drawing and erasing Bobs. */
package io.github.ocs4j.gels.internal.bobs;
