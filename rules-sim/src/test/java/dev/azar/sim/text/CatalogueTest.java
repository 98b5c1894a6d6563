package dev.azar.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.text.Language;
import dev.azar.data.text.Translations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the sources to the catalogue, so that a new sentence cannot go without its Spanish. */
class CatalogueTest {
  private static final Path ROOT = Path.of(System.getProperty("azar.root", ".."));
  private static final String TEXT = "\"((?:[^\"\\\\]|\\\\.)*)\"";
  private static final Pattern REFUSAL =
      Pattern.compile(
          "(refused|Refused<>|Rejected|refusing|LobbyRefusal\\.of)\\(\\s*\"([a-z.-]+)\",\\s*(?:"
              + TEXT
              + "\\s*\\))?");
  private static final Pattern SAID =
      Pattern.compile(
          "(?:words(?:\\(\\))?\\.say\\(|\\.about\\([^,]+,)\\s*\"([a-z]+\\.[a-z.-]+)\"\\s*[,)]");

  @Test
  void everySentenceHasSpanishWithTheSamePlaceholders() throws IOException {
    List<Path> files = files(".*/azar/texts/[^/]+\\.csv");

    assertThat(files)
        .hasSizeGreaterThan(15)
        .allSatisfy(
            file ->
                assertThat(Translations.checkAlone(InputFile.of(file)))
                    .singleElement()
                    .asString()
                    .matches(".*: es has (\\d+) of \\1 texts\\."));
  }

  @Test
  void thatCheckFailsForASentenceWithNoSpanish() {
    InputFile file = InputFile.ofText("new.csv", "key,en,es\npack.new.line,A brand-new line.,\n");

    assertThat(Translations.checkAlone(file)).contains("  pack.new.line: A brand-new line.");
  }

  @Test
  void everyKeyThatTheSourcesSayIsInTheCatalogue() throws IOException {
    Language english = Language.of("en");

    assertThat(found(SAID))
        .hasSizeGreaterThan(150)
        .map(said -> said.group(1))
        .filteredOn(key -> !english.has(key))
        .isEmpty();
  }

  @Test
  void everyRefusalInTheSourcesHasItsSentence() throws IOException {
    List<String> lacking = new ArrayList<>();
    Language spanish = Language.of("es").onFallback(lacking::add);
    List<MatchResult> refusals = found(REFUSAL);

    for (MatchResult refusal : refusals) {
      String code = (refusal.group(1).startsWith("Lobby") ? "lobby." : "") + refusal.group(2);
      if (!spanish.has(code.replaceFirst("\\.", ".refusal."))) {
        lacking.add(code);
      } else if (refusal.group(3) != null) {
        spanish.refusal(code, refusal.group(3).replace("\\\"", "\""));
      }
    }

    assertThat(refusals).hasSizeGreaterThan(120);
    assertThat(lacking).isEmpty();
  }

  private static List<MatchResult> found(Pattern pattern) throws IOException {
    List<MatchResult> all = new ArrayList<>();
    for (Path source : files(".*\\.java")) {
      all.addAll(pattern.matcher(Files.readString(source)).results().toList());
    }
    return all;
  }

  private static List<Path> files(String pattern) throws IOException {
    List<Path> all = new ArrayList<>();
    for (String module : List.of("rules-core", "rules-data", "rules-sim")) {
      try (Stream<Path> paths = Files.walk(ROOT.resolve(module).resolve("src/main"))) {
        paths.filter(path -> path.toString().replace('\\', '/').matches(pattern)).forEach(all::add);
      }
    }
    return all;
  }
}
