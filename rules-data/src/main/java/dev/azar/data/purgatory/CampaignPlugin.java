package dev.azar.data.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessState;
import dev.azar.chess.Position;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.purgatory.CampaignGame;
import dev.azar.purgatory.CampaignSetup;
import dev.azar.purgatory.PurgatoryPack;
import java.util.Optional;

/** Registers the campaign as the game {@code purgatory}. */
public final class CampaignPlugin
    implements GamePlugin<PurgatoryPack, CampaignPlugin.Choices, CampaignSetup> {
  /** The options. */
  public record Choices(
      @Help(
              value = "The position that the first chapter starts from. Default: the pack's.",
              label = "FEN")
          Optional<Position> fen) {
    /** Checks that there is a game to play. */
    public Choices {
      new Faults()
          .check(
              fen.flatMap(position -> ChessState.of(position).ending()).isEmpty(),
              "fen",
              "the game is already over. For the duel alone, play purgatory-duel.")
          .throwIfAny();
    }
  }

  /** The registration. */
  public CampaignPlugin() {}

  @Override
  public String name() {
    return "purgatory";
  }

  @Override
  public String summary() {
    return "A campaign of chess in which each mate opens a duel against Death.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("purgatory", "chess");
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
  public CampaignGame game(PurgatoryPack pack) {
    return new CampaignGame(pack);
  }

  @Override
  public CampaignSetup setup(PurgatoryPack pack, Choices options, Rng rng) {
    return new CampaignSetup(options.fen());
  }
}
