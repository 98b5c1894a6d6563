package dev.azar.sim.duel;

import dev.azar.data.InputFile;
import dev.azar.data.pack.PackChoice;
import java.util.Optional;
import org.immutables.value.Value;

/** What a {@link DeckStudy} is asked. It needs a trunk, a deck, or both. */
@Value.Immutable
public interface DeckQuestion {
  /** A list of all the cards that the player owns. Without a deck, the study finds their best. */
  Optional<InputFile> trunk();

  /** The deck list to measure. Its spares are whatever else the trunk holds. */
  Optional<InputFile> deck();

  /** The rivals, as {@code --rival} lists them. Each is met equally often. */
  @Value.Default
  default String rivals() {
    return "all";
  }

  /** A terrain's number or name, or {@code story} for each rival's own. */
  @Value.Default
  default String terrain() {
    return "none";
  }

  /** The bot that plays the decks. */
  @Value.Default
  default String bot() {
    return "greedy";
  }

  /** The percentage of its decisions that the bot makes at random. */
  @Value.Default
  default int mistakes() {
    return 0;
  }

  /** A rank such as {@code S-POW} or a drop table such as {@code TEC}, if only such wins count. */
  Optional<String> rank();

  /** The rivals among whose drops to find the card that would help most. */
  Optional<String> dropsFrom();

  /** The most duels that the study plays in all. */
  @Value.Default
  default long budget() {
    return deck().isPresent() ? 100_000 : 200_000;
  }

  /** Which pack to load, and the overrides of its values. */
  @Value.Default
  default PackChoice pack() {
    return PackChoice.DEFAULT;
  }

  /** A whole number or any text. */
  @Value.Default
  default String seed() {
    return "1";
  }

  /** Builds a question. Use {@code from(question)} to start from another. */
  final class Builder extends ImmutableDeckQuestion.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
