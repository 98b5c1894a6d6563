package com.example.salvage;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Crews bid in secret for wrecks, and may pay to dive first. The richest at the end wins. */
record Salvage(Pack pack)
    implements Rules<Salvage.Sea, Salvage.Action, Salvage.Event, Salvage.View> {
  private static final Rng.Label WORTH = Rng.label("salvage.worth");

  record Pack(int wrecks, int purse, int richest, int divePrice) {
    Pack {
      new Faults()
          .range("wrecks", wrecks, 1, 20)
          .range("purse", purse, 0, 100)
          .range("richest", richest, 1, 100)
          .range("divePrice", divePrice, 0, 100)
          .throwIfAny();
    }
  }

  record Crew(int coins, boolean dived, OptionalInt bid) {
    static Crew ready(int coins) {
      return new Crew(coins, false, OptionalInt.empty());
    }
  }

  record Sea(int wreck, int worth, ImmutableList<Crew> crews, Rng rng) {
    Crew crew(Seat seat) {
      return crews.get(seat.number());
    }

    Sea with(Seat seat, Crew crew) {
      List<Crew> changed = new ArrayList<>(crews);
      changed.set(seat.number(), crew);
      return new Sea(wreck, worth, ImmutableList.copyOf(changed), rng);
    }

    ImmutableList<Seat> highest(ToIntFunction<Crew> score) {
      int top = crews.stream().mapToInt(score).max().orElseThrow();
      return Seat.upTo(crews.size()).stream()
          .filter(seat -> score.applyAsInt(crew(seat)) == top)
          .collect(toImmutableList());
    }
  }

  record View(Seat seat, int wreck, OptionalInt worth, Crew own, ImmutableList<Integer> purses) {}

  sealed interface Action {}

  record Dive() implements Action {}

  record Bid(int coins) implements Action {}

  sealed interface Event {}

  record Found(Seat seat, int worth) implements Event {}

  record Sold(Seat buyer, int price, int worth) implements Event {}

  record Sank() implements Event {}

  Sea atWreck(int wreck, List<Integer> purses, Rng rng) {
    int worth = rng.fork(WORTH).fork(wreck).draws().between(0, pack.richest());
    return new Sea(wreck, worth, purses.stream().map(Crew::ready).collect(toImmutableList()), rng);
  }

  @Override
  public RulesId id() {
    return new RulesId("salvage", 1);
  }

  @Override
  public Turn turn(Sea sea) {
    return sea.wreck() > pack.wrecks()
        ? new Turn.Over(new Outcome(sea.highest(Crew::coins), "richest"))
        : new Turn.ToAct(
            Seat.upTo(sea.crews().size()).stream()
                .filter(seat -> sea.crew(seat).bid().isEmpty())
                .collect(toImmutableList()));
  }

  @Override
  public List<Action> legal(Sea sea, Seat seat) {
    if (!turn(sea).awaits(seat)) {
      return List.of();
    }
    Stream<Bid> bids = IntStream.rangeClosed(0, sea.crew(seat).coins()).mapToObj(Bid::new);
    return Stream.<Action>concat(
            Stream.of(new Dive()).filter(dive -> mayDive(sea.crew(seat))), bids)
        .toList();
  }

  @Override
  public Step<Sea, Event> step(Sea sea, Seat seat, Action action) {
    if (!turn(sea).awaits(seat)) {
      return Step.outOfTurn(turn(sea));
    }
    return action instanceof Bid bid ? bid(sea, seat, bid.coins()) : dive(sea, seat);
  }

  private boolean mayDive(Crew crew) {
    return !crew.dived() && crew.coins() >= pack.divePrice();
  }

  private Step<Sea, Event> dive(Sea sea, Seat seat) {
    if (!mayDive(sea.crew(seat))) {
      return Step.refused("salvage.no-dive", "You may dive once a wreck, if you can pay.");
    }
    Crew wet = new Crew(sea.crew(seat).coins() - pack.divePrice(), true, OptionalInt.empty());
    return Step.accepted(sea.with(seat, wet), List.of(new Found(seat, sea.worth())));
  }

  private Step<Sea, Event> bid(Sea sea, Seat seat, int coins) {
    Crew crew = sea.crew(seat);
    if (coins < 0 || coins > crew.coins()) {
      return Step.refused("salvage.bad-bid", "Bid from 0 to " + crew.coins() + " coins.");
    }
    Sea sealed = sea.with(seat, new Crew(crew.coins(), crew.dived(), OptionalInt.of(coins)));
    boolean allIn = sealed.crews().stream().allMatch(each -> each.bid().isPresent());
    return Step.accepted(events -> allIn ? auction(sealed, events) : sealed);
  }

  private Sea auction(Sea sea, ImmutableList.Builder<Event> events) {
    List<Seat> top = sea.highest(crew -> crew.bid().orElseThrow());
    List<Integer> purses = new ArrayList<>(purses(sea));
    if (top.size() > 1) {
      events.add(new Sank());
    } else {
      Crew buyer = sea.crew(top.get(0));
      int price = buyer.bid().orElseThrow();
      purses.set(top.get(0).number(), buyer.coins() - price + sea.worth());
      events.add(new Sold(top.get(0), price, sea.worth()));
    }
    return atWreck(sea.wreck() + 1, purses, sea.rng());
  }

  private static ImmutableList<Integer> purses(Sea sea) {
    return sea.crews().stream().map(Crew::coins).collect(toImmutableList());
  }

  @Override
  public View view(Sea sea, Seat seat) {
    OptionalInt worth = sea.crew(seat).dived() ? OptionalInt.of(sea.worth()) : OptionalInt.empty();
    return new View(seat, sea.wreck(), worth, sea.crew(seat), purses(sea));
  }

  @Override
  public Optional<Event> shown(Event event, Seat seat) {
    boolean secret = event instanceof Found found && !found.seat().equals(seat);
    return secret ? Optional.empty() : Optional.of(event);
  }
}
