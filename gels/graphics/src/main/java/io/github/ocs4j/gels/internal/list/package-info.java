/** The GEL list: adding, removing and DrawGList. */
package io.github.ocs4j.gels.internal.list;
