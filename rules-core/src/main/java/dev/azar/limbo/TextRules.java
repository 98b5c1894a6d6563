package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** What may be written. Lengths are in characters as a reader sees them: grapheme clusters. */
@Value.Immutable
public interface TextRules {
  /** The longest text that is looked at. */
  int longestSent();

  /** How much of it is kept. */
  int longestKept();

  /** The shortest text that passes. */
  int shortest();

  /** The shortest name. */
  int shortestName();

  /** The longest name. */
  int longestName();

  /** The longest run of one character. */
  int longestRun();

  /** The most capitals that a text with no lower-case letter may keep. */
  int capitals();

  /** The most code points in one character. */
  int codePoints();

  /** Endings that make a word a URL, without their dot. */
  ImmutableList<String> endings();

  /** Whether an IPv4 address makes a word a URL. */
  @Value.Default
  default boolean ipAddresses() {
    return false;
  }

  /** Words and phrases that get a text refused. */
  ImmutableList<String> blacklist();

  /** Checks the rules as they are built. */
  @Value.Check
  default void check() {
    Faults faults =
        new Faults()
            .range("longestSent", longestSent(), 1, 10_000)
            .range("longestKept", longestKept(), 1, longestSent())
            .range("shortest", shortest(), 1, longestKept())
            .range("longestName", longestName(), 1, longestKept())
            .range("shortestName", shortestName(), 1, longestName())
            .range("longestRun", longestRun(), 1, 10_000)
            .range("capitals", capitals(), 0, 10_000)
            .range("codePoints", codePoints(), 1, 64);
    for (int i = 0; i < endings().size(); i++) {
      String ending = endings().get(i);
      faults.check(
          !ending.isBlank() && !ending.startsWith("."),
          "endings[" + i + "]",
          "must be an ending without its dot, such as com.");
    }
    for (int i = 0; i < blacklist().size(); i++) {
      faults.check(
          Blacklist.hasWord(blacklist().get(i)),
          "blacklist[" + i + "]",
          "has no letter or digit, so it is no word. Remove it.");
    }
    faults.throwIfAny();
  }

  /** Builds the rules; {@code from(rules)} starts from others. */
  final class Builder extends ImmutableTextRules.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
