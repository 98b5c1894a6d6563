package dev.azar.data.duel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.Cards;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelPack;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeckFileTest {
  private static final Catalog CATALOG = withAwkwardNames(Packs.standard(new DuelPackType()));

  /**
   * The expected cards are 901 Battle Ox, 902 7 Colored Fish, 903 Jinzo #7, 904 Ánima, 905
   * 30,000-Year Turtle.
   */
  @ParameterizedTest(name = "[{0}]")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Battle Ox                | 901
          '  BATTLE   ox '         | 901
          anima                    | 904
          3x Battle Ox             | 901 901 901
          2 X battle-ox            | 901 901
          2× Battle Ox             | 901 901
          x2 Battle Ox             | 901 901
          2 Battle Ox              | 901 901
          2,Battle Ox              | 901 901
          Battle Ox;2              | 901 901
          Battle Ox x3             | 901 901 901
          Battle Ox (2)            | 901 901
          Battle Ox 2x             | 901 901
          12. Battle Ox            | 901
          3) 2x Battle Ox          | 901 901
          - Battle Ox              | 901
          901 Battle Ox            | 901
          '#901 Battle Ox x2'      | 901 901
          'Battle Ox # my best'    | 901
          Battle Ox // my best     | 901
          901                      | 901
          '#901'                   | 901
          3x 901                   | 901 901 901
          901 x2                   | 901 901
          [901, 902, 901]          | 901 902 901
          00765901                 | 901
          765901                   | 901
          7 Colored Fish           | 902
          2 7 Colored Fish         | 902 902
          '2x Jinzo #7 # the small' | 903 903
          30,000-Year Turtle x2    | 905 905
          '# a comment'            | ''
          ''                       | ''
          Monsters (22)            | ''
          Sideboard:               | ''
          sep=;                    | ''
          "Battle Ox","2"          | 901 901
          Battle Ox,2,,            | 901 901
          "901"                    | 901
          3.0 Battle Ox            | 901 901 901
          2.00,Battle Ox           | 901 901
          Battle Ox,2.0            | 901 901
          [901.0, 902.0]           | 901 902
          """)
  void aLineReadsAsPeopleWriteIt(String line, String cards) {
    assertThat(new DeckLine(CATALOG, 40).read(line))
        .map(Card::id)
        .isEqualTo(Cards.parse(cards).toList());
  }

  @Test
  void aFileKeepsItsOrderWhateverItsLineEnds() {
    List<Integer> deck = new Decks(CATALOG).starter(Rng.of(1));
    String text =
        deck.stream()
            .map(card -> CATALOG.card(card).name())
            .collect(joining("\r\n", "\uFEFF# Mine\r\n\r\n", ""));

    assertThat(read(text)).isEqualTo(deck);
  }

  @ParameterizedTest
  @ValueSource(strings = {"50x Battle Ox", "Battle Ox x50", "900 Battle Ox", "Battle Ox,900"})
  void aNumberThatIsNeitherACountNorTheCardsOwnIsRefused(String line) {
    assertThatThrownBy(() -> read(line))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("deck.txt:1: the number beside Battle Ox is too large for a count");
  }

  /** Each form takes the place in the list, the card's number and its name. */
  @ParameterizedTest
  @ValueSource(strings = {"%1$d %3$s", "%1$d - %3$s", "%1$d,%2$d", "%1$d\t%3$s"})
  void aColumnOfRunningNumbersIsNoCount(String form) {
    List<Integer> deck = IntStream.rangeClosed(101, 140).boxed().toList();
    String text =
        deck.stream()
            .map(card -> form.formatted(card - 100, card, CATALOG.card(card).name()))
            .collect(joining("\n"));

    assertThat(read(text)).isEqualTo(deck);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2 %d", "%d,2"})
  void aColumnOfCountsMayStandBesideCardNumbers(String form) {
    String text = IntStream.rangeClosed(101, 120).mapToObj(form::formatted).collect(joining("\n"));

    assertThat(read(text))
        .isEqualTo(IntStream.range(0, 40).mapToObj(place -> 101 + place / 2).toList());
  }

  /** Each form takes the place in the list, the card's number and its name. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          My first deck//                        | 2x %3$s
          Dragons, 2024/Exported by Ana/         | 2.0 %3$s
          40 card deck/                          | 2x %3$s
          '| Count | Card |/|--:|---|/'          | '| 2 | %3$s |'
          Report,/,/Count,Name/                  | 2.0,"%3$s"
          Details,Values/id,qty/,-/              | %2$d.0,2
          Copies;Card name;ID/                   | 2,0;%3$s;%2$d
          id,name,type,count,Remarks/            | %1$d,"%3$s",Beast,x2,"good, but 3 is too many"
          """)
  void titlesAndOtherColumnsDoNotCount(String head, String form) {
    String rows =
        IntStream.rangeClosed(101, 120)
            .mapToObj(card -> form.formatted(card - 100, card, CATALOG.card(card).name()))
            .collect(joining("\n"));

    assertThat(read(head.replace('/', '\n') + rows))
        .isEqualTo(IntStream.range(0, 40).mapToObj(place -> 101 + place / 2).toList());
  }

  @Test
  void aMisspeltFirstCardIsNotTakenForATitle() {
    String rest = IntStream.range(101, 140).mapToObj(Integer::toString).collect(joining("\n"));

    assertThatThrownBy(() -> read("Batle Ox\n" + rest))
        .hasMessage(
            """
            deck.txt:1: there is no card "Batle Ox". Did you mean "Battle Ox"?
            deck.txt: the deck has 39 cards, not 40. Add 1.""");
    assertThatThrownBy(() -> read("2x Batle Ox\n140\n" + rest))
        .hasMessageStartingWith("deck.txt:1: there is no card");
    assertThatThrownBy(() -> read("Batle Ox x2\n140\n" + rest))
        .hasMessageStartingWith("deck.txt:1: there is no card");
    assertThatThrownBy(() -> read(rest + "\n140\nQqq zzz"))
        .hasMessage("deck.txt:41: there is no card \"Qqq zzz\".");
  }

  @Test
  void aShortTableWithNoKnownColumnOfCountsSaysWhatToCallIt() {
    assertThatThrownBy(() -> read("Name,Anzahl\nBattle Ox,3"))
        .hasMessageEndingWith(
            "Add 39. If a column holds the copies of each card, name it \"count\".");
    assertThatThrownBy(() -> read("Name,Count\nBattle Ox,3")).hasMessageEndingWith("Add 37.");
  }

  @Test
  void everyFaultOfATableIsListedWithItsLine() {
    assertThatThrownBy(
            () -> read("Mine\nid,name,count\n901,Battle Ox,4\n902,Anima,1\n903,,some\n,Batle Ox,1"))
        .hasMessage(
            """
            deck.txt:3: a deck may hold only 3 of Battle Ox. Take out the rest.
            deck.txt:4: Ánima is card 904, not 902. Correct the name or the number.
            deck.txt:5: "some" is not a count of copies, such as 2.
            deck.txt:6: there is no card "Batle Ox". Did you mean "Battle Ox"?""");
  }

  @Test
  void aFilePastTheLimitIsRefused() {
    assertThatThrownBy(() -> read("\n".repeat(10_001)))
        .hasMessageContaining("limit of 10000 lines");
  }

  @Test
  void linesOfCardNumbersAreNotTakenForColumns() {
    String pairs =
        IntStream.range(0, 20)
            .mapToObj(i -> (2 * i + 1) + " " + (2 * i + 2))
            .collect(joining("\n"));
    String singles =
        IntStream.rangeClosed(1, 40).mapToObj(Integer::toString).collect(joining("\n"));

    assertThat(read(pairs))
        .isEqualTo(read(singles))
        .isEqualTo(IntStream.rangeClosed(1, 40).boxed().toList());
  }

  @Test
  void aDeckOfThirtyNineIsRefused() {
    assertThatThrownBy(
            () -> read(Joiner.on('\n').join(new Decks(CATALOG).starter(Rng.of(1)).subList(1, 40))))
        .isInstanceOf(BadInputException.class)
        .hasMessage("deck.txt: the deck has 39 cards, not 40. Add 1.");
  }

  @Test
  void everyFaultIsListedWithItsLine() {
    assertThatThrownBy(() -> read("3x Battle Ox\n2x Batle Ox\n\nbattle ox\n4000"))
        .isInstanceOf(BadInputException.class)
        .hasMessage(
            """
            deck.txt:2: there is no card "Batle Ox". Did you mean "Battle Ox"?
            deck.txt:4: a deck may hold only 3 of Battle Ox. Take out the rest.
            deck.txt:5: there is no card number 4000.""");
  }

  private static List<Integer> read(String text) {
    return DeckFile.read(InputFile.ofText("deck.txt", text), CATALOG);
  }

  private static Catalog withAwkwardNames(DuelPack pack) {
    DuelPack.Builder builder = new DuelPack.Builder().from(pack);
    int id = 901;
    for (String name :
        List.of("Battle Ox", "7 Colored Fish", "Jinzo #7", "Ánima", "30,000-Year Turtle")) {
      builder.addCards(
          new Card(
              id,
              name,
              Optional.empty(),
              0,
              0,
              ImmutableList.of(),
              ImmutableList.of(),
              ImmutableList.of(),
              Optional.of(new CardEffect.Reveal()),
              Optional.of("00765" + id),
              0,
              Optional.empty()));
      id++;
    }
    return builder.build().catalog();
  }
}
