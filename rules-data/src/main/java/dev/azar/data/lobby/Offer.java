package dev.azar.data.lobby;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.Options;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.lobby.TableChoices;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** One game that rooms may play, with the options that the host has fixed for it. */
record Offer(
    GamePlugin<?, ?, ?> plugin, Supplier<LoadedGame> game, ImmutableMap<String, String> options) {
  private static final String SEATS = "seats";

  static Offer of(GamePlugin<?, ?, ?> plugin, PackChoice pack, Map<String, String> options) {
    return new Offer(
        plugin, Suppliers.memoize(() -> LoadedGame.of(plugin, pack)), ImmutableMap.copyOf(options));
  }

  Match start(int roomSeats, Rng seed, TableChoices choices) {
    Map<String, String> given = new LinkedHashMap<>(options);
    if (choices.equals(TableChoices.NONE)) {
      return game.get().start(withSeats(given, roomSeats), seed);
    }
    // The host's own files are read here, so that nothing that a player sent is taken for a path.
    given.replaceAll((name, value) -> namesFile(name) ? InputFile.named(value).readText() : value);
    for (var option : choices.options().entrySet()) {
      if (Seat.upTo(roomSeats).stream()
          .anyMatch(seat -> plugin.deckOption(seat).filter(option.getKey()::equals).isPresent())) {
        throw new BadInputException(
            "a room cannot choose " + option.getKey() + ": each player brings their own deck.");
      }
      choose(given, option.getKey(), option.getValue());
    }
    choices.decks().forEach((seat, deck) -> choose(given, deckOption(seat), deck));
    return game.get().startInMemory(withSeats(given, roomSeats), seed);
  }

  private String deckOption(Seat seat) {
    return plugin
        .deckOption(seat)
        .orElseThrow(
            () -> new BadInputException(plugin.name() + " takes no deck in seat " + seat + "."));
  }

  private void choose(Map<String, String> given, String name, String value) {
    if (options.containsKey(name)) {
      throw new BadInputException("the host has fixed the option " + name + ".");
    }
    given.put(name, value);
  }

  private Map<String, String> withSeats(Map<String, String> given, int roomSeats) {
    if (Options.describe(plugin.options()).stream().anyMatch(spec -> spec.name().equals(SEATS))) {
      given.putIfAbsent(SEATS, Integer.toString(roomSeats));
    }
    return given;
  }

  private boolean namesFile(String option) {
    return Arrays.stream(plugin.options().getRecordComponents())
        .filter(component -> Names.hyphenated(component.getName()).equals(option))
        .anyMatch(
            component ->
                component.getGenericType().getTypeName().contains(InputFile.class.getName()));
  }
}
