package dev.azar.loot;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.kernel.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pulls towards a goal as a game, with the actions {@code pull} and {@code pull 10}. */
public final class LootGame implements Game<LootSetup, Chase, Pull, Drop, LootView> {
  private static final Pattern PULL = Pattern.compile("(?:pull|p)?([0-9]{0,6})");

  private final LootTable table;
  private final LootRules rules;
  private final LootPresenter text;

  /** The game of this table. A call that takes no language is answered in these words. */
  public LootGame(LootTable table, Words words) {
    this.text = new LootPresenter(table.pack(), words);
    this.table = table;
    this.rules = new LootRules(table);
  }

  @Override
  public Rules<Chase, Pull, Drop, LootView> rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Chase, Drop, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules, LootView.class));
  }

  @Override
  public int seats(LootSetup setup) {
    return 1;
  }

  @Override
  public Chase start(LootSetup setup, Rng seed) {
    return new Chase(setup.goal(), setup.start(table, seed));
  }

  /** The only secret is the luck to come. */
  @Override
  public Chase withOtherSecrets(Chase chase, Seat seat, Rng rng) {
    return new Chase(chase.goal(), new Luck(chase.luck().pulls(), chase.luck().pity(), rng));
  }

  @Override
  public String write(Pull pull) {
    return pull.times() == 1 ? "pull" : "pull " + pull.times();
  }

  /** Reads an id in any case and spacing, {@code p} for {@code pull}, or a number alone. */
  @Override
  public Optional<Pull> read(String text, LootView view) {
    String typed = Names.folded(text);
    Matcher pull = PULL.matcher(typed);
    if (typed.isEmpty() || !pull.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        pull.group(1).isEmpty() ? Pull.ONE : new Pull(Integer.parseInt(pull.group(1))));
  }

  @Override
  public ImmutableMap<String, Bot<LootView, Pull>> bots() {
    return ImmutableMap.of("single", (view, legal, rng) -> Pull.ONE, "random", Bot.random());
  }

  @Override
  public String draw(LootView view) {
    return text.draw(view);
  }

  @Override
  public Presenter<Pull, Drop, LootView> presenter(LootSetup setup, Audience audience) {
    return new LootPresenter(table.pack(), audience.words());
  }

  @Override
  public String tell(Drop drop) {
    return text.tell(drop);
  }

  @Override
  public String explain(Pull pull, LootView view) {
    return text.explain(pull, view);
  }

  /** A drop shows a roll that the view need not keep, such as an item that is not wanted. */
  @Override
  public boolean discloses(Drop drop) {
    return true;
  }
}
