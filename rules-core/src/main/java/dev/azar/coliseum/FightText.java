package dev.azar.coliseum;

import com.google.common.math.IntMath;
import dev.azar.kernel.Names;
import dev.azar.kernel.Seat;
import java.math.RoundingMode;
import java.util.Optional;

/** A fight in words. Limbo's replays digest the sentences of {@link #tell}, so they are format. */
final class FightText {
  private static final int BAR = 20;

  private FightText() {}

  static String draw(FightView view) {
    FightView.Rival rival = view.rival();
    Creature own = view.own().fighter();
    return String.join(
        "\n",
        "Turn " + view.turn(),
        "Rival "
            + gauge(rival.species(), rival.level(), rival.hp(), rival.maxHp(), rival.ailment())
            + ", "
            + rival.standing()
            + " standing",
        "You   "
            + gauge(own.species(), own.level(), own.hp(), own.maxHp(), own.ailment())
            + ", "
            + view.own().standing()
            + " standing");
  }

  static String explain(FightAction action, FightView view, PackBestiary bestiary) {
    if (action instanceof FightAction.Switch change) {
      Creature next = view.own().team().get(change.place());
      return next.species()
          + ", "
          + next.hp()
          + "/"
          + next.maxHp()
          + " HP"
          + suffix(next.ailment());
    }
    if (action instanceof FightAction.Use use) {
      CreatureMove move = bestiary.move(use.move());
      int pp =
          view.own().fighter().moves().stream()
              .filter(known -> known.name().equals(use.move()))
              .mapToInt(Creature.Known::pp)
              .sum();
      return (move.type()
              + ", power "
              + move.power()
              + ", hits "
              + move.accuracy()
              + "%, "
              + pp
              + " PP")
          + move.inflicts()
              .map(ailment -> ", " + Names.of(ailment) + " " + move.chance() + "%")
              .orElse("");
    }
    return "never fails, and hurts its user";
  }

  static String tell(FightEvent event) {
    if (event instanceof FightEvent.SentOut sent) {
      return who(sent.seat(), sent.species()) + " comes out.";
    } else if (event instanceof FightEvent.Used used) {
      return who(used.seat(), used.species()) + " uses " + used.move() + ".";
    } else if (event instanceof FightEvent.Resorted resorted) {
      return who(resorted.seat(), resorted.species()) + " uses its last resort.";
    } else if (event instanceof FightEvent.Missed missed) {
      return who(missed.seat(), missed.species()) + " misses.";
    } else if (event instanceof FightEvent.Stopped stopped) {
      return who(stopped.seat(), stopped.species())
          + " is "
          + adjective(stopped.ailment())
          + " and cannot move.";
    } else if (event instanceof FightEvent.Woke woke) {
      return who(woke.seat(), woke.species()) + " wakes.";
    } else if (event instanceof FightEvent.Hurt hurt) {
      return who(hurt.seat(), hurt.species())
          + " loses "
          + hurt.hp()
          + " HP"
          + cause(hurt.harm())
          + ".";
    } else if (event instanceof FightEvent.Afflicted afflicted) {
      return who(afflicted.seat(), afflicted.species())
          + " is "
          + adjective(afflicted.ailment())
          + ".";
    } else if (event instanceof FightEvent.Fainted fainted) {
      return who(fainted.seat(), fainted.species()) + " faints.";
    }
    return "";
  }

  private static String who(Seat seat, String species) {
    return "Seat " + seat + "'s " + species;
  }

  private static String cause(FightEvent.Harm harm) {
    return switch (harm) {
      case HIT -> "";
      case STRONG_HIT -> " to a strong hit";
      case WEAK_HIT -> " to a weak hit";
      case POISON -> " to poison";
      case RECOIL -> " to the effort";
    };
  }

  private static String adjective(Ailment ailment) {
    return switch (ailment) {
      case POISON -> "poisoned";
      case SLEEP -> "asleep";
      case PARALYSIS -> "paralysed";
    };
  }

  private static String gauge(
      String species, int level, int hp, int maxHp, Optional<Ailment> ailment) {
    return (bar(hp, maxHp) + " ")
        + (species + ", level " + level + ", " + hp + "/" + maxHp + " HP" + suffix(ailment));
  }

  static String bar(int hp, int maxHp) {
    int filled = IntMath.divide(BAR * hp, maxHp, RoundingMode.CEILING);
    return "[" + "#".repeat(filled) + ".".repeat(BAR - filled) + "]";
  }

  private static String suffix(Optional<Ailment> ailment) {
    return ailment.map(own -> ", " + adjective(own)).orElse("");
  }
}
