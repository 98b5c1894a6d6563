package dev.azar.data;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.internal.Precedence;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Names;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the plugins on the thread's context class path.
 *
 * <pre>{@code
 * GamePlugin<?, ?, ?> chess = Registry.game("chess");
 * }</pre>
 */
public final class Registry {
  private Registry() {}

  /** Lists every game, sorted by name. */
  public static ImmutableList<GamePlugin<?, ?, ?>> games() {
    return all(GamePlugin.class).stream()
        .<GamePlugin<?, ?, ?>>map(GamePlugin.class::cast)
        .collect(toImmutableList());
  }

  /** Returns the named game, or throws a {@link BadInputException} with the nearest name. */
  public static GamePlugin<?, ?, ?> game(String name) {
    if (games().stream().noneMatch(game -> game.name().equals(name))
        && worlds().stream().anyMatch(world -> world.name().equals(name))) {
      throw new BadInputException(
          "\"" + name + "\" is a world, which runs by the clock, and not a game with turns.");
    }
    return named("game", name, games());
  }

  /** Lists every world, sorted by name. */
  public static ImmutableList<WorldPlugin<?, ?, ?>> worlds() {
    return all(WorldPlugin.class).stream()
        .<WorldPlugin<?, ?, ?>>map(WorldPlugin.class::cast)
        .collect(toImmutableList());
  }

  /** Returns the named world, or throws a {@link BadInputException} with the nearest name. */
  public static WorldPlugin<?, ?, ?> world(String name) {
    return named("world", name, worlds());
  }

  /** Lists every game and every world, sorted by name. */
  public static ImmutableList<RulesPlugin<?, ?, ?>> gamesAndWorlds() {
    return all(RulesPlugin.class).stream()
        .<RulesPlugin<?, ?, ?>>map(RulesPlugin.class::cast)
        .collect(toImmutableList());
  }

  /** Returns the named game or world, or throws as {@link #game} does. */
  public static RulesPlugin<?, ?, ?> gameOrWorld(String name) {
    return named("game or world", name, gamesAndWorlds());
  }

  /** Lists every pack type that is registered or that a game or world uses, sorted by name. */
  public static ImmutableList<PackType<?>> packTypes() {
    SortedMap<String, PackType<?>> types = new TreeMap<>();
    gamesAndWorlds().forEach(rules -> types.putIfAbsent(rules.packType().name(), rules.packType()));
    all(PackType.class).forEach(type -> types.put(type.name(), (PackType<?>) type));
    for (RulesPlugin<?, ?, ?> rules : gamesAndWorlds()) {
      PackType<?> own = rules.packType();
      PackType<?> listed = types.getOrDefault(own.name(), own);
      if (Precedence.isOutsiders(own.content())
          && !Precedence.isOutsiders(listed.content())
          && Precedence.isAddition(listed)) {
        types.put(own.name(), own);
      }
    }
    types.remove(NoPack.TYPE.name());
    return ImmutableList.copyOf(types.values());
  }

  /**
   * Lists every plugin of one kind, sorted by name. One that Azar added after release 0.1.0 is left
   * out if an outsider's has its name.
   */
  public static ImmutableList<Plugin> all(Class<? extends Plugin> kind) {
    // Games and worlds share their names.
    ImmutableList<Plugin> found =
        load(RulesPlugin.class.isAssignableFrom(kind) ? RulesPlugin.class : kind);
    return found.stream()
        .filter(plugin -> kind.isInstance(plugin) && !Precedence.yields(plugin, found))
        .collect(toImmutableList());
  }

  private static ImmutableList<Plugin> load(Class<? extends Plugin> kind) {
    try {
      return ServiceLoader.load(Plugin.class).stream()
          .filter(provider -> kind.isAssignableFrom(provider.type()))
          .map(ServiceLoader.Provider::get)
          .sorted(Comparator.comparing(Plugin::name))
          .collect(toImmutableList());
    } catch (ServiceConfigurationError e) {
      throw new BadInputException("a plugin cannot be loaded: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the named plugin, or throws a {@link BadInputException} with the nearest name, or else
   * all the names.
   *
   * @param kind what to call them in that message
   */
  public static <T extends Plugin> T named(String kind, String name, List<T> plugins) {
    List<T> found = plugins.stream().filter(plugin -> plugin.name().equals(name)).toList();
    if (found.size() > 1) {
      List<String> classes = Lists.transform(found, plugin -> plugin.getClass().getName());
      throw new BadInputException(
          "the " + kind + " \"" + name + "\" is registered twice: " + classes + ". Rename one.");
    }
    if (found.isEmpty()) {
      List<String> names = Lists.transform(plugins, Plugin::name);
      String hint = Names.didYouMean(name, names);
      if (hint.isEmpty() && !names.isEmpty()) {
        hint = " Those registered are " + String.join(", ", names) + ".";
      }
      throw new BadInputException("there is no " + kind + " \"" + name + "\"." + hint);
    }
    return found.get(0);
  }
}
