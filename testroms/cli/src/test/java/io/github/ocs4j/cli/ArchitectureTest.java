package io.github.ocs4j.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "io.github.ocs4j.";
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.github.ocs4j");

    /** A name with two dots takes in its subpackages; the others are a module's exported packages. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            core       |                                           | org.slf4j..
            chipset    | core                                      | org.slf4j..
            gels       | core                                      | org.slf4j..
            assets     | core gels..                               | org.slf4j.. javax.. org.w3c.. com.fasterxml..
            machine    | core chipset chipset.inspect              | org.slf4j..
            viewer     | core chipset chipset.inspect              | org.slf4j.. javax..
            regression | core chipset chipset.inspect machine      | org.slf4j.. javax.. com.fasterxml..
            junit      | core chipset machine regression..         | org.junit.. org.opentest4j..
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
}
