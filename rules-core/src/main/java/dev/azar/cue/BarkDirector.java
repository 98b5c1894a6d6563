package dev.azar.cue;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Deals the hero's remarks from a shuffled deck for each trigger. No line comes again until its
 * deck is spent, nor twice running across a reshuffle.
 */
public final class BarkDirector {
  private final CuePack pack;
  private final Activities activities;
  private final ImmutableMap<String, CuePack.Trigger> triggers;
  private final ImmutableMap<String, Rng.Label> labels;

  /** The director of this pack. */
  public BarkDirector(CuePack pack) {
    this.pack = pack;
    this.activities = new Activities(pack);
    this.triggers = Maps.uniqueIndex(pack.barks(), CuePack.Trigger::id);
    this.labels = Maps.toMap(triggers.keySet(), Rng::label);
  }

  /** Asks for a line, which is the one event. A refusal spends no line. */
  public Step<Barks, Barks.Bark> trigger(
      Barks barks, String id, Activity activity, long nowMillis) {
    CuePack.Trigger trigger = triggers.get(id);
    if (trigger == null) {
      return Step.refused("cue.no-such-trigger", "There are no lines for \"" + id + "\".");
    }
    if (activities.holds(activity, CuePack.Held.BARKS)) {
      return Step.refused("cue.silenced", "This is no time to speak.");
    }
    if (barks
        .last()
        .filter(last -> nowMillis < last.untilMillis() + pack.barkGapMillis())
        .isPresent()) {
      return Step.refused("cue.too-soon", "The last line is too recent.");
    }
    Barks.Dealt dealt = barks.dealt().get(id);
    if (dealt != null && nowMillis < dealt.atMillis() + trigger.cooldownMillis()) {
      return Step.refused("cue.cooldown", "\"" + id + "\" is cooling down.");
    }
    long count = dealt == null ? 0 : dealt.lines();
    String line = line(trigger.lines(), barks.rng().fork(requireNonNull(labels.get(id))), count);
    Barks.Bark bark =
        new Barks.Bark(
            line, nowMillis, nowMillis + (long) line.length() * pack.barkMillisPerLetter());
    SortedMap<String, Barks.Dealt> all = new TreeMap<>(barks.dealt());
    all.put(id, new Barks.Dealt(count + 1, nowMillis));
    return Step.accepted(
        new Barks(barks.rng(), ImmutableSortedMap.copyOf(all), Optional.of(bark)),
        ImmutableList.of(bark));
  }

  /** The line being spoken now. An activity that holds barks cuts it, and it does not resume. */
  public Optional<String> speaking(Barks barks, Activity activity, long nowMillis) {
    return barks
        .last()
        .filter(bark -> bark.fromMillis() <= nowMillis && nowMillis < bark.untilMillis())
        .filter(bark -> bark.fromMillis() >= activity.silencedUntilMillis())
        .filter(bark -> !activities.holds(activity, CuePack.Held.BARKS))
        .map(Barks.Bark::line);
  }

  private static String line(List<String> lines, Rng deck, long count) {
    // Two lines can only alternate, so they keep their first order.
    long round = lines.size() == 2 ? 0 : count / lines.size();
    List<String> order = new ArrayList<>(deck.fork(round).draws().shuffled(lines));
    // The swap leaves a round's last line in place, so no round depends on more than the one
    // before.
    if (round > 0
        && order.get(0).equals(Iterables.getLast(deck.fork(round - 1).draws().shuffled(lines)))) {
      Collections.swap(order, 0, 1);
    }
    return order.get((int) (count % lines.size()));
  }
}
