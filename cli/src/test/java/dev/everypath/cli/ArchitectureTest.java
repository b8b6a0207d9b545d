package dev.everypath.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.everypath.cli.internal.Main;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules between modules. They are tested here because this module sees all the others. */
class ArchitectureTest {
    private static final List<String> MODULES =
            List.of("engine", "frontends", "dsl", "processor", "junit", "mcp", "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.everypath");

    @Test
    void aModuleUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < MODULES.size(); i++) {
            for (String later : MODULES.subList(i + 1, MODULES.size())) {
                noClasses()
                        .that()
                        .resideInAPackage(packagesOf(MODULES.get(i)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(packagesOf(later))
                        .check(CLASSES);
            }
        }
    }

    @Test
    void theEngineKnowsNoFileFormat() {
        noClasses()
                .that()
                .resideInAPackage(packagesOf("engine"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.antlr..", "com.fasterxml..", "javax.xml..", "org.xml..", "org.w3c..")
                .check(CLASSES);
    }

    @Test
    void noStaticStateCanChange() {
        // ANTLR leaves two tables of each lexer without 'final'.
        fields().that()
                .areStatic()
                .and()
                .haveNameNotMatching("channelNames|modeNames")
                .should()
                .beFinal()
                .check(CLASSES);
        noFields()
                .that()
                .areStatic()
                .should()
                .haveRawType(JavaClass.Predicates.resideInAPackage("java.util.concurrent..")
                        .or(JavaClass.Predicates.assignableTo(ThreadLocal.class)))
                .check(CLASSES);
    }

    @Test
    void onlyMainEndsTheProcess() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Main.class)
                .should()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(CLASSES);
    }

    private static String packagesOf(String module) {
        return "dev.everypath." + module + "..";
    }
}
