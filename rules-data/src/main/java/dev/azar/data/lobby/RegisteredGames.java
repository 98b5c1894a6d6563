package dev.azar.data.lobby;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.pack.EmbeddedPack;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.lobby.Games;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The games of the {@link Registry}, an outsider's too, for a lobby's rooms. Immutable.
 *
 * <pre>{@code
 * Games games = RegisteredGames.all()
 *     .with("ordeal", Registry.game("purgatory-duel"), PackChoice.of("ordeal"), Map.of());
 * }</pre>
 *
 * <p>A command names only a game. Its pack and options are the host's to set, since they may name
 * files. A game that has the option {@code seats} gets the room's size, unless the host sets it.
 */
public final class RegisteredGames implements Games {
  private static final String SEATS = "seats";

  private record Offer(
      Supplier<LoadedGame> game, ImmutableMap<String, String> options, boolean takesSeats) {
    static Offer of(GamePlugin<?, ?, ?> plugin, PackChoice pack, Map<String, String> options) {
      boolean takesSeats =
          Options.describe(plugin.options()).stream()
              .anyMatch(option -> option.name().equals(SEATS));
      return new Offer(
          Suppliers.memoize(() -> LoadedGame.of(plugin, pack)),
          ImmutableMap.copyOf(options),
          takesSeats);
    }

    Match start(int roomSeats, Rng seed) {
      Map<String, String> given = new LinkedHashMap<>(options);
      if (takesSeats) {
        given.putIfAbsent(SEATS, Integer.toString(roomSeats));
      }
      return game.get().start(given, seed);
    }
  }

  private final PSortedMap<String, Offer> offers;

  private RegisteredGames(PSortedMap<String, Offer> offers) {
    this.offers = offers;
  }

  /** No game at all, for a host that lists what it offers. */
  public static RegisteredGames none() {
    return new RegisteredGames(TreePMap.empty());
  }

  /**
   * Every registered game under its own name and version 1 of its default pack, which is loaded on
   * first use. A lobby's replay names no pack but its own, so these may never change; offer a later
   * version {@link #with} its name.
   */
  public static RegisteredGames all() {
    PSortedMap<String, Offer> offers = TreePMap.empty();
    for (GamePlugin<?, ?, ?> plugin : Registry.games()) {
      offers = offers.plus(plugin.name(), Offer.of(plugin, firstPack(plugin), ImmutableMap.of()));
    }
    return new RegisteredGames(offers);
  }

  private static PackChoice firstPack(GamePlugin<?, ?, ?> plugin) {
    List<EmbeddedPack> packs = EmbeddedPack.all(plugin.packType());
    boolean hasMoved = packs.size() > 1 && packs.get(1).version() > 1;
    return hasMoved ? packs.get(0).choice() : PackChoice.DEFAULT;
  }

  /** These, with a game under this name. A bad pack is a {@link BadInputException} here. */
  public RegisteredGames with(
      String name, GamePlugin<?, ?, ?> plugin, PackChoice pack, Map<String, String> options) {
    Offer offer = Offer.of(plugin, pack, options);
    LoadedGame loaded = offer.game().get();
    return new RegisteredGames(
        offers.plus(name, new Offer(() -> loaded, offer.options(), offer.takesSeats())));
  }

  /** The names that a room may ask for. */
  public ImmutableList<String> names() {
    return ImmutableList.copyOf(offers.keySet());
  }

  /** The game behind a name, whose {@link LoadedGame#pack} goes with a finished match's replay. */
  public LoadedGame game(String name) {
    Offer offer = offers.get(name);
    if (offer == null) {
      throw new BadInputException(
          "no game is offered as \"" + name + "\"." + Names.didYouMean(name, names()));
    }
    return offer.game().get();
  }

  @Override
  public Optional<Match> start(String game, int roomSeats, Rng seed) {
    return Optional.ofNullable(offers.get(game)).map(offer -> offer.start(roomSeats, seed));
  }

  @Override
  public Match resume(String game, SavedMatch saved) {
    return game(game).resume(saved);
  }
}
