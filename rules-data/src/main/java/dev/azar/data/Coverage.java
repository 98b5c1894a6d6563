package dev.azar.data;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Game;
import dev.azar.kernel.Laws;
import dev.azar.kernel.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Counts what a check of the laws reached, since the laws say nothing about the rest: each kind of
 * action and event, the matches that finished, and the secrets that were varied. A kind is a member
 * of a sealed family or a constant of an enum; any other type is one kind. Threads may share it.
 *
 * <pre>{@code
 * Coverage coverage = Coverage.of(game);
 * Laws.of(game, Json.codec()).watchedBy(coverage).checkRandomMatch(setup, seed, 200);
 * List<String> missed = coverage.unreachedEvents();
 * }</pre>
 */
public final class Coverage implements Laws.Watcher {
  // Game and World both have their actions and events at these places among their type parameters.
  private static final int ACTION = 2;
  private static final int EVENT = 3;

  private final boolean ofGame;
  private final KindCounts actions;
  private final KindCounts events;
  private final KindCounts excuses;
  private final LongAdder matches = new LongAdder();
  private final LongAdder finished = new LongAdder();
  private final LongAdder twins = new LongAdder();
  private final LongAdder differingTwins = new LongAdder();
  private final LongAdder twinsDifferingBeyondRng = new LongAdder();
  private final LongAdder legalityExcused = new LongAdder();
  private final LongAdder excusedSteps = new LongAdder();
  private final LongAdder views = new LongAdder();
  private final LongAdder imaginedViews = new LongAdder();

  private Coverage(Object rules, Class<?> generic) {
    this.ofGame = generic == Game.class;
    this.actions = KindCounts.of(rules, generic, ACTION);
    this.events = KindCounts.of(rules, generic, EVENT);
    this.excuses = KindCounts.of(rules, generic, EVENT);
  }

  /** Returns counts at zero for the kinds that a game's class names. */
  public static Coverage of(Game<?, ?, ?, ?, ?> game) {
    return new Coverage(game, Game.class);
  }

  /** Returns counts at zero for a world, whose commands count as its actions. */
  static Coverage ofWorld(World<?, ?, ?, ?> world) {
    return new Coverage(world, World.class);
  }

  @Override
  public void checked(Object action, List<?> stepEvents) {
    actions.add(action);
    stepEvents.forEach(events::add);
  }

  @Override
  public void checkedSecrecy(Laws.SecrecyTrial trial) {
    twins.increment();
    differingTwins.add(trial.twinDiffered() ? 1 : 0);
    twinsDifferingBeyondRng.add(trial.twinDifferedBeyondRng() ? 1 : 0);
    legalityExcused.add(trial.legalityExcused() ? 1 : 0);
  }

  @Override
  public void excused(List<?> disclosingEvents) {
    excusedSteps.increment();
    excuses.addEachKindOnce(disclosingEvents);
  }

  @Override
  public void checkedImagination(boolean imagined) {
    views.increment();
    imaginedViews.add(imagined ? 1 : 0);
  }

  @Override
  public void matchChecked(boolean reachedItsEnd) {
    matches.increment();
    finished.add(reachedItsEnd ? 1 : 0);
  }

  /** Returns the count of each kind of action, by its stored name. */
  public ImmutableMap<String, Long> actions() {
    return actions.sums();
  }

  /** Returns the count of each kind of event, by its stored name. */
  public ImmutableMap<String, Long> events() {
    return events.sums();
  }

  /** Returns the kinds of action whose count is zero. */
  public ImmutableList<String> unreachedActions() {
    return actions.unreached();
  }

  /** Returns the kinds of event whose count is zero. */
  public ImmutableList<String> unreachedEvents() {
    return events.unreached();
  }

  /** Returns how many matches kept the laws all the way to their end. */
  public long finishedMatches() {
    return finished.sum();
  }

  /**
   * Whether {@link Game#withOtherSecrets} ever returned a state other than the one it was given.
   */
  public boolean secretsVaried() {
    return differingTwins.sum() > 0;
  }

  /** Whether {@link Game#imagine} ever returned a state. */
  public boolean statesImagined() {
    return imaginedViews.sum() > 0;
  }

  /** Returns how many tried steps had their events left unchecked by {@link Game#discloses}. */
  public long excusedSteps() {
    return excusedSteps.sum();
  }

  /** Returns the kinds of event that excused a step, each with how many steps it excused. */
  public ImmutableMap<String, Long> excusingEvents() {
    return ImmutableMap.copyOf(Maps.filterValues(excuses.sums(), sum -> sum > 0));
  }

  /**
   * Returns what {@code azar check --strict} fails on, in words: that no match finished, and each
   * kind that was never reached. It is empty if there is no such gap.
   */
  public ImmutableList<String> gaps() {
    ImmutableList.Builder<String> gaps = ImmutableList.builder();
    if (ofGame && finishedMatches() == 0) {
      gaps.add("no match finished");
    }
    unreachedActions().forEach(kind -> gaps.add(neverReached(actionWord(), kind)));
    unreachedEvents().forEach(kind -> gaps.add(neverReached("event", kind)));
    return gaps.build();
  }

  /** Returns a line for the actions and one for the events, which name the kinds never reached. */
  public String summary() {
    return actions.line(actionWord()) + "\n" + events.line("event");
  }

  /** Returns the {@link #summary} and, for a game, lines on its endings and its secrets. */
  public String report() {
    if (!ofGame) {
      return summary();
    }
    List<String> lines = new ArrayList<>(List.of(summary(), finishedLine(), twinLine()));
    if (excusedSteps() > 0) {
      lines.add(
          ("Steps whose events discloses excused: " + excusedSteps() + ". By: ")
              + excusingEvents().entrySet().stream()
                  .map(kind -> kind.getKey() + " (" + kind.getValue() + ")")
                  .collect(joining(", ", "", ".")));
    }
    if (legalityExcused.sum() > 0) {
      lines.add("Legal lists that legalityBetraysSecrets excused: " + ofTwins(legalityExcused));
    }
    if (statesImagined()) {
      lines.add(imaginedLine());
    }
    return String.join("\n", lines);
  }

  private String finishedLine() {
    return ("Matches finished: " + finishedMatches() + " of " + matches.sum() + ".")
        + (finishedMatches() > 0 ? "" : " No match finished, so allow more steps.");
  }

  private String twinLine() {
    String line = "Twins from withOtherSecrets that differed: " + ofTwins(differingTwins);
    if (!secretsVaried()) {
      return line + " The twin never differed, which is right only for a game with no secrets.";
    }
    return twinsDifferingBeyondRng.sum() > 0 ? line : line + " Only their Rng ever differed.";
  }

  private String imaginedLine() {
    return ("Views that imagine made a state from: " + imaginedViews + " of " + views + ".")
        + (imaginedViews.sum() == views.sum() ? "" : " mcts cannot play from the others.");
  }

  private String ofTwins(LongAdder count) {
    return count.sum() + " of " + twins.sum() + ".";
  }

  private String actionWord() {
    return ofGame ? "action" : "command";
  }

  private static String neverReached(String what, String kind) {
    return "the " + what + " " + kind + " was never reached";
  }
}
