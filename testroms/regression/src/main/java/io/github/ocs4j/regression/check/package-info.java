/**
 * Finds the mistakes that Amiga programs make with the custom chips. Start at {@link
 * io.github.ocs4j.regression.check.Checker}.
 */
package io.github.ocs4j.regression.check;
