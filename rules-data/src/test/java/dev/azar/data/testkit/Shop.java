package dev.azar.data.testkit;

import dev.azar.data.LoadedWorld;
import dev.azar.data.NoOptions;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Machine;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import java.util.List;
import java.util.OptionalLong;

/** A shop that has three loaves. A faulty one throws when it is asked for a fourth. */
record Shop(boolean faulty)
    implements World<Integer, Integer, Shop.Order, Shop.News>,
        Machine<Integer, Shop.Order, Shop.News> {
  enum Order {
    TICK,
    BROWSE,
    BUY,
    COMPLAIN
  }

  enum News {
    SOLD,
    BURGLED
  }

  LoadedWorld loaded() {
    return LoadedWorld.of(new Plugin(this), PackChoice.DEFAULT);
  }

  @Override
  public RulesId id() {
    return new RulesId("shop", 1);
  }

  @Override
  public Step<Integer, News> step(Integer loaves, Order order, long now) {
    if (order != Order.BUY) {
      return Step.accepted(loaves, List.of());
    }
    if (loaves == 0 && faulty) {
      throw new IllegalStateException("no bread");
    }
    return loaves == 0
        ? Step.refused("shop.sold-out", "Sold out.")
        : Step.accepted(loaves - 1, List.of(News.SOLD));
  }

  @Override
  public OptionalLong nextWake(Integer loaves) {
    return OptionalLong.empty();
  }

  @Override
  public Shop machine() {
    return this;
  }

  @Override
  public Integer start(Integer loaves, Rng seed) {
    return loaves;
  }

  @Override
  public Order tick() {
    return Order.TICK;
  }

  @Override
  public Timed<Order> sample(Integer loaves, long now, Rng rng) {
    Draws draws = rng.draws();
    return new Timed<>(now + draws.below(100), draws.percent(20) ? Order.BUY : Order.BROWSE);
  }

  private record Plugin(Shop shop) implements WorldPlugin<NoPack, NoOptions, Integer> {
    @Override
    public String name() {
      return "shop";
    }

    @Override
    public String summary() {
      return "Three loaves.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<NoOptions> options() {
      return NoOptions.class;
    }

    @Override
    public Shop world(NoPack pack) {
      return shop;
    }

    @Override
    public Integer setup(NoPack pack, NoOptions options, Rng rng) {
      return 3;
    }
  }
}
