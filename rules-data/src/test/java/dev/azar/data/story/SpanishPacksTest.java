package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Registry;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.text.Language;
import dev.azar.data.text.Translations;
import dev.azar.duel.Card;
import dev.azar.duel.Rival;
import dev.azar.story.StoryScene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Spanish of the embedded packs, which is in {@code azar/texts/packs}. */
class SpanishPacksTest {
  private static final Language SPANISH = Language.of("es");
  private static final Pattern RIVAL = Pattern.compile("\\{(\\d+)}");

  @Test
  void noTextOfAnyVersionOfAnEmbeddedPackLacksSpanish() {
    Set<String> seen = new HashSet<>();
    List<Translations> packs =
        Registry.packTypes().stream()
            .filter(type -> !type.texts().isEmpty())
            .flatMap(type -> EmbeddedPack.all(type).stream())
            .filter(pack -> seen.add(pack.origin()))
            .map(pack -> Translations.ofPack(pack.files()))
            .toList();

    assertThat(seen).contains("duel:default", "duel:default@2", "fishing:voyage", "limbo:default");
    assertThat(packs).allMatch(pack -> pack.table(List.of()).size() > 10);
    assertThat(packs).flatMap(pack -> pack.missingIn(SPANISH)).isEmpty();
  }

  /** A line reaches the catalogue with its names filled in, and could fit another's pattern. */
  @ParameterizedTest
  @ValueSource(strings = {"default@1", "default@2"})
  void eachLineOfTheStoryFindsItsOwnTranslationOnceItsNamesAreFilledIn(String version) {
    List<StoryScene> scenes =
        Packs.load(new StoryPackType(), PackChoice.of(version)).content().story().scenes();

    assertThat(scenes)
        .flatMap(StoryScene::lines)
        .allSatisfy(
            line ->
                assertThat(SPANISH.text(named(line, name -> name)))
                    .isEqualTo(named(SPANISH.text(line), SPANISH::text))
                    .isNotEqualTo(named(line, name -> name)));
  }

  @Test
  void aRivalSpeaksUnderTheirSpanishName() {
    assertThat(SPANISH.text("Basma the Potter: It wasn't a very good goat."))
        .isEqualTo("Basma la Alfarera: Tampoco era muy buena cabra.");
  }

  @Test
  void noTwoCardsOrRivalsShareASpanishName() {
    assertThat(Walker.CATALOG.cards()).map(Card::name).map(SPANISH::text).doesNotHaveDuplicates();
    assertThat(Walker.CATALOG.rivals()).map(Rival::name).map(SPANISH::text).doesNotHaveDuplicates();
  }

  private static String named(String line, UnaryOperator<String> language) {
    return RIVAL
        .matcher(line)
        .replaceAll(id -> language.apply(Walker.CATALOG.rival(id.group(1)).name()));
  }
}
