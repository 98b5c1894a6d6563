package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Deals a list out to trials: starts, rivals, decks. Declare one with {@link Plan#cycle}.
 *
 * <pre>{@code
 * Cycle<Rival> rivals = plan.cycle(pack.rivals());
 * return (number, seed, out) -> out.record(win, duel(rivals.at(number), seed));
 * }</pre>
 *
 * <p>A round is as many trials as there are items, and takes each item once. The run's seed decides
 * the order, so the part of a round on which a run ends is a fair sample too. With {@code
 * items.get(number % items.size())} it would hold only the head of the list.
 *
 * <p>Two cycles of one scenario are independent, so in the long run their items meet in every
 * combination equally often.
 *
 * @param <T> an item
 */
public final class Cycle<T> {
  private static final Rng.Label SHUFFLE = Rng.label("sim.cycle.shuffle");
  private static final Rng.Label OPENINGS = Rng.label("sim.cycle.openings");

  private final ImmutableList<T> order;

  /**
   * Draws where in the order each round opens. Without it, two cycles of one length would pair the
   * same items for ever. It is null in list order.
   */
  private final @Nullable Rng openings;

  private Cycle(ImmutableList<T> order, @Nullable Rng openings) {
    checkArgument(!order.isEmpty(), "a cycle needs at least one item");
    this.order = order;
    this.openings = openings;
  }

  /** Checkpoints depend on this order, so it can never change. */
  static <T> Cycle<T> shuffled(Collection<? extends T> items, Rng rng) {
    return new Cycle<>(
        ImmutableList.copyOf(rng.fork(SHUFFLE).draws().shuffled(items)), rng.fork(OPENINGS));
  }

  static <T> Cycle<T> inListOrder(Collection<? extends T> items) {
    return new Cycle<>(ImmutableList.copyOf(items), null);
  }

  /** Returns the item of the trial with this number, from 0. Any thread may ask, in any order. */
  public T at(long number) {
    int size = order.size();
    long round = number / size;
    int place = (int) (number - round * size);
    if (openings != null) {
      place -= openings.fork(round).draws().below(size);
    }
    return order.get(place < 0 ? place + size : place);
  }
}
