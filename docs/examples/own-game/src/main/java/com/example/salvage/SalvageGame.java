package com.example.salvage;

import com.example.salvage.Salvage.Action;
import com.example.salvage.Salvage.Bid;
import com.example.salvage.Salvage.Crew;
import com.example.salvage.Salvage.Dive;
import com.example.salvage.Salvage.Event;
import com.example.salvage.Salvage.Found;
import com.example.salvage.Salvage.Sea;
import com.example.salvage.Salvage.Sold;
import com.example.salvage.Salvage.View;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.Help;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Default;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** What the tools need beside the rules: the start, the secrets, the bots and the words. */
record SalvageGame(Salvage rules) implements Game<SalvageGame.Setup, Sea, Action, Event, View> {
  record Setup(@Help(value = "How many crews.", label = "N") @Default("2") int seats) {
    Setup {
      new Faults().range("seats", seats, 2, 12).throwIfAny();
    }
  }

  @Override
  public int seats(Setup setup) {
    return setup.seats();
  }

  @Override
  public Sea start(Setup setup, Rng seed) {
    return rules.atWreck(1, Collections.nCopies(setup.seats(), rules.pack().purse()), seed);
  }

  @Override
  public Sea withOtherSecrets(Sea sea, Seat seat, Rng rng) {
    Draws draws = rng.draws();
    int worth = sea.crew(seat).dived() ? sea.worth() : draws.between(0, rules.pack().richest());
    Sea twin = new Sea(sea.wreck(), worth, sea.crews(), rng);
    for (Seat other : Seat.upTo(sea.crews().size())) {
      Crew crew = sea.crew(other);
      if (!other.equals(seat) && crew.bid().isPresent()) {
        OptionalInt bid = OptionalInt.of(draws.between(0, crew.coins()));
        twin = twin.with(other, new Crew(crew.coins(), crew.dived(), bid));
      }
    }
    return twin;
  }

  /** The worth is drawn unless the seat has dived, and the other crews have yet to act. */
  @Override
  public Optional<Sea> imagine(View view, Rng rng) {
    Sea sea = rules.atWreck(view.wreck(), view.purses(), rng).with(view.seat(), view.own());
    return Optional.of(new Sea(sea.wreck(), view.worth().orElse(sea.worth()), sea.crews(), rng));
  }

  @Override
  public OptionalLong finalScore(Sea sea, Seat seat) {
    return OptionalLong.of(sea.crew(seat).coins());
  }

  /** Random bids would ruin every crew alike, so the search plays matches out as a gambler. */
  @Override
  public Mcts<Sea, Action, View> treeSearch() {
    return Mcts.of(this).withPlayoutBot((view, legal, rng) -> offer(view, rng));
  }

  /** A sale tells everyone the price and the worth, which no later view keeps. */
  @Override
  public boolean discloses(Event event) {
    return event instanceof Sold;
  }

  @Override
  public String write(Action action) {
    return action instanceof Bid bid ? "bid " + bid.coins() : "dive";
  }

  @Override
  public ImmutableMap<String, Bot<View, Action>> bots() {
    return ImmutableMap.of(
        "gambler", (view, legal, rng) -> offer(view, rng),
        "diver", (view, legal, rng) -> legal.contains(new Dive()) ? new Dive() : offer(view, rng));
  }

  @Override
  public String defaultBot(Setup setup, Seat seat) {
    return seat.equals(Seat.FIRST) ? "diver" : "gambler";
  }

  private Action offer(View view, Rng rng) {
    int guess = view.worth().orElse(rules.pack().richest() / 2);
    return new Bid(Math.min(view.own().coins(), rng.draws().between(guess / 2, guess * 3 / 4)));
  }

  @Override
  public String draw(View view) {
    String worth = view.worth().isPresent() ? ", worth " + view.worth().getAsInt() : "";
    String wreck =
        view.wreck() > rules.pack().wrecks() ? "" : "Wreck " + view.wreck() + worth + ". ";
    return wreck + "Purses: " + view.purses();
  }

  @Override
  public String tell(Event event) {
    if (event instanceof Sold sold) {
      return "Seat " + sold.buyer() + " pays " + sold.price() + " and raises " + sold.worth() + ".";
    }
    return event instanceof Found found
        ? "The diver counts " + found.worth() + " coins."
        : "The bids tie, and the wreck sinks.";
  }
}
