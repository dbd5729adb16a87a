package io.github.ocs4j.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** The inputs of testroms/cases/workloads, which the build puts in the jar. */
final class Workloads {
    private Workloads() {}

    static byte[] read(String name) throws IOException {
        try (InputStream packed = Workloads.class.getResourceAsStream("/workloads/" + name + ".gz")) {
            if (packed == null) {
                throw new IOException("there is no workload " + name);
            }
            return new GZIPInputStream(packed).readAllBytes();
        }
    }
}
