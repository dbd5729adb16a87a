/** Shows and plays pictures, animations, sounds and figures for {@code run} and {@code view}. */
package io.github.ocs4j.cli.show;
