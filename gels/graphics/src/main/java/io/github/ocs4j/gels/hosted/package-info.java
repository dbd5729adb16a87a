/** What a front end for 68000 programs needs beyond the public calls. Only the reference machine may use it. */
package io.github.ocs4j.gels.hosted;
