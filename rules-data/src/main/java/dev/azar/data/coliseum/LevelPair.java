package dev.azar.data.coliseum;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.coliseum.FightSetup;
import dev.azar.data.BadInputException;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Rng;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The levels of two teams, written {@code 20,25}. */
@AsText
public record LevelPair(int first, int second) {
  private static final Pattern PAIR = Pattern.compile(" *([0-9]{1,4}) *, *([0-9]{1,4}) *");

  /** Reads {@code A,B}. */
  public static LevelPair parse(String text) {
    Matcher pair = PAIR.matcher(text);
    checkArgument(pair.matches(), "expected two levels with a comma between them, such as 20,25");
    return new LevelPair(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
  }

  /** Throws a {@link BadInputException} unless the pack has both levels. */
  public void check(ColiseumPack pack) {
    int most = pack.fight().maxLevel();
    if (Math.min(first, second) < 1 || Math.max(first, second) > most) {
      throw new BadInputException(
          "--levels: levels run from 1 to " + most + ", but these are " + this + ".");
    }
  }

  /** A fight between two teams that are drawn alike, each at its own level. */
  public FightSetup draw(Bestiary bestiary, int size, Rng rng) {
    return new FightSetup(
        bestiary.team(size, first, rng.fork(0)), bestiary.team(size, second, rng.fork(1)));
  }

  @Override
  public String toString() {
    return first + "," + second;
  }
}
