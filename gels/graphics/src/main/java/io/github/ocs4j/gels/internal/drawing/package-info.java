/** Drawing in a RastPort. */
package io.github.ocs4j.gels.internal.drawing;
