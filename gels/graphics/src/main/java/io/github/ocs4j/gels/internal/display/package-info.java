/** Views and ViewPorts, from MakeVPort to the Copper. */
package io.github.ocs4j.gels.internal.display;
