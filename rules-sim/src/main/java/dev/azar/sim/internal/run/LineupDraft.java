package dev.azar.sim.internal.run;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Game;
import dev.azar.kernel.Seat;
import dev.azar.sim.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Fills a scenario's seats with bots, as its own options and the lab's ask. */
public final class LineupDraft {
  /** The values of the {@link BotOptions}. */
  record Choices(Optional<String> bot, Optional<String> bots, Optional<Integer> mistakes) {
    Choices {
      new Faults()
          .check(bot.isEmpty() || bots.isEmpty(), "bots", "give --bot or --bots, not both.")
          .range("mistakes", mistakes.orElse(0), 0, 100)
          .throwIfAny();
    }
  }

  private final String scenario;
  private final Map<String, String> ownGiven;
  private final Choices choices;
  private final List<String> asked;
  private final List<String> seated = new ArrayList<>();
  private ImmutableMap<String, Bot<?, ?>> offered = ImmutableMap.of();

  public LineupDraft(String scenario, Map<String, String> ownGiven, Map<String, String> labGiven) {
    this.scenario = scenario;
    this.ownGiven = ownGiven;
    this.choices =
        labGiven.isEmpty()
            ? new Choices(Optional.empty(), Optional.empty(), Optional.empty())
            : Options.bind(Choices.class, labGiven, InputFile::named);
    this.asked =
        choices
            .bots()
            .map(Splitter.on(',').trimResults()::splitToList)
            .or(() -> choices.bot().map(List::of))
            .orElse(List.of());
  }

  /**
   * Seats the next bot.
   *
   * @param option the scenario's option that named it; empty if none did
   * @param finder finds a bot from an option and a name
   */
  public <V, A> Bot<V, A> seat(
      Game<?, ?, A, ?, V> game,
      Seat seat,
      String option,
      String name,
      BiFunction<String, String, Bot<V, A>> finder) {
    checkArgument(
        seat.number() == seated.size(), "expected the bot of seat %s, not %s", seated.size(), seat);
    if (!asked.isEmpty() && ownGiven.containsKey(option)) {
      throw new BadInputException(
          "--" + option + " and --" + labOption() + " both name a bot. Give only one of them.");
    }
    String chosen = askedFor(seat).orElse(name);
    Bot<V, A> bot = finder.apply(asked.isEmpty() ? option : labOption(), chosen);
    seated.add(chosen);
    offered = ImmutableMap.copyOf(Bots.of(game));
    return Bots.withMistakes(bot, mistakes());
  }

  /** Returns the bot that {@code --bot} or {@code --bots} puts in the seat. */
  public Optional<String> askedFor(Seat seat) {
    return asked.isEmpty()
        ? Optional.empty()
        : Optional.of(asked.get(Math.min(seat.number(), asked.size() - 1)));
  }

  public int mistakes() {
    return choices.mistakes().orElse(0);
  }

  public boolean isHeadToHead() {
    return choices.bots().isPresent() && seated.size() == 2;
  }

  public ImmutableMap<String, Bot<?, ?>> offered() {
    return offered;
  }

  /** Returns who was seated, once it is sure that no option was passed over. */
  public Lineup finish() {
    if (seated.isEmpty() && (choices.mistakes().isPresent() || !asked.isEmpty())) {
      throw new BadInputException(
          ("--" + (asked.isEmpty() ? BotOptions.MISTAKES : labOption()) + ": " + scenario)
              + " finds its bots by itself. To give it this option, take them from Plan.bot.");
    }
    if (choices.bots().isPresent() && asked.size() != seated.size()) {
      throw new BadInputException(
          ("--bots: " + scenario + " has " + seated.size())
              + (seated.size() == 1 ? " seat" : " seats")
              + (" for bots, but \"" + choices.bots().get() + "\" names " + asked.size())
              + ". Name one for each, or give --bot.");
    }
    return new Lineup(ImmutableList.copyOf(seated), mistakes());
  }

  private String labOption() {
    return choices.bots().isPresent() ? BotOptions.BOTS : BotOptions.BOT;
  }
}
