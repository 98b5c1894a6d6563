package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Released classes tie {@code data} and {@code data.pack} together. Nothing else may. */
class LoaderArchitectureTest {
  private static final String DATA = "dev.azar.data";
  private static final String PACK = "dev.azar.data.pack";
  private static final String READER = "dev.azar.data.reader.internal";

  /** The classes of {@code data} that lie beneath the loader. */
  private static final List<String> BASE =
      List.of(
          "BadInputException",
          "Families",
          "InputFile",
          "Limits",
          "Plugin",
          "SafeFiles",
          "TextForm",
          "Vocabulary");

  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(DATA);

  @Test
  void onlyClassesWhoseReleasedSignaturesNameAPackUseThePackPackage() {
    assertThat(names(DATA, PACK, Dependency::getOriginClass))
        .containsExactlyInAnyOrder(
            "LoadedGame",
            "LoadedWorld",
            "Recording",
            "Registry",
            "ReplayFile",
            "RulesPlugin",
            "WorldReplayFile");
  }

  /** {@code Packs.check} and {@code Generation.of} are handed no plugins, so they look them up. */
  @Test
  void thePackPackageUsesOnlyTheBaseAndTheRegistry() {
    assertThat(names(PACK, DATA, Dependency::getTargetClass).filter(name -> !BASE.contains(name)))
        .containsExactly("Registry");
  }

  @Test
  void theReadersUseOnlyTheBase() {
    assertThat(names(READER, DATA, Dependency::getTargetClass)).isNotEmpty().isSubsetOf(BASE);
    assertThat(names(READER, PACK, Dependency::getTargetClass)).isEmpty();
  }

  @Test
  void theBaseUsesNothingAboveIt() {
    Stream<JavaClass> used =
        Stream.of(DATA, PACK, READER)
            .flatMap(target -> uses(DATA, target))
            .filter(use -> BASE.contains(outerName(use.getOriginClass())))
            .map(Dependency::getTargetClass);

    assertThat(used.map(LoaderArchitectureTest::outerName)).isNotEmpty().isSubsetOf(BASE);
  }

  private static Stream<String> names(String from, String to, Function<Dependency, JavaClass> end) {
    return uses(from, to).map(end).map(LoaderArchitectureTest::outerName).distinct();
  }

  private static Stream<Dependency> uses(String from, String to) {
    return ALL.stream()
        .filter(type -> type.getPackageName().equals(from))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getPackageName().equals(to));
  }

  private static String outerName(JavaClass type) {
    return type.getName().replaceAll(".*\\.|\\$.*", "");
  }
}
