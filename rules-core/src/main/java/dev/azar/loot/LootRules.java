package dev.azar.loot;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/** One player pulls from a {@link LootTable} until their goal is reached. */
final class LootRules implements Rules<Chase, Pull, Drop, LootView> {
  private static final RulesId ID = new RulesId("loot", 1);
  private static final ImmutableList<Pull> PULLS = ImmutableList.of(Pull.ONE, Pull.TEN);

  private final LootTable table;

  LootRules(LootTable table) {
    this.table = table;
  }

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(Chase chase) {
    return chase.goal().isReached()
        ? new Turn.Over(Outcome.win(Seat.FIRST, "goal"))
        : Turn.of(Seat.FIRST);
  }

  @Override
  public List<Pull> legal(Chase chase, Seat seat) {
    return turn(chase).awaits(seat) ? PULLS : ImmutableList.of();
  }

  @Override
  public Step<Chase, Drop> step(Chase chase, Seat seat, Pull pull) {
    if (!turn(chase).awaits(seat)) {
      return Step.outOfTurn(turn(chase));
    }
    if (!PULLS.contains(pull)) {
      return Step.refused("loot.times", LootText.onlyOneOrTen());
    }
    return Step.accepted(
        drops -> {
          Goal goal = chase.goal();
          Luck luck = chase.luck();
          for (int i = 0; i < pull.times(); i++) {
            Step.Accepted<Luck, Drop> pulled = table.pull(luck);
            luck = pulled.state();
            goal = goal.after(pulled.events().get(0));
            drops.addAll(pulled.events());
          }
          return new Chase(goal, luck);
        });
  }

  @Override
  public LootView view(Chase chase, Seat seat) {
    Luck luck = chase.luck();
    int[] shares = table.shares(tier -> luck.since(table.tier(tier).id()));
    ImmutableList.Builder<LootView.Row> rows = ImmutableList.builder();
    for (int place = 0; place < shares.length; place++) {
      TierTable tier = table.tier(place);
      long since = place == shares.length - 1 ? 0 : luck.since(tier.id());
      rows.add(
          new LootView.Row(
              tier.id(), since, shares[place], tier.featuredChance(luck.missed(tier.id()))));
    }
    return new LootView(
        chase.goal(), luck.pulls(), luck.pulls() * table.pack().cost(), rows.build());
  }

  @Override
  public Optional<Drop> shown(Drop drop, Seat seat) {
    return Optional.of(drop);
  }
}
