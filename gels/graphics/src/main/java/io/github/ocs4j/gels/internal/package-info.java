/** The library's workings, a package for each job. They use the public structures, but no other public class. */
package io.github.ocs4j.gels.internal;
