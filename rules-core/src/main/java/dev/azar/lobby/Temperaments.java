package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Taste;
import java.util.Optional;

/**
 * How a regular's character shapes its play, in any game. Its <em>care</em>, from 0 to 100, is the
 * mean of its caution and its experience, and sets how far it searches and how often it errs. Its
 * boldness sets what a tree search plays for.
 *
 * @param veteranLevel the level at which experience reaches 100
 * @param mistakePercent how often it picks at random
 * @param searches the first of these that can play the game does so, unless a style fits
 */
public record Temperaments(
    int veteranLevel, ByCare mistakePercent, ImmutableList<Search> searches) {
  /** A number for a care of 0 and one for a care of 100, with a straight line between them. */
  public record ByCare(int careless, int careful) {
    int at(int care) {
      return (careless * (100 - care) + careful * care + 50) / 100;
    }

    private Faults within(Faults faults, String key, int least, int most) {
      return faults
          .range(key + ".careless", careless, least, most)
          .range(key + ".careful", careful, least, most);
    }
  }

  /** A bot that searches, and how much of its usual budget a regular spends. */
  public record Search(String bot, ByCare budgetPercent) {
    /** Checks the range. */
    public Search {
      budgetPercent.within(new Faults(), "budgetPercent", 1, 10_000).throwIfAny();
    }
  }

  /** Checks the ranges. */
  public Temperaments {
    Faults faults = new Faults().range("veteranLevel", veteranLevel, 1, 1_000_000);
    mistakePercent.within(faults, "mistakePercent", 0, 100).throwIfAny();
  }

  /**
   * How a persona at this level plays with a bot. The bold take risks and want only to win; the
   * cautious settle for a sure result and look after their score.
   */
  BotSettings settings(Persona persona, long level, String bot) {
    int experience = (int) (100 * Math.min(level, veteranLevel) / veteranLevel);
    int care = (persona.caution() + experience) / 2;
    int budgetPercent =
        searches.stream()
            .filter(search -> search.bot().equals(bot))
            .findFirst()
            .map(search -> search.budgetPercent().at(care))
            .orElse(100);
    Taste taste = new Taste(persona.boldness() - persona.caution(), 100 - persona.boldness());
    return new BotSettings(bot, budgetPercent, mistakePercent.at(care), Optional.of(taste));
  }
}
