package dev.azar.sim.internal.optimize;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Picks the next point to try: it takes a good sample, and climbs a model of its surroundings. */
final class Proposer {
  private static final Rng.Label SEARCH = Rng.label("sim.optimize");
  private static final int TRIES = 40;
  private static final int STEPS_PER_SETTING = 40;

  /** The shares of each range within which a model is trusted. One is drawn for each proposal. */
  private static final List<Double> RADII = List.of(0.03, 0.06, 0.12, 0.2, 0.3, 0.5);

  /** Each range is cut into so many parts, and the best sample of each part keeps its chance. */
  private static final int NICHES = 4;

  private final SettingSpace space;
  private final List<Setting> settings;
  private final List<Goal> goals;
  private final Sampler sampler;
  private final Draws draws;

  Proposer(SettingSpace space, List<Goal> goals, Sampler sampler) {
    this.space = space;
    this.settings = space.settings();
    this.goals = goals;
    this.sampler = sampler;
    this.draws = Rng.parse(space.seed()).fork(SEARCH).draws();
  }

  /** Returns a point that may meet the goals, or nothing if none seems to be left. */
  Optional<List<Integer>> next() {
    List<Sample> ranked = sampler.ranked();
    for (int tries = 0; tries < TRIES; tries++) {
      boolean explore =
          ranked.size() < 4 + 3 * settings.size() || tries >= TRIES / 4 || draws.percent(5);
      Optional<List<Integer>> point =
          explore
              ? Optional.of(space.random(draws)).filter(sampler::isWorthTrying)
              : improve(ranked);
      if (point.isPresent()) {
        return point;
      }
    }
    return Optional.empty();
  }

  /**
   * Returns a point that is nearer to the present values than an answer is, and may meet the goals
   * too.
   */
  Optional<List<Integer>> nearerThan(List<Integer> answer) {
    LocalModel model = new LocalModel(settings, goals, sampler.samples(), answer);
    double distance = space.distance(answer);
    return climb(
        answer,
        -1,
        point -> space.distance(point) + model.loss(point),
        point -> space.distance(point) < 0.98 * distance && model.loss(point) < 0.25);
  }

  private Optional<List<Integer>> improve(List<Sample> ranked) {
    int held = -1;
    Sample parent = ranked.get(draws.below(1 + draws.below(Math.min(8, ranked.size()))));
    if (draws.percent(30)) {
      int setting = draws.below(settings.size());
      int niche = niche(setting, draws.below(settings.get(setting).size()));
      parent =
          ranked.stream()
              .filter(each -> niche(setting, each.point().get(setting)) == niche)
              .findFirst()
              .orElse(parent);
      held = settings.size() > 1 ? setting : -1;
    }
    LocalModel model = new LocalModel(settings, goals, sampler.samples(), parent.point());
    List<Integer> start = parent.point();
    if (held < 0 && settings.size() > 1 && draws.percent(40)) {
      // One setting is pushed and the others make up for it, which follows a valley.
      held = draws.below(settings.size());
      start = moved(start, held, start, draws.pick(RADII));
    }
    List<Integer> from = start;
    return climb(
        start,
        held,
        point -> model.loss(point) + travel(from, point) + 0.02 * space.distance(point),
        point -> true);
  }

  /**
   * Returns the cheapest wanted point that a random descent passes. One setting may be held where
   * it starts.
   */
  private Optional<List<Integer>> climb(
      List<Integer> start,
      int held,
      ToDoubleFunction<List<Integer>> cost,
      Predicate<List<Integer>> wanted) {
    double radius = draws.pick(RADII);
    List<Integer> here = start;
    double costHere = Double.POSITIVE_INFINITY;
    Optional<List<Integer>> best = Optional.empty();
    double bestCost = Double.POSITIVE_INFINITY;
    for (int step = 0; step < STEPS_PER_SETTING * settings.size(); step++) {
      List<Integer> next = here;
      for (int moves = step == 0 ? 0 : draws.between(1, 3); moves > 0; moves--) {
        int setting = draws.below(settings.size());
        next = setting == held ? next : moved(next, setting, start, radius);
      }
      double nextCost = cost.applyAsDouble(next);
      if (nextCost < bestCost && wanted.test(next) && sampler.isWorthTrying(next)) {
        best = Optional.of(next);
        bestCost = nextCost;
      }
      if (nextCost < costHere && !sampler.isRefused(next)) {
        here = next;
        costHere = nextCost;
      }
    }
    return best;
  }

  private List<Integer> moved(List<Integer> point, int index, List<Integer> centre, double radius) {
    Setting setting = settings.get(index);
    if (!setting.ordered()) {
      return SettingSpace.with(point, index, draws.below(setting.size()));
    }
    int reach = Math.max(1, (int) (radius * setting.size()));
    int stride = draws.between(1, Math.max(1, reach >> draws.below(5)));
    int place = point.get(index) + (draws.percent(50) ? stride : -stride);
    int least = Math.max(0, centre.get(index) - reach);
    int most = Math.min(setting.size() - 1, centre.get(index) + reach);
    return SettingSpace.with(point, index, Math.max(least, Math.min(most, place)));
  }

  /** A model is less sure further out, so a long move must promise more. */
  private double travel(List<Integer> from, List<Integer> to) {
    double sum = 0;
    for (int i = 0; i < settings.size(); i++) {
      double gap = settings.get(i).gap(from.get(i), to.get(i));
      sum += gap * gap;
    }
    return sum;
  }

  private int niche(int index, int place) {
    Setting setting = settings.get(index);
    return setting.ordered() ? (int) ((long) place * NICHES / setting.size()) : place;
  }
}
