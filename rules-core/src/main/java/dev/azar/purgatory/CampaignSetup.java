package dev.azar.purgatory;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.chess.ChessState;
import dev.azar.chess.Position;
import java.util.Optional;

/**
 * What a campaign starts from.
 *
 * @param start a position in place of the first chapter's own
 */
public record CampaignSetup(Optional<Position> start) {
  /** The campaign as its pack has it. */
  public static final CampaignSetup STANDARD = new CampaignSetup(Optional.empty());

  /** Checks that there is a game to play. */
  public CampaignSetup {
    checkArgument(
        start.flatMap(position -> ChessState.of(position).ending()).isEmpty(),
        "the game is already over in this position. Choose another.");
  }
}
