package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Move;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Draws;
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
 * The duel against Death, for seat 0.
 *
 * <pre>{@code
 * ArenaRules rules = new ArenaRules(pack);
 * Arena arena = rules.start(new ArenaSetup(Champion.parse("Qh7")), Rng.of(1));
 * Step<Arena, ArenaEvent> step = rules.step(arena, Seat.FIRST, new Go(Move.parse("h7h1")));
 * }</pre>
 *
 * <p>Refusals: {@code purgatory.not-your-piece}, {@code purgatory.void}, {@code
 * purgatory.out-of-reach}, {@code purgatory.promotion} and {@code purgatory.must-move}.
 */
public final class ArenaRules implements Rules<Arena, ArenaAction, ArenaEvent, ArenaView> {
  private static final RulesId ID = new RulesId("purgatory-duel", 1);
  private static final Turn PLAYERS_TURN = Turn.of(Seat.FIRST);
  private static final Turn WON = new Turn.Over(Outcome.win(Seat.FIRST, "won"));
  private static final Turn CAUGHT = new Turn.Over(Outcome.noWinner("caught"));
  private static final Turn FELL = new Turn.Over(Outcome.noWinner("fell"));

  private static final Rng.Label COLLAPSE = Rng.label("purgatory.collapse");
  private static final Rng.Label WARINESS = Rng.label("purgatory.wariness");
  private static final Rng.Label VOICE = Rng.label("purgatory.voice");
  private static final Rng.Label LAST_WORDS = Rng.label("purgatory.last-words");

  private final Death death;
  private final Collapse collapse;
  private final Voice voice;

  /** The duel under this pack. */
  public ArenaRules(PurgatoryPack pack) {
    this.death = Death.of(pack.death());
    this.collapse = new Collapse(pack.collapse());
    this.voice = pack.voice();
  }

  /** The duel as it opens, with Death's first line on the banner. */
  public Arena start(ArenaSetup setup, Rng seed) {
    String greeting = seed.fork(VOICE).fork(0).draws().pick(voice.start());
    Square centre = death.start(setup.player());
    return new Arena(
        new ArenaView(setup.player(), centre, SquareSet.EMPTY, 1, Fate.OPEN, greeting), seed);
  }

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(Arena arena) {
    return switch (arena.view().fate()) {
      case OPEN -> PLAYERS_TURN;
      case WON -> WON;
      case CAUGHT -> CAUGHT;
      case FELL -> FELL;
    };
  }

  @Override
  public List<ArenaAction> legal(Arena arena, Seat seat) {
    return isToAct(arena, seat) ? ArenaMoves.legal(arena.view()) : ImmutableList.of();
  }

  @Override
  public Step<Arena, ArenaEvent> step(Arena arena, Seat seat, ArenaAction action) {
    if (!isToAct(arena, seat)) {
      return Step.outOfTurn(turn(arena));
    }
    ArenaView board = arena.view();
    if (action instanceof ArenaAction.Go go) {
      Move move = go.move();
      if (move.from() != board.player().square()) {
        return Step.refused(
            "purgatory.not-your-piece", "Your piece is on " + board.player().square() + ".");
      }
      if (board.voids().contains(move.to())) {
        return Step.refused(
            "purgatory.void", move.to() + " has collapsed; nothing can stand there.");
      }
      if (!board.reach().contains(move.to())) {
        return Step.refused("purgatory.out-of-reach", "Your piece cannot reach " + move.to() + ".");
      }
      Optional<Role> promotion = move.promotion();
      if (promotion.isPresent()
          ? !board.promotes() || !Role.PROMOTIONS.contains(promotion.get())
          : board.promotes()) {
        return Step.refused(
            "purgatory.promotion",
            "A pawn promotes on the last rank, and only there: add q, r, b or n.");
      }
    } else if (!board.reach().isEmpty()) {
      return Step.refused("purgatory.must-move", "You may pass only when you have no move.");
    }
    return Step.accepted(
        events -> new Arena(playTurn(board, action, arena.rng(), events), arena.rng()));
  }

  @Override
  public ArenaView view(Arena arena, Seat seat) {
    return arena.view();
  }

  @Override
  public Optional<ArenaEvent> shown(ArenaEvent event, Seat seat) {
    return Optional.of(event);
  }

  private ArenaView playTurn(
      ArenaView before, ArenaAction action, Rng rng, ImmutableList.Builder<ArenaEvent> events) {
    ArenaView board = movePlayer(before, action, events);
    if (board.fate() == Fate.OPEN) {
      board = collapseSquares(warn(board, rng, events), rng, events);
    }
    if (board.fate() == Fate.OPEN) {
      board = moveDeath(board, rng, events);
    }
    return board.fate() == Fate.OPEN ? board : end(board, rng, events);
  }

  private static ArenaView movePlayer(
      ArenaView board, ArenaAction action, ImmutableList.Builder<ArenaEvent> events) {
    events.add(
        action instanceof ArenaAction.Go go
            ? new ArenaEvent.PlayerMoved(go.move())
            : new ArenaEvent.PlayerPassed());
    return board.withPlayer(ArenaMoves.after(board.player(), action));
  }

  private ArenaView warn(ArenaView board, Rng rng, ImmutableList.Builder<ArenaEvent> events) {
    return board.turn() % voice.warnEvery() == 0
        ? speak(board, voice.warning(), rng.fork(VOICE).fork(board.turn()), events)
        : board;
  }

  private ArenaView collapseSquares(
      ArenaView before, Rng rng, ImmutableList.Builder<ArenaEvent> events) {
    Draws draws = rng.fork(COLLAPSE).fork(before.turn()).draws();
    ArenaView board = before;
    for (int left = collapse.squaresOn(before.turn());
        left > 0 && board.fate() == Fate.OPEN;
        left--) {
      SquareSet candidates = Collapse.candidates(board);
      Square square = candidates.get(draws.below(candidates.size()));
      events.add(new ArenaEvent.Collapsed(square));
      board = board.withVoid(square);
    }
    return board;
  }

  private ArenaView moveDeath(ArenaView board, Rng rng, ImmutableList.Builder<ArenaEvent> events) {
    Death hunter = death.against(board.player());
    boolean wary = rng.fork(WARINESS).fork(board.turn()).draws().percent(hunter.waryPercent());
    Square to = hunter.move(board, wary);
    events.add(new ArenaEvent.DeathMoved(board.death(), to, wary));
    return board.withDeath(to);
  }

  private ArenaView end(ArenaView board, Rng rng, ImmutableList.Builder<ArenaEvent> events) {
    events.add(new ArenaEvent.Ended(board.fate(), board.turn()));
    List<String> pool = board.fate() == Fate.WON ? voice.victory() : voice.defeat();
    return speak(board, pool, rng.fork(LAST_WORDS), events);
  }

  private static ArenaView speak(
      ArenaView board, List<String> pool, Rng stream, ImmutableList.Builder<ArenaEvent> events) {
    String line = stream.draws().pick(pool);
    events.add(new ArenaEvent.DeathSpoke(line));
    return board.withBanner(line);
  }

  private static boolean isToAct(Arena arena, Seat seat) {
    return seat.equals(Seat.FIRST) && arena.view().fate() == Fate.OPEN;
  }
}
