package io.github.ocs4j.cli.dump;

import java.io.Closeable;
import java.io.IOException;

/** A dump that is written as the run goes. Closing it before {@link #finish} leaves any earlier file as it was. */
interface Recording extends Closeable {
    /** Completes the file, or throws what went wrong on the way. Returns false if there was nothing to write. */
    boolean finish() throws IOException;
}
