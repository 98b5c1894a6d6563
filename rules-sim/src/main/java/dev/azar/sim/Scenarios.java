package dev.azar.sim;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.internal.Precedence;
import dev.azar.sim.internal.run.BotOptions;
import dev.azar.sim.internal.run.Unlisted;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the scenarios on the class path. A game that has no scenario of its own name gets one in
 * which bots play it.
 */
public final class Scenarios {
  private Scenarios() {}

  /** Returns every scenario, sorted by name. */
  public static ImmutableList<Scenario<?, ?>> all() {
    SortedMap<String, Scenario<?, ?>> all = new TreeMap<>();
    Registry.games().forEach(game -> all.put(game.name(), new SelfPlay<>(game)));
    registered().stream()
        .filter(scenario -> !(scenario instanceof Unlisted))
        .forEach(scenario -> all.put(scenario.name(), scenario));
    return ImmutableList.copyOf(all.values());
  }

  /**
   * Returns the scenario with this name. If there is none, it throws a {@link
   * dev.azar.data.BadInputException} that suggests the nearest name.
   */
  public static Scenario<?, ?> named(String name) {
    ImmutableList<Scenario<?, ?>> registered = registered();
    boolean isRegistered = registered.stream().anyMatch(scenario -> scenario.name().equals(name));
    return Registry.named("scenario", name, isRegistered ? registered : all());
  }

  /** Lists a scenario's options: its own, and those that the lab adds for its bots. */
  public static ImmutableList<Options.Spec> optionsOf(String name) {
    return botOptions(named(name)).all();
  }

  static BotOptions botOptions(Scenario<?, ?> scenario) {
    return BotOptions.of(scenario.options(), scenario instanceof SelfPlay);
  }

  private static ImmutableList<Scenario<?, ?>> registered() {
    // An outsider's game keeps the scenario that it gets by its name.
    ImmutableList<GamePlugin<?, ?, ?>> games = Registry.games();
    return Registry.all(Scenario.class).stream()
        .filter(scenario -> !Precedence.yields(scenario, games))
        .<Scenario<?, ?>>map(Scenario.class::cast)
        .collect(toImmutableList());
  }
}
