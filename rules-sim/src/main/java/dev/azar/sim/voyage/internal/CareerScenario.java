package dev.azar.sim.voyage.internal;

import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.data.text.Language;
import dev.azar.data.voyage.LiveVoyagePackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import dev.azar.sim.Cycle;
import dev.azar.sim.Group;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.voyage.LiveVoyagePack;
import dev.azar.voyage.LiveVoyageWorld;
import dev.azar.voyage.PlayerKind;
import java.util.List;
import java.util.OptionalInt;

/** {@code career}: each trial is one new player's season of the voyage, grouped by their kind. */
public final class CareerScenario implements Scenario<LiveVoyagePack, CareerScenario.Choices> {
  private static final int MOST_DAYS = 1000;

  /** The options. */
  public record Choices(
      @Help(value = "One of the pack's kinds of player, such as casual, or all.", label = "KIND")
          @Default("all")
          String player,
      @Help(value = "How many days they play. Default: one season.", label = "N") OptionalInt days,
      @Help(value = "Measures the N quests that the journal expects to cost most.", label = "N")
          @Default("5")
          int quests) {
    /** Checks the bounds. */
    public Choices {
      new Faults()
          .range("days", days.orElse(1), 1, MOST_DAYS)
          .range("quests", quests, 0, 10_000)
          .throwIfAny();
    }
  }

  private record Entrant(PlayerKind kind, Group group) {}

  /** The registration. */
  public CareerScenario() {}

  @Override
  public String name() {
    return "career";
  }

  @Override
  public String summary() {
    return "One player's season of the voyage: time to each milestone, and where coins go.";
  }

  @Override
  public PackType<LiveVoyagePack> packType() {
    return new LiveVoyagePackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 6;
  }

  @Override
  public Trial prepare(LiveVoyagePack pack, Choices options, Plan plan) {
    LiveVoyageWorld world = new LiveVoyageWorld(pack, Language.of("en"));
    int days = options.days().orElse(Math.min(MOST_DAYS, pack.season().days()));
    CareerMetrics metrics = new CareerMetrics(world.machine(), days, options.quests(), plan);
    Cycle<Entrant> entrants =
        plan.cycle(
            kinds(pack, options.player()).stream()
                .map(kind -> new Entrant(kind, plan.group(kind.id())))
                .toList());
    return (number, seed, out) -> {
      Entrant entrant = entrants.at(number);
      out.in(entrant.group());
      new CareerTrial(world, metrics, out).play(entrant.kind(), days, seed);
    };
  }

  private static List<PlayerKind> kinds(LiveVoyagePack pack, String name) {
    List<PlayerKind> kinds =
        pack.players().stream()
            .filter(kind -> name.equals("all") || kind.id().equals(name))
            .toList();
    if (kinds.isEmpty()) {
      throw new BadInputException(
          ("--player: the pack has no kind of player \"" + name + "\".")
              + Names.didYouMean(name, Lists.transform(pack.players(), PlayerKind::id)));
    }
    return kinds;
  }
}
