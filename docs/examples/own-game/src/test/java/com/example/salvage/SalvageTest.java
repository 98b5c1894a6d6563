package com.example.salvage;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.salvage.Salvage.Bid;
import com.example.salvage.Salvage.Crew;
import com.example.salvage.Salvage.Dive;
import com.example.salvage.Salvage.Event;
import com.example.salvage.Salvage.Pack;
import com.example.salvage.Salvage.Sank;
import com.example.salvage.Salvage.Sea;
import com.example.salvage.Salvage.Sold;
import com.example.salvage.SalvageGame.Setup;
import com.google.common.collect.ImmutableList;
import dev.azar.data.testkit.GameArbitraries;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SalvageTest {
  private final Salvage rules = new Salvage(new Pack(5, 12, 10, 1));
  private final Sea worthNine =
      new Sea(1, 9, ImmutableList.of(Crew.ready(12), Crew.ready(12)), Rng.of(1));

  @Provide
  Arbitrary<Sea> seas() {
    Arbitrary<Setup> setups = Arbitraries.integers().between(2, 4).map(Setup::new);
    return GameArbitraries.states(new SalvageGame(rules), setups, 30);
  }

  @Property(seed = "1")
  void nobodyIsEverInDebt(@ForAll("seas") Sea sea) {
    assertThat(sea.crews()).allMatch(crew -> crew.coins() >= 0);
  }

  @Example
  void theHighestBidderPaysForTheDiveAndTheBidAndRaisesTheWorth() {
    Sea dived = rules.step(worthNine, Seat.FIRST, new Dive()).orThrow().state();

    Step.Accepted<Sea, Event> sale = bids(dived, 6, 4);

    assertThat(sale.events()).containsExactly(new Sold(Seat.FIRST, 6, 9));
    assertThat(sale.state().crews()).containsExactly(Crew.ready(12 - 1 - 6 + 9), Crew.ready(12));
  }

  @Example
  void tiedBidsSinkTheWreckAndCostNothing() {
    Step.Accepted<Sea, Event> tie = bids(worthNine, 4, 4);

    assertThat(tie.events()).containsExactly(new Sank());
    assertThat(tie.state().crews()).isEqualTo(worthNine.crews());
    assertThat(tie.state().wreck()).isEqualTo(2);
  }

  private Step.Accepted<Sea, Event> bids(Sea sea, int first, int second) {
    Sea sealed = rules.step(sea, Seat.FIRST, new Bid(first)).orThrow().state();
    return rules.step(sealed, Seat.SECOND, new Bid(second)).orThrow();
  }
}
