package dev.azar.duel;

import com.google.common.collect.ImmutableList;

/**
 * A whole play from the hand, for {@link DuelRules#play}.
 *
 * <pre>{@code
 * new Play(Picks.of(3, 0), new DuelAction.Place(2, 0, false))
 * }</pre>
 *
 * @param landing a {@code Place}, a {@code SetCard} or a {@code Cast}
 */
public record Play(Picks picks, DuelAction landing) {
  /** The same play as the small steps that a replay records. */
  public ImmutableList<DuelAction> steps() {
    ImmutableList.Builder<DuelAction> steps = ImmutableList.builder();
    for (int place = 0; place < picks.size(); place++) {
      steps.add(new DuelAction.Pick(picks.get(place)));
    }
    return steps.add(landing).build();
  }
}
