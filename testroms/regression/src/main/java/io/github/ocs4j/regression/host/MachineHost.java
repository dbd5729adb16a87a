package io.github.ocs4j.regression.host;

import io.github.ocs4j.regression.files.FileKind;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A whole A500. */
final class MachineHost {
    private MachineHost() {}

    static Host ofSnapshot(byte[] snapshot) {
        throw new IllegalArgumentException("needs the reference machine");
    }

    static Host of(FileKind kind, byte[] data, @Nullable Path file, Setup setup) {
        throw new IllegalArgumentException("needs the reference machine");
    }
}
