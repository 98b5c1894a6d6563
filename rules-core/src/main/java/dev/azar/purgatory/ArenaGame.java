package dev.azar.purgatory;

import com.google.common.collect.ImmutableMap;
import dev.azar.chess.Move;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import java.util.Optional;

/**
 * The duel against Death as a game of its own, with the bots {@code greedy}, {@code random} and
 * {@code search}.
 */
public final class ArenaGame
    implements Game<ArenaSetup, Arena, ArenaAction, ArenaEvent, ArenaView> {
  private static final int PLAYOUT_TURNS = 1;
  private static final int VALUED_TURNS = 1;

  private final ArenaRules rules;
  private final GreedyArenaBot greedy;
  private final LookaheadBot lookahead;
  private final ImmutableMap<String, Bot<ArenaView, ArenaAction>> bots;

  /** The game under this pack. */
  public ArenaGame(PurgatoryPack pack) {
    Death death = Death.of(pack.death());
    this.rules = new ArenaRules(pack);
    this.greedy = new GreedyArenaBot(death);
    this.lookahead = new LookaheadBot(death, new Collapse(pack.collapse()));
    this.bots = ImmutableMap.of("greedy", greedy, "random", Bot.random(), "search", lookahead);
  }

  @Override
  public ArenaRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Arena, ArenaEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), ArenaView.class));
  }

  @Override
  public int seats(ArenaSetup setup) {
    return 1;
  }

  @Override
  public Arena start(ArenaSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /** The only secret is the luck to come. */
  @Override
  public Arena withOtherSecrets(Arena arena, Seat seat, Rng rng) {
    return new Arena(arena.view(), rng);
  }

  @Override
  public Optional<Arena> imagine(ArenaView view, Rng rng) {
    return Optional.of(new Arena(view, rng));
  }

  /** Playouts are {@code greedy} and short, and the state that they reach is valued. */
  @Override
  public Mcts<Arena, ArenaAction, ArenaView> treeSearch() {
    return Mcts.of(this).withPlayoutBot(greedy).withValue(PLAYOUT_TURNS, this::prospects);
  }

  /** The chance of winning an open duel, judged by the next turn. */
  double prospects(Arena arena, Seat seat) {
    return lookahead.chanceWithin(VALUED_TURNS, arena.view());
  }

  /** Reads {@code pass}, a move in UCI, or just where it goes: {@code e4}, {@code g8q}. */
  @Override
  public Optional<ArenaAction> read(String text, ArenaView view) {
    if (text.equals("pass")) {
      return Optional.of(new ArenaAction.Pass());
    }
    return Move.tryParse(text)
        .or(() -> Move.tryParse(view.player().square() + text))
        .map(ArenaAction.Go::new);
  }

  @Override
  public ImmutableMap<String, Bot<ArenaView, ArenaAction>> bots() {
    return bots;
  }

  @Override
  public String draw(ArenaView view) {
    return ArenaText.draw(view);
  }

  @Override
  public Presenter<ArenaAction, ArenaEvent, ArenaView> presenter(
      ArenaSetup setup, Audience audience) {
    return new ArenaPresenter(audience.words());
  }

  @Override
  public String tell(ArenaEvent event) {
    return ArenaText.tell(event);
  }

  /** Death's mood, and the order in which two squares fell, leave no trace on the board. */
  @Override
  public boolean discloses(ArenaEvent event) {
    return event instanceof ArenaEvent.Collapsed || event instanceof ArenaEvent.DeathMoved;
  }
}
