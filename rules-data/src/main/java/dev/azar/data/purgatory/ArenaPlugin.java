package dev.azar.data.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Rng;
import dev.azar.purgatory.ArenaGame;
import dev.azar.purgatory.ArenaSetup;
import dev.azar.purgatory.Champion;
import dev.azar.purgatory.PurgatoryPack;
import java.util.Optional;

/** Registers the duel against Death as the game {@code purgatory-duel}. */
public final class ArenaPlugin
    implements GamePlugin<PurgatoryPack, ArenaPlugin.Choices, ArenaSetup> {
  /** The options. */
  public record Choices(
      @Help(
              value = "Your piece and its square, such as Qh7. Default: drawn by the seed.",
              label = "PIECE")
          Optional<Champion> piece) {}

  /** The registration. */
  public ArenaPlugin() {}

  @Override
  public String name() {
    return "purgatory-duel";
  }

  @Override
  public String summary() {
    return "One piece against Death, on a board that collapses.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("purgatory-duel", "purgatory", "chess");
  }

  @Override
  public PackType<PurgatoryPack> packType() {
    return new PurgatoryPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public ArenaGame game(PurgatoryPack pack) {
    return new ArenaGame(pack);
  }

  @Override
  public ArenaSetup setup(PurgatoryPack pack, Choices options, Rng rng) {
    return new ArenaSetup(options.piece().orElseGet(() -> rng.draws().pick(Champion.all())));
  }
}
