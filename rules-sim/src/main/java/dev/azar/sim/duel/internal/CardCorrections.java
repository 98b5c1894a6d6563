package dev.azar.sim.duel.internal;

import static java.util.Objects.requireNonNull;

import dev.azar.duel.CardKind;
import dev.azar.duel.Catalog;
import dev.azar.duel.internal.DeckModel;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * What duels have shown that the model gets wrong about each card, in the model's own units. A
 * correction starts at 0, and moves only as far as the evidence warrants.
 */
public final class CardCorrections {
  /** How far off the model usually is. It knows monsters much better than other cards. */
  private static final double MONSTER_DOUBT = 0.03 * DeckModel.WHOLE;

  private static final double SPELL_DOUBT = 0.09 * DeckModel.WHOLE;

  /** Older surveys were of other decks, so each new one leaves them this much of their weight. */
  private static final double MEMORY = 0.9;

  /** The log odds of a win that a whole unit of the model's value usually adds to an early card. */
  private static final double USUAL_SLOPE = 2.4 / DeckModel.WHOLE;

  private final Catalog catalog;
  private final Map<Integer, Evidence> seen = new TreeMap<>();

  private record Evidence(double weightedSum, double weight) {
    static final Evidence NONE = new Evidence(0, 0);
  }

  /** A card's value by the model, and how often the goal was met when it came early. */
  private record Point(int card, double value, double rate, double variance) {}

  public CardCorrections(Catalog catalog) {
    this.catalog = catalog;
  }

  int of(int card) {
    return (int) (evidence(card).weightedSum() / precision(card));
  }

  /** The correction at its hopeful end, by which a card that is little known earns a trial. */
  int hopeful(int card) {
    return of(card) + (int) (1.5 / Math.sqrt(precision(card)));
  }

  /**
   * Fits the surveyed rates to the model's values by a line, and notes how far each card is off it.
   */
  void learn(Result survey, IntUnaryOperator values) {
    double rate = survey.find("hit").map(Estimate::value).orElse(0.0);
    double spread = rate * (1 - rate);
    if (spread == 0) {
      return;
    }
    List<Point> points = new ArrayList<>();
    survey
        .groups()
        .forEach(
            (name, row) -> {
              int card = Integer.parseInt(name);
              Estimate early = requireNonNull(row.get("early"));
              double error = early.noise() / 2;
              double variance = Math.max(error * error, spread / (2.0 * early.n()));
              points.add(new Point(card, values.applyAsInt(card), early.value(), variance));
            });
    double usual = USUAL_SLOPE * spread;
    double total = 0;
    double meanValue = 0;
    double meanRate = 0;
    for (Point point : points) {
      double weight = weight(point, usual);
      total += weight;
      meanValue += weight * point.value();
      meanRate += weight * point.rate();
    }
    meanValue /= total;
    meanRate /= total;
    // The usual slope counts as one more observation, good to within half of itself.
    double squares = 4 / (usual * usual);
    double products = squares * usual;
    for (Point point : points) {
      double across = point.value() - meanValue;
      squares += weight(point, usual) * across * across;
      products += weight(point, usual) * across * (point.rate() - meanRate);
    }
    double slope = Math.max(usual / 3, products / squares);
    seen.replaceAll((card, old) -> new Evidence(old.weightedSum() * MEMORY, old.weight() * MEMORY));
    for (Point point : points) {
      double miss = (point.rate() - meanRate) / slope - (point.value() - meanValue);
      double weight = slope * slope / point.variance();
      Evidence old = evidence(point.card());
      seen.put(
          point.card(), new Evidence(old.weightedSum() + weight * miss, old.weight() + weight));
    }
  }

  private double weight(Point point, double slope) {
    double doubt = slope * doubt(point.card());
    return 1 / (point.variance() + doubt * doubt);
  }

  private double precision(int card) {
    return evidence(card).weight() + 1 / (doubt(card) * doubt(card));
  }

  private double doubt(int card) {
    return catalog.card(card).kind() == CardKind.MONSTER ? MONSTER_DOUBT : SPELL_DOUBT;
  }

  private Evidence evidence(int card) {
    return seen.getOrDefault(card, Evidence.NONE);
  }
}
