package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.chess.ChessEvent;
import dev.azar.chess.ChessRules;
import dev.azar.chess.ChessState;
import dev.azar.chess.Color;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The campaign of Chess Purgatory. The player is White, in seat 0; seat 1 plays Black's moves. It
 * is over only when Death is beaten in the last chapter.
 *
 * <pre>{@code
 * CampaignRules rules = new CampaignRules(pack);
 * Campaign campaign = rules.start(CampaignSetup.STANDARD, Rng.of(1));
 * rules.step(campaign, Seat.FIRST, new CampaignAction.Play(Move.parse("e2e4")));
 * }</pre>
 *
 * <p>Refusals: {@code purgatory.answer-the-offer}, {@code purgatory.no-offer}, and those of {@link
 * ChessRules} and {@link ArenaRules}.
 */
public final class CampaignRules
    implements Rules<Campaign, CampaignAction, CampaignEvent, CampaignView> {
  private static final RulesId ID = new RulesId("purgatory", 1);
  private static final Turn PLAYERS_TURN = Turn.of(Seat.FIRST);
  private static final Turn WON = new Turn.Over(Outcome.win(Seat.FIRST, "won"));
  private static final ImmutableList<CampaignAction> ANSWERS =
      ImmutableList.of(new CampaignAction.Roll(), new CampaignAction.Decline());

  private final ChessRules chess = new ChessRules();
  private final CampaignFlow course;

  /** The campaign under this pack. */
  public CampaignRules(PurgatoryPack pack) {
    this.course =
        new CampaignFlow(
            pack.chapters(), new Dice(pack.dice(), pack.worth()), new ArenaRules(pack));
  }

  /** The first chapter, before its first move. */
  public Campaign start(CampaignSetup setup, Rng seed) {
    return new Campaign(setup, 1, 1, course.newGame(course.chapter(setup, 1).start()), seed);
  }

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(Campaign campaign) {
    if (campaign.phase() instanceof Phase.Playing playing && playing.offered().isEmpty()) {
      return chess.turn(playing.chess());
    }
    return campaign.phase() instanceof Phase.Won ? WON : PLAYERS_TURN;
  }

  @Override
  public List<CampaignAction> legal(Campaign campaign, Seat seat) {
    if (!turn(campaign).awaits(seat)) {
      return ImmutableList.of();
    }
    if (campaign.phase() instanceof Phase.Duelling duelling) {
      return Lists.transform(course.duel().legal(duelling.arena(), seat), CampaignRules::fromDuel);
    }
    return campaign.phase() instanceof Phase.Playing playing && playing.offered().isEmpty()
        ? Lists.transform(playing.position().legalMoves(), CampaignAction.Play::new)
        : ANSWERS;
  }

  @Override
  public Step<Campaign, CampaignEvent> step(Campaign campaign, Seat seat, CampaignAction action) {
    if (!turn(campaign).awaits(seat)) {
      return Step.outOfTurn(turn(campaign));
    }
    if (offer(campaign).isPresent()) {
      return ANSWERS.contains(action)
          ? answer(campaign, action instanceof CampaignAction.Roll)
          : Step.refused("purgatory.answer-the-offer", "The dice are on offer: roll or decline.");
    }
    if (ANSWERS.contains(action)) {
      return Step.refused("purgatory.no-offer", "No dice are on offer.");
    }
    if (campaign.phase() instanceof Phase.Duelling duelling) {
      Step<Arena, ArenaEvent> step = course.duel().step(duelling.arena(), seat, toDuel(action));
      return step instanceof Step.Refused<Arena, ArenaEvent> refused
          ? refused.passedOn()
          : Step.accepted(
              events -> course.afterDuelTurn(campaign, duelling.dead(), step.orThrow(), events));
    }
    if (campaign.phase() instanceof Phase.Playing playing
        && action instanceof CampaignAction.Play play) {
      Step<ChessState, ChessEvent> step = chess.step(playing.chess(), seat, play.move());
      return step instanceof Step.Refused<ChessState, ChessEvent> refused
          ? refused.passedOn()
          : Step.accepted(
              events ->
                  course.afterChessMove(campaign, playing, play.move(), step.orThrow(), events));
    }
    return Step.refused("purgatory.must-move", "There is no passing in chess.");
  }

  @Override
  public CampaignView view(Campaign campaign, Seat seat) {
    Chapter chapter = course.chapter(campaign.setup(), campaign.chapter());
    Phase phase = campaign.phase();
    if (phase instanceof Phase.Playing playing) {
      Scene scene = isFogged(campaign, seat) ? Fog.scene(playing) : new Scene.Open(playing.chess());
      return new CampaignView(
          campaign.chapter(),
          chapter,
          scene,
          playing.army().dead(),
          playing.rollsLeft(),
          offer(campaign));
    }
    if (phase instanceof Phase.Duelling duelling) {
      return duelView(campaign, chapter, duelling.arena().view(), duelling.dead());
    }
    return phase instanceof Phase.Rescuing rescuing
        ? duelView(campaign, chapter, rescuing.end(), rescuing.dead())
        : duelView(campaign, chapter, ((Phase.Won) phase).end(), ImmutableList.of());
  }

  @Override
  public Optional<CampaignEvent> shown(CampaignEvent event, Seat seat) {
    return Optional.of(
        event instanceof CampaignEvent.InFog && !seat.equals(Color.BLACK.seat())
            ? new CampaignEvent.InFog(Optional.empty())
            : event);
  }

  boolean isFogged(Campaign campaign, Seat seat) {
    return campaign.phase() instanceof Phase.Playing
        && !seat.equals(Color.BLACK.seat())
        && course.chapters().get(campaign.chapter() - 1).fog();
  }

  static CampaignAction fromDuel(ArenaAction action) {
    return action instanceof ArenaAction.Go go
        ? new CampaignAction.Play(go.move())
        : new CampaignAction.Pass();
  }

  private static ArenaAction toDuel(CampaignAction action) {
    return action instanceof CampaignAction.Play play
        ? new ArenaAction.Go(play.move())
        : new ArenaAction.Pass();
  }

  private Step<Campaign, CampaignEvent> answer(Campaign campaign, boolean roll) {
    return Step.accepted(
        events ->
            campaign.phase() instanceof Phase.Playing playing
                ? course.answerOffer(campaign, playing, roll, events)
                : course.answerRescue(
                    campaign, ((Phase.Rescuing) campaign.phase()).dead(), roll, events));
  }

  private Optional<Offer> offer(Campaign campaign) {
    Optional<Identity> identity = Optional.empty();
    if (campaign.phase() instanceof Phase.Playing playing) {
      identity = playing.offered().map(square -> playing.army().latestDead());
    } else if (campaign.phase() instanceof Phase.Rescuing rescuing) {
      identity = course.dice().dearest(rescuing.dead());
    }
    return identity.map(course.dice()::offerFor);
  }

  private CampaignView duelView(
      Campaign campaign, Chapter chapter, ArenaView arena, ImmutableList<Identity> dead) {
    return new CampaignView(
        campaign.chapter(), chapter, new Scene.Duel(arena), dead, 0, offer(campaign));
  }
}
