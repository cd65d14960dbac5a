package z3ed.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses BUNDLES =
      new ClassFileImporter()
          .importPackages("z3ed")
          .that(
              JavaClass.Predicates.resideOutsideOfPackages(
                  "z3ed.launcher", "z3ed.e2e..", "z3ed.testkit"));

  /// One process may serve many callers, each with their own.
  @Test
  void noBundleTouchesTheProcesssStreamsEnvironmentOrFolder() {
    Set<String> forbidden =
        Set.of(
            "java.lang.System.in",
            "java.lang.System.out",
            "java.lang.System.err",
            "java.lang.System.console",
            "java.lang.System.getenv",
            "java.lang.System.exit",
            "java.lang.Runtime.exit",
            "java.lang.Runtime.halt",
            "java.nio.file.Path.toAbsolutePath");
    noClasses()
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "the process's own",
                access ->
                    forbidden.contains(access.getTargetOwner().getName() + "." + access.getName())))
        .check(BUNDLES);
  }

  @Test
  void noBundleKeepsStateInAStaticField() {
    fields().that().areStatic().should().beFinal().check(BUNDLES);
  }

  @Test
  void bundlesFormNoCycle() {
    slices().matching("z3ed.(*)..").should().beFreeOfCycles().check(BUNDLES);
  }

  @Test
  void theHarnessPackagesFormNoCycle() {
    slices()
        .matching("z3ed.(**)")
        .should()
        .beFreeOfCycles()
        .check(BUNDLES.that(JavaClass.Predicates.resideInAPackage("z3ed.harness..")));
  }

  @Test
  void theCoreAndTheAgentKnowNothingOfTheGame() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "z3ed.api..",
            "z3ed.workspace..",
            "z3ed.cli..",
            "z3ed.proposals..",
            "z3ed.agent..",
            "z3ed.workbench..",
            "z3ed.mock..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "z3ed.rom..",
            "z3ed.graphics..",
            "z3ed.palette..",
            "z3ed.overworld..",
            "z3ed.sprite..",
            "z3ed.labels..")
        .check(BUNDLES);
  }

  @Test
  void onlyTheDispatcherThePluginHostAndActivatorsKnowTheFramework() {
    noClasses()
        .that()
        .resideOutsideOfPackages("z3ed.cli..", "z3ed.plugins..")
        .and()
        .doNotHaveSimpleName("Activator")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.osgi.framework..")
        .check(BUNDLES);
  }
}
