package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class ModulePathTest {
    private static String jarOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    @Test
    void javacNeedsOnlyTheChipsetAndTheCore() throws Exception {
        Path folder = Files.createDirectories(Path.of("target/two-jars"));
        Path module = Files.writeString(
                folder.resolve("module-info.java"), "module host { requires io.github.ocs4j.chipset; }");
        Path host = Files.writeString(folder.resolve("Host.java"), """
                package host;
                class Host {
                    void unplug(io.github.ocs4j.chipset.Chipset chips) {
                        chips.ports().connectDisk(null);
                    }
                }
                """);
        String jars = jarOf(Chipset.class) + File.pathSeparator + jarOf(Register.class);
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);

        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(out, out, "-Xlint:all", "-Werror", "-p", jars, "-d", folder + "/classes", module + "", host + "");

        assertEquals(0, status, messages.toString());
    }
}
