package io.github.ocs4j.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "io.github.ocs4j.";
    private static final String GEL_CALLS =
            ".*\\.gels\\.(GraphicsLibrary|GelSystem|GelImage|\\w*Screen|Hud|\\w+Builder)(\\$.*)?";
    // ArchUnit's own filter knows target/test-classes, but not the folder that -Dquick builds into.
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            .importPackages("io.github.ocs4j");

    /** A name with two dots takes in its subpackages; the others are a module's exported packages. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            core       |                                           | org.slf4j..
            chipset    | core                                      | org.slf4j..
            gels       | core                                      | org.slf4j..
            files      |                                           | com.fasterxml..
            assets     | core files gels..                         | org.slf4j.. javax.. org.w3c.. com.fasterxml..
            machine    | core files chipset chipset.inspect gels..       | org.slf4j..
            viewer     | core chipset chipset.inspect              | org.slf4j.. javax..
            regression | core files chipset chipset.inspect machine machine.m68k machine.debug machine.floppy | org.slf4j.. javax..
            junit      | core files chipset machine regression..   | org.junit.. org.opentest4j..
            """)
    void aModuleUsesOnlyWhatItsArrowsAllow(String module, String modules, String libraries) {
        Stream<String> own = Arrays.stream(((modules == null ? "" : modules + " ") + module + "..").split(" "))
                .map(ROOT::concat);
        Stream<String> outside = Arrays.stream((libraries + " java.. org.jspecify..").split(" "));

        classes()
                .that()
                .resideInAPackage(ROOT + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(own, outside).toArray(String[]::new))
                .check(MAIN);
    }

    @Test
    void theChipsTheMachineAndTheGelsNeedNoDesktop() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "core..", ROOT + "chipset..", ROOT + "gels..", ROOT + "machine..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.awt..")
                .check(MAIN);
    }

    @Test
    void theCpuKnowsNothingOfTheAmiga() {
        classes()
                .that()
                .resideInAPackage(ROOT + "machine.m68k..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ROOT + "machine.m68k..", ROOT + "core", "java..", "org.jspecify..")
                .check(MAIN);
    }

    /**
     * Released types cannot move, and these few are used by packages that their own uses: a run hands out explanations,
     * which take pictures. Each counts as part of a lower package, so it may use nothing of its own.
     */
    @Test
    void noPackagesFormACycle() {
        Set<String> values = Set.of(
                "regression.Picture",
                "regression.Difference",
                "regression.BadInputException",
                "machine.MachineException");
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = type.getPackageName();
                if (!name.startsWith(ROOT)) {
                    return SliceIdentifier.ignore();
                } else if (name.matches(ROOT + "gels(.internal.(chip|structure))?")
                        && !type.getName().matches(GEL_CALLS)) {
                    // The C structures are one layer with the system's half of them.
                    return SliceIdentifier.of(ROOT + "gels (structures)");
                }
                boolean isValue =
                        values.contains(type.getName().substring(ROOT.length()).replaceFirst("\\$.*", ""));
                return SliceIdentifier.of(isValue ? name + " (values)" : name);
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
        slices().assignedFrom(packages).should().beFreeOfCycles().check(MAIN);
    }
}
