package dev.azar.sim;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What TeaVM lacks stays out of the packages that {@code rules-data/web} compiles. */
class BrowserArchitectureTest {
  private static final JavaClasses COMPILED =
      ArchitectureTest.ALL.that(
          resideInAnyPackage(
              "dev.azar.kernel..", "dev.azar.duel..", "dev.azar.script..", "dev.azar.story.."));

  private static final Pattern MISSING =
      Pattern.compile(
          String.join(
              "|",
              "java\\.util\\.(HexFormat|StringJoiner)\\..*",
              "java\\.util\\.regex\\.Matcher\\.results.*",
              "java\\.util\\.regex\\.Matcher\\.replace(All|First)\\(java\\.util\\.function.*",
              "java\\.text\\..*",
              "java\\.lang\\.ClassValue\\..*",
              "java\\.lang\\.reflect\\..*",
              "java\\.lang\\.Class\\.get(RecordComponents|PermittedSubclasses).*",
              "com\\.google\\.common\\.(hash|reflect)\\..*"));

  /** Platform has a twin in the browser, and the module reaches none of the others. */
  private static final Pattern JVM_ONLY =
      Pattern.compile(
          "dev\\.azar\\.(kernel\\.(internal\\.Platform|GameTypes|Replay|Rng\\.fromSecret)"
              + "|story\\.Referee)\\b.*");

  @Test
  void theyCallNothingThatABrowserLacks() {
    noClasses()
        .should()
        .accessTargetWhere(
            DescribedPredicate.<JavaAccess<?>>describe(
                "TeaVM lacks the target",
                access ->
                    MISSING.matcher(access.getTarget().getFullName()).matches()
                        && !JVM_ONLY.matcher(access.getOrigin().getFullName()).matches()))
        .check(COMPILED);
  }

  /** Such a pattern compiles, and then throws when the module loads. */
  @Test
  void noPatternOfTheirsNamesAUnicodeClass() throws IOException {
    assertThat(COMPILED).isNotEmpty();
    for (JavaClass type : COMPILED) {
      String bytes = Resources.toString(type.getSource().get().getUri().toURL(), ISO_8859_1);
      assertThat(bytes.contains("\\p{") || bytes.contains("\\P{")).as(type.getName()).isFalse();
    }
  }
}
