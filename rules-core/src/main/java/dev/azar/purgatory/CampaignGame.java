package dev.azar.purgatory;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.chess.Move;
import dev.azar.chess.San;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.kernel.Words;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The campaign as a game. Its bots, {@code greedy}, {@code random} and {@code search}, differ only
 * in the duel: all play White's chess by search, and Black's at the chapter's strength.
 */
public final class CampaignGame
    implements Game<CampaignSetup, Campaign, CampaignAction, CampaignEvent, CampaignView> {

  private final CampaignRules rules;
  private final ArenaGame duel;
  private final CampaignProgress progress;

  /** The game under this pack. */
  public CampaignGame(PurgatoryPack pack) {
    this.rules = new CampaignRules(pack);
    this.duel = new ArenaGame(pack);
    this.progress = new CampaignProgress(pack.chapters().size(), pack.worth(), duel::prospects);
  }

  @Override
  public CampaignRules rules() {
    return rules;
  }

  /** An onlooker stands in the fog with White. */
  @Override
  public Optional<Spectator<Campaign, CampaignEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), CampaignView.class));
  }

  @Override
  public int seats(CampaignSetup setup) {
    return 2;
  }

  @Override
  public Campaign start(CampaignSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /** The secrets are the luck to come and, for White, what the fog hides. */
  @Override
  public Campaign withOtherSecrets(Campaign campaign, Seat seat, Rng rng) {
    Phase phase = campaign.phase();
    if (phase instanceof Phase.Duelling duelling) {
      phase =
          new Phase.Duelling(duel.withOtherSecrets(duelling.arena(), seat, rng), duelling.dead());
    } else if (phase instanceof Phase.Playing playing
        && rules.isFogged(campaign, seat)
        && playing.offered().isEmpty()) {
      phase = Fog.withAHiddenPieceMoved(playing, rng.draws());
    }
    return new Campaign(campaign.setup(), campaign.chapter(), campaign.game(), phase, rng);
  }

  /** Under fog, Black's hidden pieces stand somewhere that fits all that White sees. */
  @Override
  public Optional<Campaign> imagine(CampaignView view, Rng rng) {
    return ImaginedCampaigns.of(view, rng);
  }

  /** It plays nothing out, and values a state by how far White has come. */
  @Override
  public Mcts<Campaign, CampaignAction, CampaignView> treeSearch() {
    return Mcts.of(this).withValue(0, progress);
  }

  /**
   * Reads the four words, and moves in any notation. Under fog SAN is read against what White sees.
   */
  @Override
  public Optional<CampaignAction> read(String text, CampaignView view) {
    Optional<CampaignAction> word =
        Stream.<CampaignAction>of(
                new CampaignAction.Roll(), new CampaignAction.Decline(), new CampaignAction.Pass())
            .filter(action -> action.toString().equals(text))
            .findFirst();
    if (word.isEmpty() && view.scene() instanceof Scene.Duel scene) {
      return duel.read(text, scene.arena()).map(CampaignRules::fromDuel);
    }
    return word.or(
        () ->
            readMove(text, view.scene())
                .or(() -> Move.tryParse(text))
                .map(CampaignAction.Play::new));
  }

  @Override
  public ImmutableMap<String, Bot<CampaignView, CampaignAction>> bots() {
    return ImmutableMap.copyOf(
        Maps.transformValues(duel.bots(), bot -> Bots.wrapped(bot, CampaignBot::new)));
  }

  @Override
  public String draw(CampaignView view) {
    return CampaignText.draw(view);
  }

  @Override
  public Presenter<CampaignAction, CampaignEvent, CampaignView> presenter(
      CampaignSetup setup, Audience audience) {
    return new CampaignPresenter(audience);
  }

  @Override
  public String seatName(CampaignSetup setup, Seat seat, Words words) {
    return words.say(seat.equals(Seat.FIRST) ? "chess.term.white" : "chess.term.black");
  }

  @Override
  public String tell(CampaignEvent event) {
    return CampaignText.tell(event);
  }

  /** Dice leave no trace in a view, nor does anything that came just before a new game. */
  @Override
  public boolean discloses(CampaignEvent event) {
    return event instanceof CampaignEvent.DiceRolled
        || event instanceof CampaignEvent.ChapterOpened
        || (event instanceof CampaignEvent.InDuel inDuel && duel.discloses(inDuel.event()));
  }

  @Override
  public boolean legalityBetraysSecrets(Campaign campaign, Seat seat) {
    return rules.isFogged(campaign, seat);
  }

  private static Optional<Move> readMove(String text, Scene scene) {
    if (scene instanceof Scene.Fogged fogged) {
      return Fog.read(text, fogged);
    }
    return scene instanceof Scene.Open open
        ? San.tryRead(open.chess().position(), text)
        : Optional.empty();
  }
}
