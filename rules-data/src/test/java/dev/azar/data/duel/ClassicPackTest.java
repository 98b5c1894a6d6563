package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.SharedData;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.PackImporter;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.CardKind;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.Combos;
import dev.azar.duel.Decks;
import dev.azar.duel.DropTable;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelRules;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Opponent;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class ClassicPackTest {
  private final DuelPack pack = ClassicPack.get();
  private final Catalog catalog = pack.catalog();

  record Dump(
      String id,
      long seed,
      int rivalId,
      ImmutableList<Integer> playerDeckBeforeShuffle,
      ImmutableList<Integer> expectedPlayerDeck,
      ImmutableList<Integer> expectedRivalDeck) {}

  @Test
  void holdsAllThePublishedData() {
    assertThat(new DuelPackType().inspect(pack))
        .containsExactly("722 cards, 25,146 fusions, 4,041 equip pairs, 24 rituals, 39 rivals.");
    assertThat(catalog.drops(17, DropTable.POW).weight(26)).isEqualTo(152);
    assertThat(catalog.drops(17, DropTable.POW).total()).isEqualTo(2048);
    assertThat(catalog.fusion(2, 41)).isEmpty();
    assertThat(catalog.rival("kaiba").id()).isEqualTo(17);
    assertThat(catalog.deckTable(39)).isEmpty();
    assertThat(catalog.findByPassword("08124921").map(Card::id)).contains(17);
    assertThat(catalog.findByPassword("8124921").flatMap(Card::password)).contains("08124921");
  }

  @Test
  void theOrderOfAChainDecidesItsResult() {
    assertThat(fold("Baby Dragon", "Bolt Penguin", "Celtic Guardian"))
        .isEqualTo("Sword Arm of Dragon");
    assertThat(fold("Baby Dragon", "Celtic Guardian", "Bolt Penguin"))
        .isEqualTo("Twin-headed Thunder Dragon");
  }

  @Test
  void everyDealMatchesCardForCard() {
    List<Dump> dumps =
        Documents.readSomeColumns(
            InputFile.of(SharedData.path("classic-checks/deals.json")), Dump.class);

    assertThat(dumps)
        .hasSize(14)
        .allSatisfy(
            dump -> {
              Duel duel =
                  new DuelRules(pack)
                      .start(
                          DuelSetup.against(dump.rivalId(), dump.playerDeckBeforeShuffle())
                              .dealtByConsole(dump.seed()),
                          Rng.of(1));
              assertThat(duel.first().cards().toList())
                  .as(dump.id())
                  .isEqualTo(dump.expectedPlayerDeck());
              assertThat(duel.second().cards().toList())
                  .as(dump.id())
                  .isEqualTo(dump.expectedRivalDeck());
            });
  }

  @Test
  void duelMasterKsShuffleFollowsThePlayersAtOnce() {
    Decks decks = new Decks(catalog);
    List<Integer> deck = decks.starter(Rng.of(1));
    int state = 12345;
    for (int call = 0; call < 320; call++) {
      state = 1_103_515_245 * state + 12_345;
    }

    assertThat(decks.dealAsConsole(deck, new Opponent.Computer(39), 12345).rival())
        .isEqualTo(
            decks
                .dealAsConsole(deck, new Opponent.Computer(39), Integer.toUnsignedLong(state))
                .player());
  }

  /** The cards' own names say which is which. */
  @Test
  void effectsAreOnTheRightCards() {
    CardText text = new CardText(catalog);
    ImmutableMap.<String, String>builder()
        .put("Dian Keto the Cure Master", "heals 5000")
        .put("Sparks", "burns the opponent for 50")
        .put("Raigeki", "destroys every opposing monster")
        .put("Crush Card", "with ATK 1500 or more")
        .put("Dragon Capture Jar", "opposing Dragon")
        .put("Warrior Elimination", "opposing Warrior")
        .put("Eternal Rest", "opposing Zombie")
        .put("Stain Storm", "opposing Machine")
        .put("Eradicating Aerosol", "opposing Insect")
        .put("Breath of Light", "opposing Rock")
        .put("Eternal Draught", "opposing Fish")
        .put("Dark Hole", "both sides")
        .put("Harpie's Feather Duster", "back row")
        .put("Stop Defense", "attack position")
        .put("Shadow Spell", "-1000 to each opposing monster")
        .put("Cursebreaker", "curses on your monsters")
        .put("Dark-piercing Light", "face-up")
        .put("Swords of Revealing Light", "for 3 turns")
        .put("Sogen", "becomes meadow")
        .put("Yami", "becomes dark")
        .put("Megamorph", "+1000 to a monster that it fits")
        .put("Acid Trap Hole", "ATK 3000 or less")
        .put("Widespread Ruin", "any attacker")
        .put("Fake Trap", "cancels an attack")
        .put("Goblin Fan", "burn on its caster")
        .put("Bad Reaction to Simochi", "heal into a loss")
        .put("Reverse Trap", "against their monster")
        .buildOrThrow()
        .forEach(
            (name, effect) ->
                assertThat(text.describe(catalog.card(name))).as(name).endsWith(effect));
  }

  @Test
  void theLawsHold() {
    Laws<DuelSetup> laws = Laws.of(new DuelGame(pack), Json.codec());
    for (int rival : List.of(2, 15, 39)) {
      Rng seed = Rng.of(rival);
      assertThat(
              laws.checkRandomMatch(
                  DuelSetup.against(rival, RandomDuels.anyDeck(catalog, seed)).on(5, true),
                  seed,
                  80))
          .isEmpty();
    }
  }

  @Test
  void randomDecksFireEveryKindOfEffect() {
    assertThat(RandomDuels.effectsFired(pack, 20_000))
        .containsExactlyInAnyOrder(CardEffect.class.getPermittedSubclasses());
  }

  @Test
  void greedyBeatsTheFirstRivalAndLosesToTheLast() {
    assertThat(RandomDuels.wins(pack, "greedy", 1, 500)).hasSizeGreaterThan(485);
    assertThat(RandomDuels.wins(pack, "greedy", 38, 500)).hasSizeLessThan(25);
  }

  @Test
  void withOnlyThePublishedFilesItFillsInTheRestAndSaysSo(@TempDir Path folder) throws IOException {
    Path inClone = Files.createDirectories(folder.resolve("sqlite/json"));
    for (String file : ClassicSource.REQUIRED) {
      Files.copy(SharedData.path("classic/" + file), inClone.resolve(file));
    }
    PackImporter.Imported imported = new ClassicImporter().read(folder);
    Catalog filled =
        Packs.load(new DuelPackType(), imported.files(), List.of()).content().catalog();
    List<Card> starter = Lists.transform(new Decks(filled).starter(Rng.of(1)), filled::card);

    assertThat(imported.notes())
        .anyMatch(note -> note.contains("39 personalities"))
        .anyMatch(note -> note.contains("starter tables"));
    assertThat(imported.notes()).noneMatch(note -> note.startsWith("Warning"));
    assertThat(filled.rivals()).isEqualTo(catalog.rivals());
    assertThat(starter.subList(0, 16))
        .allMatch(card -> card.kind() == CardKind.MONSTER && card.attack() + card.defense() < 1100);
    assertThat(starter.get(36).attack() + starter.get(36).defense()).isBetween(2100, 2450);
    assertThat(starter.get(37).id()).isIn(336, 337);
    assertThat(starter.get(38).id()).isBetween(330, 335);
    assertThat(starter.get(39).kind()).isEqualTo(CardKind.EQUIP);
  }

  @Test
  void aChangedCardThatGetsAnEffectOrAMarkByItsNumberIsNamed(@TempDir Path folder)
      throws IOException {
    for (String file : ClassicSource.REQUIRED) {
      Files.copy(SharedData.path("classic/" + file), folder.resolve(file));
    }
    Files.writeString(
        folder.resolve("cardinfo.json"),
        Files.readString(SharedData.path("classic/cardinfo.json"))
            .replace("\"Raigeki\"", "\"Pot of Plenty\"")
            .replace("\"Mystical Elf\"", "\"Storm Giant\"")
            .replace("\"Megamorph\"", "\"Tin Hat\"")
            .replace("\"Battle Ox\"", "\"Plain Ox\"")
            .replace("\"Dark Hole\"", "\"DARK-HOLE\""));

    assertThat(new ClassicImporter().read(folder).notes())
        .filteredOn(note -> note.startsWith("Warning"))
        .satisfiesExactly(
            note -> assertThat(note).contains("card 2, Storm Giant", "mark (wall)"),
            note -> assertThat(note).contains("card 337, Pot of Plenty", "effect (destroy)"),
            note -> assertThat(note).contains("card 657, Tin Hat", "effect (1000)"));
  }

  @Test
  void onlyAnOlderImportIsToldToImportAgain() {
    DuelPackType type = new DuelPackType();

    assertThat(type.inspect(new DuelPack.Builder().from(pack).consoleRules(false).build()))
        .anyMatch(line -> line.contains("Run pack import again"));
    assertThat(type.inspect(pack)).hasSize(1);
    assertThat(type.inspect(Packs.standard(type))).hasSize(1);
  }

  @Test
  void aPersonalityThatIsGivenTwiceIsRefusedWithBothPlaces(@TempDir Path folder)
      throws IOException {
    for (String file : ClassicSource.REQUIRED) {
      Files.copy(SharedData.path("classic/" + file), folder.resolve(file));
    }
    Files.writeString(
        folder.resolve("personalities.json"),
        Files.readString(SharedData.path("classic/personalities.json"))
            .replace("\"id\": 3,", "\"id\": 1,"));

    assertThatThrownBy(() -> new ClassicImporter().read(folder))
        .hasMessageContaining("personalities.json: entries 1 and 3 both have the id 1.");
  }

  private String fold(String... names) {
    return catalog
        .card(
            new Combos(catalog)
                .fold(Stream.of(names).map(name -> catalog.card(name).id()).toList(), Terrain.NONE)
                .result())
        .name();
  }
}
