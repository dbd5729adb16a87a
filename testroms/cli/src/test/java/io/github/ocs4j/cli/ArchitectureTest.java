package io.github.ocs4j.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import java.util.Arrays;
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
     * Released signatures force two cycles. {@code Run.explain} and {@code Run.profile} return types of {@code explain}
     * and {@code profile}, where {@code Recorder.picture}, {@code Recorder.explain} and {@code FrameProfile.draw} use
     * {@code Picture} and {@code Difference}. Only those uses are let pass.
     */
    @Test
    void noPackagesFormACycle() {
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
                return SliceIdentifier.of(name);
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
        slices().assignedFrom(packages)
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        resideInAnyPackage(ROOT + "regression.explain", ROOT + "regression.profile"),
                        belongToAnyOf(Picture.class, Difference.class))
                .check(MAIN);
    }

    /** So the two forced cycles are of packages only: no class in them leads back to a run. */
    @Test
    void picturesAndDifferencesKnowNothingOfRuns() {
        DescribedPredicate<JavaClass> values = belongToAnyOf(Picture.class, Difference.class, BadInputException.class);
        classes()
                .that(values)
                .should()
                .onlyDependOnClassesThat(values.or(resideOutsideOfPackage(ROOT + "regression.."))
                        .or(resideInAnyPackage(ROOT + "regression.files")))
                .check(MAIN);
    }
}
