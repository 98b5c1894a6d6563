package dev.azar.data.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import dev.azar.data.Vocabulary;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.internal.Warnings;
import dev.azar.data.story.StoryPackType;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VocabularyTest {
  record Door(String password, Optional<String> pin, int price) {}

  record Vault(ImmutableList<Door> doors) {}

  /** An outsider's type, as it was written against release 0.1.0. */
  public static final class VaultType implements PackType<Vault> {
    @Override
    public String name() {
      return "vault";
    }

    @Override
    public Class<Vault> content() {
      return Vault.class;
    }
  }

  private static final String SPACED = "password;pin;price\n12 345;6 789;1";
  private static final String UNDER_STARCHIPS = "password;price\n;starchips\nopen;1";

  @Test
  void aTypeThatDeclaresNothingIsReadAsItAlwaysWas() {
    Pack<Vault> pack = load(new VaultType(), SPACED);

    assertThat(pack.content().doors()).containsExactly(new Door("12345", Optional.of("6 789"), 1));
    // Release 0.1.0 gave this hash.
    assertThat(pack.ref().hash()).isEqualTo("4cbe606815bae88b");
    assertThat(load(new VaultType(), UNDER_STARCHIPS).content().doors()).hasSize(1);
  }

  @Test
  void checkingSuchAPackWarnsOfTheTextThatWasChanged(@TempDir Path plugins) throws IOException {
    Path services = Files.createDirectories(plugins.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.azar.data.Plugin"), VaultType.class.getName());
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {plugins.toUri().toURL()}, before)) {
      Thread.currentThread().setContextClassLoader(loader);

      assertThat(Packs.check(vault(SPACED)))
          .hasSize(2)
          .endsWith(
              "v/doors.csv:2: warning: password: \"12 345\" was read as the number 12345."
                  + " To keep it as text, give the pack's type Vocabulary.NONE.");
      assertThat(Packs.check(vault("password;price\n12345;1"))).hasSize(1);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Test
  void everyLoadWarnsOfItUnlessTheTypeKeepsItsText() {
    List<String> warnings = new ArrayList<>();
    PackType<Vault> plain = PackType.of("vault", Vault.class, Vocabulary.NONE);
    for (PackType<Vault> type : List.of(new VaultType(), plain, new VaultType())) {
      Warnings.sentTo(warnings::add, () -> load(type, SPACED));
    }

    assertThat(warnings)
        .hasSize(2)
        .allMatch(warning -> warning.startsWith("v/doors.csv:2: password: \"12 345\" was read as"));
  }

  @Test
  void aTypeWithNoSpecialWordsKeepsItsTextAndKnowsNoStarchips() {
    PackType<Vault> type = PackType.of("vault", Vault.class, Vocabulary.NONE);

    assertThat(load(type, SPACED).content().doors())
        .containsExactly(new Door("12 345", Optional.of("6 789"), 1));
    assertThatThrownBy(() -> load(type, UNDER_STARCHIPS))
        .hasMessageContaining("\"starchips\" is not a whole number");
  }

  @Test
  void aTypeNamesItsOwnDigitKeysAndUnits() {
    Vocabulary words = new Vocabulary(ImmutableSet.of("pin"), ImmutableSet.of("Gold Bars"));
    PackType<Vault> type = PackType.of("vault", Vault.class, words);

    assertThat(load(type, "password;pin;price\n;;gold bars\n12 345;6 789;1").content().doors())
        .containsExactly(new Door("12 345", Optional.of("6789"), 1));
  }

  @Test
  void theDuelDeclaresItsPasswordsSoTheyDrawNoWarning() {
    PackFiles files = PackFiles.embedded(new DuelPackType(), "default");
    String table = files.file("cards.csv").readText();
    String password = Packs.standard(new DuelPackType()).cards().get(0).password().orElseThrow();
    PackFiles saved =
        new PackFiles(
            "saved",
            ImmutableSortedMap.copyOf(
                Maps.transformEntries(
                    files.files(),
                    (path, bytes) ->
                        path.equals("cards.csv")
                            ? bytes(table.replace(password, password + ".0"))
                            : bytes)));

    assertThat(table).contains(password);
    assertThat(Packs.check(saved)).isEqualTo(Packs.check(files));
    assertThat(new StoryPackType().vocabulary()).isEqualTo(new DuelPackType().vocabulary());
  }

  private static Pack<Vault> load(PackType<Vault> type, String doors) {
    return Packs.load(type, vault(doors), List.of());
  }

  private static PackFiles vault(String doors) {
    return new PackFiles(
        "v",
        ImmutableSortedMap.of(
            "pack.yaml", bytes("format: 1\ngame: vault\nname: mine"), "doors.csv", bytes(doors)));
  }

  private static ByteSource bytes(String text) {
    return ByteSource.wrap(text.getBytes(UTF_8));
  }
}
