/** What the kit knows of file kinds, dump geometry and spelling. It uses no other package of the kit. */
package io.github.ocs4j.regression.files;
