package dev.azar.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.RulesPlugin;
import dev.azar.data.text.Language;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spanish, with a record of all that it was asked for and of all that a player was shown. */
final class SpanishReader implements Words {
  /** These catch a sentence that never went through the catalogue, and so could not fall back. */
  private static final Pattern ENGLISH =
      Pattern.compile(
          "(?i)(?<![\\p{L}-])(the|you|your|and|with|is|of|seat|pick|use|take|cast|moves|wait|help)"
              + "(?![\\p{L}-])|\\{");

  private final Set<String> fellBack = new TreeSet<>();
  private final Set<String> groups = new TreeSet<>();
  private final Set<String> shown = new LinkedHashSet<>();
  private final Language spanish = Language.of("es").onFallback(fellBack::add);

  static Stream<String> embedded(List<? extends RulesPlugin<?, ?, ?>> all) {
    return all.stream()
        .filter(plugin -> plugin.getClass().getName().startsWith("dev.azar.data."))
        .map(RulesPlugin::name);
  }

  void reads(String text) {
    shown.add(text);
  }

  void reads(Iterable<String> texts) {
    texts.forEach(shown::add);
  }

  String allThatWasRead() {
    return String.join("\n", shown);
  }

  /** Also holds {@code pack texts} of these plugins to export every group that was used. */
  void assertNoEnglish(RulesPlugin<?, ?, ?>... plugins) {
    List<String> exported = new ArrayList<>(List.of("match", "play"));
    Stream.of(plugins).forEach(plugin -> exported.addAll(plugin.sentenceGroups()));

    assertThat(fellBack).isEmpty();
    assertThat(groups).isSubsetOf(exported);
    assertThat(shown).hasSizeGreaterThan(3);
    assertThat(shown.stream().filter(SpanishReader::hasEnglish).limit(5)).isEmpty();
  }

  /** What stands in quotes may be a player's own words. */
  private static boolean hasEnglish(String text) {
    return ENGLISH.matcher(text.replaceAll("«[^»]*»", "")).find();
  }

  @Override
  public String say(String key, Object... namesAndValues) {
    return spanish.say(used(key), namesAndValues);
  }

  @Override
  public boolean has(String key) {
    // A word to type that has no row is shown as its id, with no fallback to report.
    if (key.contains(".word.") && !spanish.has(key)) {
      fellBack.add(key);
    }
    return spanish.has(key);
  }

  @Override
  public String text(String written) {
    return spanish.text(written);
  }

  @Override
  public String textIfKnown(String written) {
    return spanish.textIfKnown(written);
  }

  @Override
  public String retell(String key, String english) {
    return spanish.retell(used(key), english);
  }

  @Override
  public String list(List<String> items) {
    return spanish.list(items);
  }

  private String used(String key) {
    groups.add(key.substring(0, key.indexOf('.')));
    return key;
  }
}
