package dev.azar.coliseum;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A pack's creatures, and the figures that follow from species and level. */
final class PackBestiary implements Bestiary {
  private final FightSettings settings;
  private final ImmutableList<CreatureSpecies> all;
  private final ImmutableMap<String, CreatureSpecies> species;
  private final ImmutableMap<String, CreatureMove> moves;
  private final ImmutableMap<String, CreatureType> types;

  PackBestiary(ColiseumPack pack) {
    this.settings = pack.fight();
    this.all = pack.species();
    this.species = Maps.uniqueIndex(pack.species(), CreatureSpecies::name);
    this.moves = Maps.uniqueIndex(pack.moves(), CreatureMove::name);
    this.types = Maps.uniqueIndex(pack.types(), CreatureType::name);
  }

  @Override
  public Optional<String> fault(Creature creature) {
    if (!species.containsKey(creature.species())) {
      return Optional.of(
          "There is no such species."
              + Names.didYouMean(Ascii.truncate(creature.species(), 40, ""), species.keySet()));
    }
    if (creature.level() < 1 || creature.level() > settings.maxLevel()) {
      return Optional.of("Levels run from 1 to " + settings.maxLevel() + ".");
    }
    int maxHp = maxHp(speciesOf(creature), creature.level());
    if (creature.maxHp() != maxHp || creature.hp() < 0 || creature.hp() > maxHp) {
      return Optional.of(
          "At its level, "
              + creature.species()
              + " has from 0 to "
              + maxHp
              + " HP of "
              + maxHp
              + ".");
    }
    return hasSoundMoves(creature)
        ? Optional.empty()
        : Optional.of(
            "A creature knows up to "
                + settings.knownMoves()
                + " different moves of the pack, each within its PP.");
  }

  @Override
  public boolean knows(Creature creature) {
    return species.containsKey(creature.species())
        && creature.moves().size() <= settings.knownMoves()
        && creature.moves().stream().allMatch(known -> moves.containsKey(known.name()));
  }

  @Override
  public Creature fresh(Creature creature, int level) {
    return fresh(
        speciesOf(creature),
        level,
        Lists.transform(creature.moves(), Creature.Known::name),
        creature.extra());
  }

  @Override
  public Creature wild(int level, Rng rng) {
    return wild(rng.draws().pick(all), level);
  }

  /** A wild creature of the species with this name. */
  Creature wild(String name, int level) {
    return wild(requireNonNull(species.get(name)), level);
  }

  private Creature wild(CreatureSpecies drawn, int level) {
    int learnt = 0;
    while (learnt < drawn.moves().size() && settings.learnLevels().get(learnt) <= level) {
      learnt++;
    }
    List<String> latest =
        drawn.moves().subList(Math.max(0, learnt - settings.knownMoves()), learnt);
    return fresh(drawn, level, latest, Optional.empty());
  }

  CreatureMove move(String name) {
    return requireNonNull(moves.get(name));
  }

  /** What the chart makes of a move against a species, in percent. */
  int effect(CreatureMove move, String target) {
    CreatureType row = requireNonNull(types.get(move.type()));
    String type = requireNonNull(species.get(target)).type();
    if (row.strong().contains(type)) {
      return settings.strongPercent();
    }
    return row.weak().contains(type) ? settings.weakPercent() : 100;
  }

  /** Rounds once, at the end, so that a low level does not lose the chart and the roll. */
  int damage(Creature user, Creature target, int power, int effect, int roll) {
    long force = (long) power * speciesOf(user).attack() * size(user.level()) * effect * roll;
    long guard = 100L * 100 * speciesOf(target).defence() * settings.damageDivisor();
    return Ints.saturatedCast(Math.max(1, force / guard));
  }

  /** A figure that is only ever compared with another. */
  long speed(Creature creature) {
    boolean slowed = creature.ailment().equals(Optional.of(Ailment.PARALYSIS));
    return (long) speciesOf(creature).speed()
        * size(creature.level())
        * (slowed ? settings.paralysedSpeedPercent() : 100);
  }

  private boolean hasSoundMoves(Creature creature) {
    if (creature.moves().size() > settings.knownMoves()) {
      return false;
    }
    List<String> seen = new ArrayList<>();
    for (Creature.Known known : creature.moves()) {
      CreatureMove move = moves.get(known.name());
      if (move == null || known.pp() < 0 || known.pp() > move.pp() || seen.contains(known.name())) {
        return false;
      }
      seen.add(known.name());
    }
    return true;
  }

  private Creature fresh(
      CreatureSpecies kind, int level, List<String> known, Optional<String> extra) {
    int hp = maxHp(kind, level);
    ImmutableList<Creature.Known> full =
        known.stream()
            .map(name -> new Creature.Known(name, move(name).pp()))
            .collect(toImmutableList());
    return new Creature(kind.name(), level, hp, hp, Optional.empty(), full, extra);
  }

  private int maxHp(CreatureSpecies kind, int level) {
    return Math.max(1, kind.hp() * size(level) / settings.hpDivisor());
  }

  private int size(int level) {
    return level + settings.levelOffset();
  }

  String typeOf(String name) {
    return requireNonNull(species.get(name)).type();
  }

  Collection<CreatureType> chart() {
    return types.values();
  }

  private CreatureSpecies speciesOf(Creature creature) {
    return requireNonNull(species.get(creature.species()));
  }
}
