package dev.azar.sim;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each subject, and the subjects that it may import, with theirs in turn. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("chess", List.of()),
          Map.entry("purgatory", List.of("chess")),
          Map.entry("duel", List.of()),
          Map.entry("script", List.of()),
          Map.entry("story", List.of("duel", "script")),
          Map.entry("fishing", List.of()),
          Map.entry("quest", List.of("fishing", "script")),
          Map.entry("dialogue", List.of("quest")),
          Map.entry("cue", List.of()),
          Map.entry("voyage", List.of("dialogue", "cue", "season", "profile")),
          Map.entry("coliseum", List.of()),
          Map.entry("limbo", List.of("coliseum")),
          Map.entry("live", List.of()),
          Map.entry("lobby", List.of("live")),
          Map.entry("loot", List.of()),
          Map.entry("season", List.of()),
          Map.entry("profile", List.of()));

  private static final Pattern SUBJECT =
      Pattern.compile("dev\\.azar\\.(?:data\\.|sim\\.)?(\\w+).*");

  private static final Pattern IMPURE_CALL =
      Pattern.compile(
          String.join(
              "|",
              "java\\.lang\\.System\\.(?!arraycopy).*",
              "java\\.lang\\.(Strict)?Math\\.random.*",
              "java\\.time\\..*\\.(now|systemDefault)\\(.*",
              "java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)\\(.*",
              "java\\.util\\.UUID\\.randomUUID.*",
              "java\\.util\\.Collections\\.shuffle.*",
              ".*\\.parallel(Stream)?\\(\\)",
              "java\\.util\\.stream\\.Collectors\\.to(Unmodifiable|Concurrent)?(Set|Map)\\((?!.*Supplier).*",
              "java\\.util\\.stream\\.Collectors\\.groupingBy\\((?!.*Supplier).*",
              "java\\.util\\.Locale\\.getDefault.*",
              "java\\.nio\\.charset\\.Charset\\.defaultCharset.*",
              "java\\.lang\\.String\\.(toLowerCase|toUpperCase|getBytes)\\(\\)",
              "java\\.lang\\.String\\.(format\\(java\\.lang\\.String|formatted).*",
              "java\\.lang\\.String\\.<init>\\(\\[B\\)",
              "com\\.google\\.common\\.collect\\.(Maps|Sets)\\.newHash.*",
              "com\\.google\\.common\\.collect\\.Hash(Multi|Bi|Based).*"));

  static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/dev/azar/bench/"))
          .importPackages("dev.azar");

  private static final JavaClasses CORE =
      ALL.that(
          DescribedPredicate.describe(
              "are the core", type -> !type.getName().matches("dev\\.azar\\.(data|sim)\\..*")));

  @Test
  void subjectsImportOnlyAlongTheArrowsAndSharedCodeKnowsNoGame() {
    List<String> strays =
        ALL.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> !mayImport(subject(use.getOriginClass()), subject(use.getTargetClass())))
            .map(use -> use.getDescription())
            .toList();

    assertThat(CORE).isNotEmpty();
    assertThat(strays).isEmpty();
  }

  @Test
  void everyCorePackageIsTheKernelOrAListedSubject() {
    assertThat(
            CORE.stream()
                .filter(type -> subject(type).isEmpty())
                .map(JavaClass::getPackageName)
                .distinct())
        .containsExactlyInAnyOrder("dev.azar.kernel", "dev.azar.kernel.internal");
  }

  @Test
  void theCoreHasNoClockNoChanceOfItsOwnNoFilesAndNoThreads() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(io\\.(?!Serializable)|net\\.|nio\\.(file|channels)\\.|security\\.|util\\.(concurrent|random)\\.).*"
                + "|java\\.lang\\.(Thread.*|Runtime|Process.*)|java\\.time\\.(Clock|InstantSource)"
                + "|java\\.util\\.(Random|SplittableRandom|Date|Calendar|TimeZone|Timer)"
                + "|java\\.util\\.(HashMap|HashSet|Hashtable|IdentityHashMap|WeakHashMap)"
                + "|org\\.pcollections\\.HashTree.*|dev\\.azar\\.(data|sim)\\..*|com\\.fasterxml\\..*")
        .check(CORE);
  }

  @Test
  void theCoreMakesNoCallThatDependsOnTheMachineOrOnHashOrder() {
    noClasses()
        .should()
        .accessTargetWhere(
            DescribedPredicate.<JavaAccess<?>>describe(
                "the target is impure",
                access -> IMPURE_CALL.matcher(access.getTarget().getFullName()).matches()))
        .check(CORE);
    noMethods().should().haveModifier(JavaModifier.NATIVE).check(CORE);
  }

  @Test
  void theCoreHasNoMutableStatics() {
    fields().that().areStatic().should().beFinal().check(CORE);
  }

  private static String subject(JavaClass type) {
    Matcher name = SUBJECT.matcher(type.getBaseComponentType().getPackageName());
    return name.matches() && ARROWS.containsKey(name.group(1)) ? name.group(1) : "";
  }

  private static boolean mayImport(String from, String to) {
    return to.isEmpty()
        || to.equals(from)
        || ARROWS.getOrDefault(from, List.of()).stream().anyMatch(next -> mayImport(next, to));
  }
}
