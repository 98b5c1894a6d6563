package dev.azar.data.pack;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PacksTest {
  sealed interface Effect {
    record Heal(int amount) implements Effect {}

    record Nothing() implements Effect {}
  }

  record Card(
      String id, String name, @Default("nothing") Effect effect, ImmutableList<Integer> odds) {
    Card {
      new Faults().check(odds.size() != 1, "odds", "needs none or several.").throwIfAny();
    }
  }

  record Toy(
      @Default("3") int lives, ImmutableList<Card> cards, ImmutableMap<String, Integer> prices) {}

  private static final PackType<Toy> TYPE = PackType.of("toy", Toy.class);
  private static final String MANIFEST = "format: 1\ngame: toy\nname: mine\n";

  @TempDir Path folder;

  @Test
  void theSameContentInAnyFormatHasTheSameHash() throws IOException {
    Pack<Toy> yaml =
        load(
            "pack.yaml",
            MANIFEST
                + "prices: {b: 2, a: 1}\ncards:\n- {id: 007, name: No, effect: {kind: heal, amount: 1000}, odds: [1, 2]}");
    Pack<Toy> tables =
        load(
            "pack.yaml",
            MANIFEST.replace("mine", "other"),
            "Cards.CSV",
            "Name;ID;effect.kind;effect.amount;odds\nNo;007;Heal;1 000;1|2",
            "prices.json",
            "{\"a\": 1, /* dear */ \"b\": 2,}");

    assertThat(yaml.content())
        .isEqualTo(
            new Toy(
                3,
                ImmutableList.of(
                    new Card("007", "No", new Effect.Heal(1000), ImmutableList.of(1, 2))),
                ImmutableMap.of("a", 1, "b", 2)));
    assertThat(tables.content()).isEqualTo(yaml.content());
    assertThat(tables.ref().hash()).isEqualTo(yaml.ref().hash());
    assertThat(Packs.load(TYPE, PackChoice.of(folder.toString()).set("prices.a=5")).ref().hash())
        .isNotEqualTo(yaml.ref().hash());
  }

  @Test
  void anAuthoredEntryReplacesAGeneratedOneAndTheRestStay() throws IOException {
    Toy toy =
        load(
                "pack.yaml",
                MANIFEST,
                "generated/cards.csv",
                "id,name\na,Made\nb,Kept",
                "authored/cards/a.yaml",
                "id: a\nname: Written",
                "authored/cards/more.yaml",
                "- {id: c, name: New}")
            .content();

    assertThat(toy.cards()).map(Card::name).containsExactly("Written", "Kept", "New");
  }

  @Test
  void anOverrideFindsAnEntryByIdByNameOrByPlace() throws IOException {
    load("pack.yaml", MANIFEST, "cards.csv", "id,name\na,Ñu Azul\nb,Second");
    PackChoice choice =
        PackChoice.of(folder.toString())
            .set("cards.nu azul.odds=[4, 5]")
            .set("cards.b.name=Two")
            .set("cards[1].effect={kind: heal, amount: 9}")
            .set("lives=1");

    assertThat(Packs.load(TYPE, choice).content())
        .isEqualTo(
            new Toy(
                1,
                ImmutableList.of(
                    new Card("a", "Ñu Azul", new Effect.Nothing(), ImmutableList.of(4, 5)),
                    new Card("b", "Two", new Effect.Heal(9), ImmutableList.of())),
                ImmutableMap.of()));
    assertThatThrownBy(
            () ->
                Packs.load(
                    TYPE,
                    choice
                        .set("cards.secnd.name=x")
                        .set("cards[2].name=x")
                        .set("lives.x=1")
                        .set("lives")))
        .hasMessageContainingAll(
            "no entry \"secnd\"", "[0] to [1]", "inside a single value", "expected PATH=VALUE");
  }

  @Test
  void everyFaultIsListedAtOnceWithItsFileAndLine() {
    assertThatThrownBy(
            () ->
                load(
                    "pack.yaml",
                    MANIFEST + "livs: 2",
                    "cards.csv",
                    "id,name,effect.kind,odds\n1,A,hael,\n2,,,\n3,C,,5\n01,D,,"))
        .message()
        .satisfies(
            message ->
                assertThat(message.replace(folder + "/", "").lines())
                    .containsExactly(
                        "cards.csv:2: effect: \"hael\" is not one of heal, nothing. Did you mean \"heal\"?",
                        "cards.csv:3: cards: \"name\" is missing. Add it.",
                        "cards.csv:4: odds: needs none or several.",
                        "cards.csv:5: the id \"01\" is also used at cards.csv:2. Change one.",
                        "pack.yaml:4: \"livs\" is unknown. Did you mean \"lives\"?"));
  }

  @Test
  void anchorsAndMergesRepeatWhatTheyName() throws IOException {
    Toy toy =
        load(
                "pack.yaml",
                MANIFEST
                    + "cards:\n- &first {id: a, name: A, odds: &odds [1, 2]}\n- {<<: *first, id: b}\n- {id: c, name: C, odds: *odds}")
            .content();

    assertThat(toy.cards())
        .map(card -> card.id() + card.name() + card.odds())
        .containsExactly("aA[1, 2]", "bA[1, 2]", "cC[1, 2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lives: 1/lives: 2 | pack.yaml:5: \"lives\" is also given at",
        "lives: 1/Lives: 2 | is also given at",
        "cards:/\t- id: a | pack.yaml:5: YAML is indented with spaces",
        "cards: [{id: a, name: Hello, world}] | text with a comma needs quotes",
        "cards:/- name: Note: this | a colon is out of place",
        "lives: !!java.io.File 3 | the tag !!java.io.File is not allowed",
        "lives: !include other.yaml | the tag !include is not allowed",
        "lives: *nothing | has no &nothing",
        "cards: [{id: a, name: A, odds: [1, ~, 3]}] | an entry of this list is empty",
        "lives: 1/---/lives: 2 | a second document",
        "extends: elsewhere | only an embedded one",
        "lives: [1] | expected a single value"
      })
  void yamlThatWouldBeMisreadIsRefused(String lines, String message) {
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST + lines.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aPackOfAnotherGameOrANewerFormatIsRefused() {
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST.replace("toy", "duel")))
        .hasMessageContaining("pack.yaml:2: this pack is for \"duel\"");
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST.replace("1", "2")))
        .hasMessageContaining("needs a newer Azar");
  }

  @Test
  void editorLitterIsPassedOver() throws IOException {
    List<String> files = Lists.newArrayList("pack.yaml", MANIFEST, "cards.csv", "id,name\na,A");
    List.of(
            "~$cards.csv",
            ".~lock.cards.csv#",
            "._cards.csv",
            "pack.yaml~",
            "cards.bak.csv",
            "#cards.csv#",
            ".vscode/settings.json",
            "__MACOSX/cards.csv",
            "README.md",
            "notes.txt",
            "cards.xlsx")
        .forEach(name -> files.addAll(List.of(name, "\"{")));

    assertThat(load(files.toArray(String[]::new)).content().cards())
        .map(Card::name)
        .containsExactly("A");
  }

  @ParameterizedTest
  @CsvSource({"cards.txt", "Cards.csv.txt", "authored/cards.xlsx", "cards.xlsm"})
  void aKeyThatIsOnlyInAFileOfAnUnreadKindIsRefused(String file) {
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST, file, "id,name\na,A"))
        .hasMessageContaining(file + ": this kind of file is not read.");
  }

  @ParameterizedTest
  @CsvSource({"authored/cards.csv.txt", "authored/pack.yaml.txt", "cards/b.yaml.txt"})
  void aFileThatAnEditorNamedAsTextIsRefusedThoughOthersGiveItsKey(String file) {
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST, "cards.csv", "id,name\na,A", file, ""))
        .hasMessageContaining(file + ": this kind of file is not read.");
  }

  @Test
  void aTextCopyBesideItsOriginalIsPassedOver() throws IOException {
    assertThat(
            load("pack.yaml", MANIFEST, "cards.csv", "id,name\na,A", "cards.csv.txt", "")
                .content()
                .cards())
        .map(Card::name)
        .containsExactly("A");
  }

  @Test
  void aKeyThatIsGivenTwiceOverALowerLayerIsStillAFault() throws IOException {
    String lower = "id: a\nname: Made";

    assertThat(
            load("pack.yaml", MANIFEST, "generated/cards.yaml", lower, "cards.yaml", "NAME: One")
                .content()
                .cards())
        .map(Card::name)
        .containsExactly("One");
    assertThatThrownBy(() -> load("cards.yaml", "NAME: One\nName: Two"))
        .hasMessageContainingAll("cards.yaml:2: \"Name\" is also given at", "cards.yaml:1.");
  }

  @Test
  void aFolderAddsItsEntriesToTheFileOfItsName() throws IOException {
    Toy toy =
        load(
                "pack.yaml", MANIFEST,
                "cards.csv", "id,name\na,A",
                "cards/1.yaml", "{id: b, name: B}",
                "cards/2.csv", "id,name\nc,C\nd,D")
            .content();

    assertThat(toy.cards()).map(Card::name).containsExactly("A", "B", "C", "D");
  }

  @Test
  void aLinkOutOfTheFolderIsRefused(@TempDir Path elsewhere) throws IOException {
    Files.createSymbolicLink(
        folder.resolve("cards.csv"),
        Files.writeString(elsewhere.resolve("cards.csv"), "id,name\na,A"));

    assertThatThrownBy(() -> load("pack.yaml", MANIFEST))
        .hasMessageContaining("cards.csv: a pack holds only ordinary files");
  }

  static Stream<org.junit.jupiter.params.provider.Arguments> pastALimit() {
    String laughs =
        IntStream.range(1, 30)
            .mapToObj(i -> "k" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]")
            .collect(joining("\n", "k0: &a0 [1]\n", ""));
    return Stream.of(
            List.of("cards.csv", " ".repeat((16 << 20) + 1), "16 MB"),
            List.of("cards.yaml", "# note\n".repeat(500_000), "3 MB for YAML"),
            List.of("cards.yaml", "[".repeat(100), "64 levels"),
            List.of("cards.json", "[".repeat(100), "64 levels"),
            List.of("cards.yaml", laughs, "600000 values"),
            List.of("cards.yaml", "- &a 1\n" + "- *a\n".repeat(10_001), "10000 aliases"),
            List.of("cards.csv", "id,name\n" + "1,a\n".repeat(200_001), "600000 values"),
            List.of("cards.csv", "id,name\n1," + "a".repeat(10_001), "10000 characters"))
        .map(row -> org.junit.jupiter.params.provider.Arguments.of(row.toArray()));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("pastALimit")
  void pastALimitComesARefusalThatNamesIt(String file, String text, String limit) {
    assertThatThrownBy(() -> load("pack.yaml", MANIFEST, file, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file, "the limit of " + limit);
  }

  private Pack<Toy> load(String... namesAndTexts) throws IOException {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      Files.createDirectories(folder.resolve(namesAndTexts[i]).getParent());
      Files.writeString(folder.resolve(namesAndTexts[i]), namesAndTexts[i + 1]);
    }
    return Packs.load(TYPE, PackChoice.of(folder.toString()));
  }
}
