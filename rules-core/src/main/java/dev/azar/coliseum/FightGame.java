package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The creature fight as a game of its own, with the bots {@code greedy} and {@code random}. */
public final class FightGame
    implements Game<FightSetup, Fight, FightAction, FightEvent, FightView> {
  private static final Pattern SWITCH = Pattern.compile("switch([0-9]{1,3})");

  private final FightRules rules;
  private final ImmutableMap<String, Bot<FightView, FightAction>> bots;

  /** The game under this pack. */
  public FightGame(ColiseumPack pack) {
    this.rules = new FightRules(pack);
    this.bots =
        ImmutableMap.of("greedy", new StrongestMoveBot(rules.tables()), "random", Bot.random());
  }

  @Override
  public FightRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Fight, FightEvent, ?>> spectator() {
    return Optional.of(
        new Spectator<>(FightSpectatorView.class, FightSpectatorView::of, Optional::of));
  }

  @Override
  public int seats(FightSetup setup) {
    return 2;
  }

  @Override
  public Fight start(FightSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /** Secret are the luck to come, and the rival's waiting creatures, moves and choice. */
  @Override
  public Fight withOtherSecrets(Fight fight, Seat seat, Rng rng) {
    Seat rival = new Seat(1 - seat.number());
    Corner real = fight.of(rival);
    List<Creature> team = new ArrayList<>();
    for (Creature own : real.team()) {
      Creature other = rules.bestiary().wild(own.level(), rng.fork(team.size()));
      team.add(
          team.size() == real.out() || !own.isHealthy()
              ? new Creature(
                  own.species(),
                  own.level(),
                  own.hp(),
                  own.maxHp(),
                  own.ailment(),
                  other.moves(),
                  own.extra())
              : other);
    }
    Corner undecided = new Corner(ImmutableList.copyOf(team), real.out(), Optional.empty());
    Fight twin = new Fight(fight.first(), fight.second(), fight.turn(), rng).with(rival, undecided);
    return real.choice().isEmpty()
        ? twin
        : twin.with(rival, undecided.choosing(rng.draws().pick(rules.legal(twin, rival))));
  }

  @Override
  public Optional<Fight> imagine(FightView view, Rng rng) {
    return Optional.of(FightTreeSearch.imagine(rules.tables(), view, rng));
  }

  @Override
  public Mcts<Fight, FightAction, FightView> treeSearch() {
    return FightTreeSearch.of(this);
  }

  /** Reads an id in any case and spacing, or a move's name alone. */
  @Override
  public Optional<FightAction> read(String text, FightView view) {
    String typed = Names.folded(text);
    Matcher change = SWITCH.matcher(typed);
    if (change.matches()) {
      return Optional.of(new FightAction.Switch(Integer.parseInt(change.group(1)) - 1));
    }
    if (typed.equals("lastresort")) {
      return Optional.of(new FightAction.LastResort());
    }
    return view.own().fighter().moves().stream()
        .map(Creature.Known::name)
        .filter(
            name -> typed.equals(Names.folded(name)) || typed.equals("use" + Names.folded(name)))
        .findFirst()
        .map(FightAction.Use::new);
  }

  @Override
  public ImmutableMap<String, Bot<FightView, FightAction>> bots() {
    return bots;
  }

  @Override
  public String draw(FightView view) {
    return FightText.draw(view);
  }

  @Override
  public Presenter<FightAction, FightEvent, FightView> presenter(
      FightSetup setup, Audience audience) {
    return new FightPresenter(rules.tables(), audience);
  }

  @Override
  public String seatName(FightSetup setup, Seat seat, Words words) {
    return words.say(seat.equals(Seat.FIRST) ? "coliseum.red" : "coliseum.blue");
  }

  @Override
  public String tell(FightEvent event) {
    return FightText.tell(event);
  }

  @Override
  public String explain(FightAction action, FightView view) {
    return FightText.explain(action, view, rules.tables());
  }

  /** A turn that is played out shows both choices and the rolls, which no view keeps. */
  @Override
  public boolean discloses(FightEvent event) {
    return !(event instanceof FightEvent.Chose);
  }
}
