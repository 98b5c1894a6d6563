package dev.azar.sim.cli.internal.play;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Match;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The option {@code --names}. */
final class NamesOption {
  @Option(
      names = "--names",
      split = ",",
      paramLabel = "NAME",
      description = "What to call the seats, in order. Default: the game's own names.")
  private List<String> given = new ArrayList<>();

  boolean isGiven() {
    return !given.isEmpty();
  }

  /** As {@link #of}, and a bot that the game calls only by its number is called a bot. */
  ImmutableMap<Seat, String> withBots(Match match, Set<Seat> people, Words words) {
    ImmutableMap.Builder<Seat, String> names = ImmutableMap.builder();
    List<Seat> bots = match.seats().stream().filter(seat -> !people.contains(seat)).toList();
    for (Seat seat : bots) {
      int number = seat.number() + 1;
      if (match.in(words).name(seat).equals(words.say("match.player", "number", number))) {
        names.put(seat, words.say("play.bot", "bots", bots.size(), "number", number));
      }
    }
    return names.putAll(of(match)).buildKeepingLast();
  }

  /** A seat whose name is left blank keeps the game's. */
  ImmutableMap<Seat, String> of(Match match) {
    if (given.size() > match.seats().size()) {
      throw new BadInputException(
          "--names: this game takes at most " + match.seats().size() + ", one for each seat.");
    }
    ImmutableMap.Builder<Seat, String> names = ImmutableMap.builder();
    for (Seat seat : match.seats().subList(0, given.size())) {
      if (!given.get(seat.number()).isBlank()) {
        names.put(seat, given.get(seat.number()).strip());
      }
    }
    return names.buildOrThrow();
  }
}
