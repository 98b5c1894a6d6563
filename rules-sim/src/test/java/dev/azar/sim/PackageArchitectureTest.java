package dev.azar.sim;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.azar.sim.internal.run.Engine;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Packages stay small, and their API shows nothing that a release may change. */
public class PackageArchitectureTest {
  private static final int MOST_FILES = 32;

  /** Released classes pin the kernel above the limit, so it is held to its private files. */
  private static final int MOST_PRIVATE_FILES_IN_THE_KERNEL = 15;

  /** A planted fault. */
  public interface Leaky {
    List<? extends Engine> engines();
  }

  @Test
  void noPublicSignatureNamesAnInternalType() {
    assertThat(leaks(ArchitectureTest.ALL)).isEmpty();
    assertThat(leaks(new ClassFileImporter().importClasses(Leaky.class))).hasSize(1);
  }

  @Test
  void onlyASubjectOfTheCoreHasMuchMoreThanThirtyFiles() {
    Map<String, Long> files =
        ArchitectureTest.ALL.stream()
            .filter(PackageArchitectureTest::countsAsAFile)
            .collect(groupingBy(JavaClass::getPackageName, counting()));

    assertThat(files.get("dev.azar.kernel")).isLessThanOrEqualTo(MOST_PRIVATE_FILES_IN_THE_KERNEL);
    assertThat(files)
        .containsKeys("dev.azar.data", "dev.azar.sim")
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_FILES));
  }

  private static boolean countsAsAFile(JavaClass type) {
    return type.isTopLevelClass()
        && !type.getSimpleName().matches("Immutable.*|package-info")
        && type.getName().matches("dev\\.azar\\.(kernel|data|sim)\\..*")
        && !(type.getPackageName().equals("dev.azar.kernel") && isVisible(type));
  }

  private static List<String> leaks(JavaClasses classes) {
    return classes.stream()
        .filter(PackageArchitectureTest::isApi)
        .flatMap(
            type ->
                signatureTypes(type)
                    .filter(PackageArchitectureTest::isInternal)
                    .map(shown -> type.getName() + " shows " + shown.getName()))
        .toList();
  }

  private static Stream<JavaClass> signatureTypes(JavaClass type) {
    Stream<JavaClass> declared =
        Stream.of(
                type.getSuperclass().stream().toList(),
                type.getInterfaces(),
                type.getTypeParameters())
            .<JavaType>flatMap(each -> each.stream())
            .flatMap(each -> each.getAllInvolvedRawTypes().stream());
    return Stream.concat(
        declared,
        type.getMembers().stream()
            .filter(PackageArchitectureTest::isVisible)
            .map(JavaMember::getAllInvolvedRawTypes)
            .flatMap(types -> types.stream()));
  }

  private static boolean isApi(JavaClass type) {
    return isVisible(type)
        && !isInternal(type)
        && type.getEnclosingClass().map(PackageArchitectureTest::isApi).orElse(true);
  }

  private static boolean isInternal(JavaClass type) {
    return type.getName().matches("dev\\.azar\\.(.*\\.)?internal\\..*");
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(PUBLIC) || element.getModifiers().contains(PROTECTED);
  }
}
