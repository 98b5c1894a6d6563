package dev.azar.kernel.internal;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Taste;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The search for one decision. Each seat has a tree of its own, in which a node follows from the
 * seat's last choice and its next view. So chance branches by what the seat then sees, and no seat
 * can answer a card or a simultaneous choice that it was not shown.
 */
public final class TreeSearch<S, A, V> {
  /** Past this the trees stop growing, and further simulations only sharpen their figures. */
  private static final int MOST_NODES = 200_000;

  private static final int NO_NODE = -1;

  /** A view, met after this action at this node. A seat's first views hang from its number. */
  private record Branch<V>(int node, int action, V view) {}

  private final SearchSettings<S, A, V> settings;
  private final Rules<S, A, ?, V> rules;
  private final @Nullable Bot<V, A> playoutBot;
  private final Taste taste;
  private final V view;
  private final Rng rng;
  private final Appraiser<S> appraiser;
  private final Map<Branch<V>, SearchNode<A>> nodes = new LinkedHashMap<>();
  private final List<SeatPath<A>> paths = new ArrayList<>();
  private final SearchNode<A> root;
  private final Seat searcher;

  /** Throws {@link IllegalArgumentException} if the game imagines no state from the view. */
  public TreeSearch(SearchSettings<S, A, V> settings, Taste taste, V view, List<A> legal, Rng rng) {
    this.settings = settings;
    this.rules = settings.game().rules();
    this.playoutBot = settings.playoutBot().orElse(null);
    this.taste = taste;
    this.view = view;
    this.rng = rng;
    this.appraiser = new Appraiser<>(settings);
    Draws draws = rng.draws();
    this.searcher = seatOf(imagined(draws), legal);
    this.root = newNode(0, view, legal, draws);
  }

  /** Runs the simulations, and returns the action that they favour. */
  public A bestAfter(int simulations) {
    for (int done = 0; done < simulations; done++) {
      double span = appraiser.span();
      simulate();
      // A taste is applied within the range of results so far, so a much wider one outdates them.
      if (appraiser.span() > 2 * span && done < simulations / 2 && !taste.equals(Taste.NEUTRAL)) {
        root.forget();
      }
    }
    return root.actions.get(root.mostTrusted(appraiser));
  }

  private void simulate() {
    // A gamble that lost its first few tries would otherwise never show how much it can win.
    int opening = appraiser.hasMetScores() ? root.selectWarily(appraiser) : root.select(appraiser);
    // The nth try of every action meets the same luck, so that less of their difference is noise.
    Draws draws = rng.fork(root.visits(opening)).draws();
    pathOf(searcher).add(root, opening);
    S state = after(imagined(draws), searcher, root.actions.get(opening), draws);
    Turn turn = rules.turn(state);
    int stepsLeft = settings.playoutSteps();
    while (turn instanceof Turn.ToAct toAct) {
      Seat seat = toAct.seats().get(0);
      SeatPath<A> path = pathOf(seat);
      if (path.isInTree() && (stepsLeft > 0 || allAreInTree()) && descend(state, path, draws)) {
        state = after(state, seat, path.lastAction(), draws);
      } else if (stepsLeft-- > 0) {
        state = playedOn(state, seat, draws);
      } else {
        break;
      }
      turn = rules.turn(state);
    }
    for (SeatPath<A> path : paths) {
      if (!path.isEmpty()) {
        Taste wanted = path.seat.equals(searcher) ? taste : Taste.NEUTRAL;
        path.record(appraiser.worth(state, turn, path.seat, wanted, paths.size() == 1));
      }
      path.restart();
    }
  }

  /** Adds the seat's next choice to its path; false if the seat leaves its tree instead. */
  private boolean descend(S state, SeatPath<A> path, Draws draws) {
    V seen = rules.view(state, path.seat);
    Branch<V> branch =
        path.isEmpty()
            ? new Branch<>(NO_NODE, path.seat.number(), seen)
            : new Branch<>(path.lastNode().id, path.lastIndex(), seen);
    SearchNode<A> node = nodes.get(branch);
    if (node == null) {
      if (nodes.size() >= MOST_NODES) {
        path.leaveTree();
        return false;
      }
      node = newNode(nodes.size() + 1, seen, rules.legal(state, path.seat), draws);
      nodes.put(branch, node);
    }
    if (isTooSoonToExplore(node, path.seat)) {
      path.leaveTree();
      return false;
    }
    path.add(node, node.select(appraiser));
    return true;
  }

  /**
   * Every opening meets the same imagined states, and so the same nodes of a seat that cannot see
   * it. Were that seat to explore at once, the first opening would always meet the playout bot's
   * reply and the others worse ones.
   */
  private boolean isTooSoonToExplore(SearchNode<A> node, Seat seat) {
    return playoutBot != null && !seat.equals(searcher) && node.meet() <= root.actions.size();
  }

  /** A node first tries what the playout bot would do, which also wins a tie. */
  private SearchNode<A> newNode(int id, V seen, List<A> legal, Draws draws) {
    int first =
        playoutBot == null
            ? draws.below(legal.size())
            : legal.indexOf(playoutBot.choose(seen, legal, Rng.of(draws.nextLong())));
    return new SearchNode<>(id, legal, Math.max(0, first));
  }

  /** Where legality follows secrets, as under fog, an imagined state may refuse a node's action. */
  private S after(S state, Seat seat, A action, Draws draws) {
    return rules.step(state, seat, action) instanceof Step.Accepted<S, ?> accepted
        ? accepted.state()
        : playedOn(state, seat, draws);
  }

  private S playedOn(S state, Seat seat, Draws draws) {
    List<A> legal = rules.legal(state, seat);
    A action =
        playoutBot == null
            ? draws.pick(legal)
            : playoutBot.choose(rules.view(state, seat), legal, Rng.of(draws.nextLong()));
    return rules.step(state, seat, action).orThrow().state();
  }

  private S imagined(Draws draws) {
    return settings
        .game()
        .imagine(view, Rng.of(draws.nextLong()))
        .orElseThrow(() -> SearchSettings.cannotImagine(settings.game()));
  }

  /** A bot is not told its seat. Of several that are to act, it is the one with this view. */
  private Seat seatOf(S state, List<A> legal) {
    List<Seat> seats = rules.turn(state) instanceof Turn.ToAct toAct ? toAct.seats() : List.of();
    checkState(!seats.isEmpty(), "imagine returned a finished match for an unfinished one");
    return seats.size() == 1
        ? seats.get(0)
        : seats.stream()
            .filter(seat -> rules.view(state, seat).equals(view))
            .filter(seat -> rules.legal(state, seat).contains(legal.get(0)))
            .findFirst()
            .orElse(seats.get(0));
  }

  private SeatPath<A> pathOf(Seat seat) {
    while (paths.size() <= seat.number()) {
      paths.add(new SeatPath<>(new Seat(paths.size())));
    }
    return paths.get(seat.number());
  }

  private boolean allAreInTree() {
    for (SeatPath<A> path : paths) {
      if (!path.isInTree()) {
        return false;
      }
    }
    return true;
  }
}
