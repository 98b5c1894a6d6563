package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the rules ask about single cards, as flat tables by card number. Number 0 is no card. */
final class CardFacts {
  final NameIndex<Card> cards = new NameIndex<>("card");
  final NameIndex<Terrain> terrains = new NameIndex<>("terrain");
  final int bound;

  private final DuelPack pack;
  private final SortedMap<String, List<Card>> groups = new TreeMap<>();
  private final List<String> groupNames = new ArrayList<>();
  private final CardKind[] kinds;
  private final @Nullable CardEffect[] effects;
  private final int[] attacks;
  private final int[] defenses;
  private final int[] marks;
  private final int[] types;

  /** The type that a destroyer names, the terrain that a card brings, or what an equip adds. */
  private final int[] subjects;

  private final int[] stars;
  private final int starCount;

  /** The {@link #starEdge} of each star over each other. */
  private final int[] starEdges;

  private final int[][] terrainBonuses;

  CardFacts(DuelPack pack, Faults faults) {
    this.pack = pack;
    for (int i = 0; i < pack.cards().size(); i++) {
      Card card = pack.cards().get(i);
      cards.add(card.id(), List.of(card.name()), card, "cards[" + i + "]", faults);
    }
    bound = Math.max(cards.bound(), 1);
    kinds = new CardKind[bound];
    effects = new CardEffect[bound];
    attacks = new int[bound];
    defenses = new int[bound];
    marks = new int[bound];
    types = new int[bound];
    subjects = new int[bound];
    stars = new int[2 * bound];
    ImmutableList<String> starNames = ImmutableList.copyOf(Iterables.concat(pack.stars()));
    checkDistinct(starNames, "stars", faults);
    checkDistinct(pack.types(), "types", faults);
    starCount = starNames.size();
    starEdges = starEdges();
    pack.types().forEach(this::group);
    for (int i = 0; i < pack.terrains().size(); i++) {
      Terrain terrain = pack.terrains().get(i);
      List<String> names =
          ImmutableList.<String>builder().add(terrain.name()).addAll(terrain.aliases()).build();
      terrains.add(terrain.id(), names, terrain, "terrains[" + i + "]", faults);
    }
    for (int i = 0; i < pack.cards().size(); i++) {
      compile(pack.cards().get(i), starNames, "cards[" + i + "]", faults);
    }
    terrainBonuses = new int[Math.max(terrains.bound(), 1)][bound];
    for (int i = 0; i < pack.terrains().size(); i++) {
      Terrain terrain = pack.terrains().get(i);
      String path = "terrains[" + i + "]";
      addBonus(terrain, terrain.helps(), terrain.amount(), path + ".helps", faults);
      addBonus(terrain, terrain.hinders(), -terrain.amount(), path + ".hinders", faults);
    }
  }

  boolean exists(int card) {
    return card > 0 && card < bound && kinds[card] != null;
  }

  int equipAmount(int equip) {
    return subjects[equip];
  }

  CardKind kind(int card) {
    return kinds[card];
  }

  boolean isMonster(int card) {
    return types[card] != 0;
  }

  /** 1 for a card that is no monster, and else 0. */
  int spellBit(int card) {
    return (types[card] - 1) >>> 31;
  }

  /** Null for a monster. */
  @Nullable CardEffect effect(int card) {
    return effects[card];
  }

  int attack(int card) {
    return attacks[card];
  }

  int defense(int card) {
    return defenses[card];
  }

  boolean is(int card, Card.Mark mark) {
    return (marks[card] >> mark.ordinal() & 1) != 0;
  }

  /** A bit for each zone whose card has the mark. */
  int marked(Row row, Card.Mark mark) {
    int zones = 0;
    for (int zone = 0; zone < row.size(); zone++) {
      zones |= (marks[Zone.card(row.get(zone))] >> mark.ordinal() & 1) << zone;
    }
    return zones;
  }

  int terrainBonus(int card, int terrain) {
    return terrainBonuses[terrain][card];
  }

  int terrainOf(int terrainCard) {
    return subjects[terrainCard];
  }

  /** Whether a destroyer names this monster's type, or names none. */
  boolean aimsAt(int destroyer, int monster) {
    return subjects[destroyer] == 0 || subjects[destroyer] == types[monster];
  }

  /** 1 if the first monster's star beats the second's, -1 if the reverse, and else 0. */
  int starEdge(int card, int star, int otherCard, int otherStar) {
    int own = stars[2 * card + star];
    int other = stars[2 * otherCard + otherStar];
    return starEdges[own * starCount + other];
  }

  /** The monsters of a type or a tag, or else a fault at the path. */
  List<Card> monstersOf(String group, String path, Faults faults) {
    List<Card> members = groups.get(Names.folded(group));
    if (members == null) {
      faults.add(
          path, "there is no type or tag \"" + group + "\"." + Names.didYouMean(group, groupNames));
      return List.of();
    }
    return members;
  }

  /** The number of a card of this kind, or else 0 and a fault at the path. */
  int resolve(String text, CardKind kind, String path, Faults faults) {
    Optional<Card> card = cards.resolve(text, path, faults);
    if (card.isPresent() && card.get().kind() != kind) {
      faults.add(path, card.get().name() + " is no " + Names.of(kind) + " card. Name one that is.");
      return 0;
    }
    return card.map(Card::id).orElse(0);
  }

  /** The number of any card, or else 0 and a fault at the path. */
  int resolve(String text, String path, Faults faults) {
    return cards.resolve(text, path, faults).map(Card::id).orElse(0);
  }

  private void compile(Card card, List<String> starNames, String path, Faults faults) {
    int id = card.id();
    kinds[id] = card.kind();
    effects[id] = card.effect().orElse(null);
    attacks[id] = card.attack();
    defenses[id] = card.defense();
    card.marks().forEach(mark -> marks[id] |= 1 << mark.ordinal());
    if (card.type().isPresent()) {
      types[id] = 1 + placeOf(card.type().get(), pack.types(), "type", path + ".type", faults);
      Stream.concat(Stream.of("all", card.type().get()), card.tags().stream())
          .forEach(name -> group(name).add(card));
      for (int star = 0; star < 2; star++) {
        stars[2 * id + star] =
            placeOf(card.stars().get(star), starNames, "star", path + ".stars", faults);
      }
    } else if (effects[id] instanceof CardEffect.Destroy destroy && destroy.type().isPresent()) {
      subjects[id] =
          1 + placeOf(destroy.type().get(), pack.types(), "type", path + ".effect.type", faults);
    } else if (effects[id] instanceof CardEffect.Equip equip) {
      subjects[id] = equip.amount();
    } else if (effects[id] instanceof CardEffect.ChangeTerrain change) {
      subjects[id] =
          terrains
              .resolve(change.terrain(), path + ".effect.terrain", faults)
              .map(Terrain::id)
              .orElse(0);
    }
  }

  @CanIgnoreReturnValue
  private List<Card> group(String name) {
    return groups.computeIfAbsent(
        Names.folded(name),
        folded -> {
          groupNames.add(name);
          return new ArrayList<>();
        });
  }

  private void addBonus(
      Terrain terrain, List<String> helped, int bonus, String path, Faults faults) {
    for (String group : helped) {
      monstersOf(group, path, faults)
          .forEach(card -> terrainBonuses[terrain.id()][card.id()] = bonus);
    }
  }

  /** In a cycle of one star or two, the edges cancel out. */
  private int[] starEdges() {
    int[] edges = new int[starCount * starCount];
    int first = 0;
    for (List<String> cycle : pack.stars()) {
      for (int i = 0; i < cycle.size(); i++) {
        int star = first + i;
        int beaten = first + (i + 1) % cycle.size();
        edges[star * starCount + beaten]++;
        edges[beaten * starCount + star]--;
      }
      first += cycle.size();
    }
    return edges;
  }

  private static int placeOf(
      String name, List<String> known, String noun, String path, Faults faults) {
    int place = known.indexOf(name);
    if (place < 0) {
      place = Lists.transform(known, Names::folded).indexOf(Names.folded(name));
    }
    if (place < 0) {
      faults.add(
          path, "there is no " + noun + " \"" + name + "\"." + Names.didYouMean(name, known));
    }
    return Math.max(place, 0);
  }

  private static void checkDistinct(List<String> names, String path, Faults faults) {
    Set<String> seen = new TreeSet<>();
    names.forEach(
        name ->
            faults.check(
                seen.add(Names.folded(name)), path, "\"%s\" is listed twice. Keep one.", name));
  }
}
