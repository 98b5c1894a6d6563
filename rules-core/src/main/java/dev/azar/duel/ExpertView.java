package dev.azar.duel;

/** A view as {@code expert} reads it: with its weights, and what it knows of the opponent. */
final class ExpertView {
  final BotView outlook;
  final Catalog catalog;
  final DuelView view;
  final RivalProfile rival;

  private final int[] weights;

  ExpertView(BotView outlook, RivalProfile rival, int[] weights) {
    this.outlook = outlook;
    this.catalog = outlook.catalog;
    this.view = outlook.view;
    this.rival = rival;
    this.weights = weights;
  }

  int weight(ExpertWeight weight) {
    return weights[weight.ordinal()];
  }

  /** An amount at one of the rates. */
  int rated(ExpertWeight rate, int amount) {
    return (int) ((long) weight(rate) * amount / 100);
  }

  /** The worth of an own monster with this ATK. */
  int body(int attack) {
    return weight(ExpertWeight.BODY) + rated(ExpertWeight.BODY_ATTACK_RATE, attack);
  }

  /** The worth of destroying an opposing monster with this ATK. */
  int foe(int attack) {
    return weight(ExpertWeight.FOE) + rated(ExpertWeight.FOE_ATTACK_RATE, attack);
  }

  /** Whether Swords will keep the opponent from attacking in its next turn. */
  boolean isTruce() {
    return view.other().swords() > 1;
  }

  /** The forecast against the opposing monsters as they stand. */
  Forecast forecast() {
    return new Forecast(this, outlook.other, view.terrain(), isTruce());
  }
}
