package dev.azar.quest;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.fishing.FishingPack;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * So many of something, written {@code 50 coins}, {@code 10 glow-grub} or {@code 1 brass-key}.
 *
 * @param what {@link #COINS}, a bait's name, or an item's id
 */
@AsText("A count and what is given: coins, a bait or an item, such as \"50 coins\".")
public record Gift(int count, String what) {
  /** What money is called. */
  public static final String COINS = "coins";

  private static final Pattern FORM = Pattern.compile("([0-9]{1,9})\\s+(\\S.*)");

  /** Checks that there is something to give. */
  public Gift {
    checkArgument(count > 0, "a gift of %s %s is nothing. Give 1 or more.", count, what);
  }

  /** Reads a gift; an {@link IllegalArgumentException} says what is wrong with the text. */
  public static Gift parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    checkArgument(
        form.matches(), "\"%s\" is no gift. Write a number and a thing, as in \"50 coins\".", text);
    return new Gift(Integer.parseInt(form.group(1)), form.group(2));
  }

  /** The number of the bait that it is, from 1; empty if it is no bait. */
  public OptionalInt bait(FishingPack pack) {
    return IntStream.rangeClosed(1, pack.baits().size())
        .filter(bait -> Names.folded(pack.baits().get(bait - 1).name()).equals(Names.folded(what)))
        .findFirst();
  }

  @Override
  public String toString() {
    return count + " " + what;
  }
}
