package io.github.ocs4j.gels;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between the packages of this module. */
class PackagesTest {
    private static final String ROOT = "io.github.ocs4j.gels";
    private static final String STRUCTURES = ROOT
            + "\\.(VSprite|Bob|DBufPacket|GelPart|GelsInfo|MaskOrder|CollisionHandler|BorderHandler|AnimOb|AnimComp"
            + "|AnimKey|View|ViewPort|RasInfo|ColorMap|CprList|UCopList|BitMap|RastPort|Rectangle|SimpleSprite"
            + "|CStructure|AreaInfo|TextFont|IndexedImage|GelException)(\\$.*)?";
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chip       | chip
            structure  | chip
            display    | chip structure
            sprites    | chip structure display
            bobs       | chip structure
            list       | chip structure display sprites bobs
            collisions | chip structure
            animation  | chip structure list
            drawing    | chip structure display
            """)
    void aJobUsesOnlyTheJobsBelowIt(String job, String below) {
        Stream<String> jobs = Stream.of((job + " " + below).split(" ")).map((ROOT + ".internal.")::concat);
        Stream<String> others = Stream.of(ROOT, "io.github.ocs4j.core", "java..", "org.jspecify..");

        classes()
                .that()
                .resideInAPackage(ROOT + ".internal." + job)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(jobs, others).toArray(String[]::new))
                .check(MAIN);
    }

    @Test
    void neitherTheJobsNorTheStructuresKnowTheCallsOrTheBuilders() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + ".internal..")
                .or()
                .haveNameMatching(STRUCTURES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(?!" + STRUCTURES + "$)" + ROOT + "\\.(?!internal).*")
                .check(MAIN);
    }

    @Test
    void theStructuresKnowNoJob() {
        noClasses()
                .that()
                .haveNameMatching(STRUCTURES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(ROOT + "\\.internal\\.(?!chip|structure).*")
                .check(MAIN);
    }
}
