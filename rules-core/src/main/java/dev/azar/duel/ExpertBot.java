package dev.azar.duel;

import com.google.common.primitives.ImmutableIntArray;
import java.util.function.Function;

/**
 * Plays as a good person does, without imagining whole duels. {@link ExpertPlay} chooses its play
 * and {@link ExpertField} the rest of its turn, both by the values of {@link ExpertWeight}.
 */
final class ExpertBot implements PlanningDuelist {
  private final Catalog catalog;
  private final Function<DuelView, RivalProfile> rivals;
  private final int[] weights;

  ExpertBot(Catalog catalog) {
    this(catalog, RivalProfile.byView(catalog), ExpertWeight.fitted());
  }

  private ExpertBot(
      Catalog catalog, Function<DuelView, RivalProfile> rivals, ImmutableIntArray weights) {
    this.catalog = catalog;
    this.rivals = rivals;
    this.weights = weights.toArray();
  }

  /** The same bot with other weights, for fitting them. */
  ExpertBot withWeights(ImmutableIntArray others) {
    return new ExpertBot(catalog, rivals, others);
  }

  @Override
  public Play play(DuelView view) {
    return new ExpertPlay(read(view)).best();
  }

  @Override
  public FieldPlan plan(DuelView view) {
    return new ExpertField(read(view)).plan();
  }

  ExpertView read(DuelView view) {
    return new ExpertView(new BotView(catalog, view), rivals.apply(view), weights);
  }
}
