package dev.azar.data.lobby;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.WorldInputs;
import dev.azar.lobby.Games;
import dev.azar.lobby.TableChoices;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 * <p>The host sets a game's pack and may fix its options, which may name files. A room chooses
 * among the other options, and no file is read for it. A game that has the option {@code seats}
 * gets the room's size, unless that is set.
 */
public final class RegisteredGames implements Games {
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
   * first use. A lobby's replay of format 1 names no pack but its own, so these may never change;
   * offer a later version {@link #with} its name.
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
    LoadedGame loaded = LoadedGame.of(plugin, pack);
    return new RegisteredGames(
        offers.plus(name, new Offer(plugin, () -> loaded, ImmutableMap.copyOf(options))));
  }

  RegisteredGames with(String name, LoadedGame game) {
    GamePlugin<?, ?, ?> plugin = Registry.game(game.rulesId().name());
    return new RegisteredGames(offers.plus(name, new Offer(plugin, () -> game, ImmutableMap.of())));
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
    return start(game, roomSeats, seed, TableChoices.NONE);
  }

  @Override
  public Optional<Match> start(String game, int roomSeats, Rng seed, TableChoices choices) {
    return Optional.ofNullable(offers.get(game))
        .map(offer -> offer.start(roomSeats, seed, choices));
  }

  @Override
  public Games withInputs(WorldInputs inputs) {
    return new RecordedGames(this, inputs);
  }

  @Override
  public Match resume(String game, SavedMatch saved) {
    return game(game).resume(saved);
  }
}
