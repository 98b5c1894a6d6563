package dev.azar.purgatory;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessEvent;
import dev.azar.chess.ChessState;
import dev.azar.chess.Color;
import dev.azar.chess.Ending;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/**
 * The order of things in a campaign: each game, the dice, the duel, and the way back to the start.
 */
record CampaignFlow(ImmutableList<Chapter> chapters, Dice dice, ArenaRules duel) {
  private static final Rng.Label DICE = Rng.label("purgatory.dice");
  private static final Rng.Label RESCUE = Rng.label("purgatory.rescue");
  private static final Rng.Label DUEL = Rng.label("purgatory.duel");

  Chapter chapter(CampaignSetup setup, int number) {
    Chapter chapter = chapters.get(number - 1);
    return number == 1 && setup.start().isPresent()
        ? new Chapter(chapter.name(), setup.start().get(), chapter.blackNodes(), chapter.fog())
        : chapter;
  }

  Phase.Playing newGame(Position start) {
    return new Phase.Playing(
        ChessState.of(start),
        Army.of(start),
        ImmutableList.of(),
        dice.settings().rollsPerChapter(),
        Optional.empty());
  }

  /** Follows a move that chess has accepted. */
  Campaign afterChessMove(
      Campaign campaign,
      Phase.Playing before,
      Move move,
      Step.Accepted<ChessState, ChessEvent> step,
      ImmutableList.Builder<CampaignEvent> events) {
    Position position = before.position();
    ChessState chess = step.state();
    boolean hidden =
        position.toMove() == Color.BLACK
            && chapters.get(campaign.chapter() - 1).fog()
            && Fog.hides(position, move, chess.position());
    for (ChessEvent event : step.events()) {
      if (event instanceof ChessEvent.Moved moved && hidden) {
        events.add(new CampaignEvent.InFog(Optional.of(moved)));
      } else if (!(event instanceof ChessEvent.Ended)) {
        // The end is told once it is certain: the dice may yet undo it.
        events.add(new CampaignEvent.InChess(event));
      }
    }
    if (position.toMove() == Color.BLACK) {
      return judge(campaign, afterBlackMove(before, move, chess, events), events);
    }
    Phase.Playing playing = afterWhiteMove(before, move, chess);
    return chess.position().isCheckmate()
        ? openDuel(campaign, Champion.ofMate(position, move), playing.army().dead(), events)
        : judge(campaign, playing, events);
  }

  Campaign answerOffer(
      Campaign campaign,
      Phase.Playing playing,
      boolean roll,
      ImmutableList.Builder<CampaignEvent> events) {
    Identity identity = playing.army().latestDead();
    Square square = playing.offered().orElseThrow();
    ChessState chess = playing.chess();
    Army army = playing.army();
    if (throwDice(
        roll,
        identity,
        campaign.rng().fork(DICE).fork(campaign.game()).fork(playing.rollsLeft()),
        events)) {
      chess = ChessState.of(Dice.returned(chess.position(), identity, square).orElseThrow());
      army = army.revivedAt(square);
      events.add(new CampaignEvent.Returned(identity, square));
    }
    return judge(
        campaign,
        new Phase.Playing(
            chess, army, playing.taken(), playing.rollsLeft() - (roll ? 1 : 0), Optional.empty()),
        events);
  }

  /** Follows a turn that the duel has accepted. */
  Campaign afterDuelTurn(
      Campaign campaign,
      ImmutableList<Identity> dead,
      Step.Accepted<Arena, ArenaEvent> step,
      ImmutableList.Builder<CampaignEvent> events) {
    step.events().forEach(event -> events.add(new CampaignEvent.InDuel(event)));
    ArenaView board = step.state().view();
    if (board.fate() == Fate.OPEN) {
      return campaign.in(new Phase.Duelling(step.state(), dead));
    }
    if (board.fate() == Fate.WON && campaign.chapter() < chapters.size()) {
      return open(campaign, campaign.chapter() + 1, ImmutableList.of(), events);
    }
    if (board.fate() == Fate.WON) {
      events.add(new CampaignEvent.CampaignWon());
      return campaign.in(new Phase.Won(board));
    }
    if (dead.isEmpty()) {
      return restart(campaign, dead, events);
    }
    events.add(new CampaignEvent.DiceOffered(dice.offerFor(dice.dearest(dead).orElseThrow())));
    return campaign.in(new Phase.Rescuing(board, dead));
  }

  Campaign answerRescue(
      Campaign campaign,
      ImmutableList<Identity> dead,
      boolean roll,
      ImmutableList.Builder<CampaignEvent> events) {
    Identity dearest = dice.dearest(dead).orElseThrow();
    if (!throwDice(roll, dearest, campaign.rng().fork(RESCUE).fork(campaign.game()), events)) {
      return restart(campaign, dead, events);
    }
    events.add(new CampaignEvent.Rescued(dearest));
    return restart(
        campaign,
        dead.stream().filter(other -> !other.equals(dearest)).collect(toImmutableList()),
        events);
  }

  private static Phase.Playing afterWhiteMove(Phase.Playing before, Move move, ChessState chess) {
    Army moved = before.army().moved(move);
    ImmutableList.Builder<Role> taken = ImmutableList.<Role>builder().addAll(before.taken());
    before
        .position()
        .victimOf(move)
        .flatMap(before.position()::pieceAt)
        .ifPresent(piece -> taken.add(piece.role()));
    Army army = before.position().rookMoveOf(move).map(moved::moved).orElse(moved);
    return new Phase.Playing(chess, army, taken.build(), before.rollsLeft(), Optional.empty());
  }

  private Phase.Playing afterBlackMove(
      Phase.Playing before,
      Move move,
      ChessState chess,
      ImmutableList.Builder<CampaignEvent> events) {
    Optional<Square> victim = before.position().victimOf(move);
    Army army = victim.map(before.army()::lost).orElse(before.army());
    Optional<Square> offered = Optional.empty();
    if (victim.isPresent()) {
      events.add(new CampaignEvent.Died(army.latestDead(), victim.get()));
      offered =
          before.rollsLeft() > 0
              ? Dice.returnSquare(chess.position(), army.latestDead())
              : Optional.empty();
      offered.ifPresent(
          square -> events.add(new CampaignEvent.DiceOffered(dice.offerFor(army.latestDead()))));
    }
    return new Phase.Playing(chess, army, before.taken(), before.rollsLeft(), offered);
  }

  private boolean throwDice(
      boolean roll, Identity identity, Rng stream, ImmutableList.Builder<CampaignEvent> events) {
    if (!roll) {
      events.add(new CampaignEvent.DiceDeclined());
      return false;
    }
    CampaignEvent.DiceRolled rolled = dice.roll(identity, stream);
    events.add(rolled);
    return rolled.enough();
  }

  /** A lost or drawn game repeats its chapter, once any dice on offer have been answered. */
  private Campaign judge(
      Campaign campaign, Phase.Playing playing, ImmutableList.Builder<CampaignEvent> events) {
    Optional<Ending> ending = playing.chess().ending();
    if (ending.isEmpty() || playing.offered().isPresent()) {
      return campaign.in(playing);
    }
    events.add(new CampaignEvent.InChess(new ChessEvent.Ended(ending.get())));
    return open(campaign, campaign.chapter(), ImmutableList.of(), events);
  }

  private Campaign openDuel(
      Campaign campaign,
      Champion player,
      ImmutableList<Identity> dead,
      ImmutableList.Builder<CampaignEvent> events) {
    Arena arena =
        duel.start(new ArenaSetup(player), campaign.rng().fork(DUEL).fork(campaign.game()));
    events.add(
        new CampaignEvent.InChess(new ChessEvent.Ended(Ending.CHECKMATE)),
        new CampaignEvent.DuelOpened(player, arena.view().death()),
        new CampaignEvent.InDuel(new ArenaEvent.DeathSpoke(arena.view().banner())));
    return campaign.in(new Phase.Duelling(arena, dead));
  }

  private Campaign restart(
      Campaign campaign,
      ImmutableList<Identity> absent,
      ImmutableList.Builder<CampaignEvent> events) {
    events.add(new CampaignEvent.Restarted(absent));
    return open(campaign, 1, absent, events);
  }

  private Campaign open(
      Campaign campaign,
      int number,
      List<Identity> absent,
      ImmutableList.Builder<CampaignEvent> events) {
    Chapter chapter = chapter(campaign.setup(), number);
    Phase.Playing playing = newGame(Dice.without(chapter.start(), absent));
    events.add(new CampaignEvent.ChapterOpened(number, chapter.name()));
    // What is left of the army may be too little to play with, which is a draw at once.
    return judge(
        new Campaign(campaign.setup(), number, campaign.game() + 1, playing, campaign.rng()),
        playing,
        events);
  }
}
