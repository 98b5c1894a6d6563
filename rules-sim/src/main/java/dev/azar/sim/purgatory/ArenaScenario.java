package dev.azar.sim.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.chess.Role;
import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackType;
import dev.azar.data.purgatory.Mates;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Seat;
import dev.azar.purgatory.ArenaGame;
import dev.azar.purgatory.ArenaSetup;
import dev.azar.purgatory.ArenaView;
import dev.azar.purgatory.Champion;
import dev.azar.purgatory.Fate;
import dev.azar.purgatory.PurgatoryPack;
import dev.azar.sim.Cycle;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.List;
import java.util.Optional;

/** {@code purgatory}: each trial is one duel against Death, and results are grouped by piece. */
public final class ArenaScenario implements Scenario<PurgatoryPack, ArenaScenario.Choices> {
  /** Only a pack in which nothing collapses can get this far. */
  private static final int MAX_TURNS = 2_000;

  /** The options. */
  public record Choices(
      @Help(
              value =
                  "Games in PGN, or positions in FEN or EPD. Each round of trials takes each white mate once.",
              label = "FILE")
          Optional<InputFile> from,
      @Help(
              value = "One piece and its square, such as Qh7. Default: each piece on each square.",
              label = "PIECE")
          Optional<Champion> piece,
      @Help(value = "Who plays: random, greedy, search or mcts.", label = "NAME[:N]")
          @Default("greedy")
          String bot) {
    /** Checks that the starts come from one place. */
    public Choices {
      new Faults()
          .check(from.isEmpty() || piece.isEmpty(), "piece", "give --from or --piece, not both.")
          .throwIfAny();
    }
  }

  /** The registration. */
  public ArenaScenario() {}

  @Override
  public String name() {
    return "purgatory";
  }

  @Override
  public String summary() {
    return "A duel against Death: who wins, by piece.";
  }

  @Override
  public PackType<PurgatoryPack> packType() {
    return new PurgatoryPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public Trial prepare(PurgatoryPack pack, Choices options, Plan plan) {
    ArenaGame game = new ArenaGame(pack);
    var bots = ImmutableList.of(plan.bot(Seat.FIRST, "bot", options.bot(), game));
    Cycle<ArenaSetup> starts = plan.cycle(Lists.transform(starts(options, plan), ArenaSetup::new));

    Metric win = plan.rate("win", "The player takes Death");
    Metric caught = plan.rate("caught", "Death catches the player");
    Metric fell = plan.rate("fell", "The player falls into a void");
    Metric turns = plan.mean("turns", "Turns in a duel");
    Metric unfinished = plan.rate("unfinished", "Unfinished after " + MAX_TURNS + " turns");
    boolean mustEnd =
        pack.collapse().stream()
            .reduce((earlier, later) -> later)
            .filter(last -> last.squares() > 0)
            .isPresent();
    Group[] byRole = new Group[Role.values().length];
    Lists.reverse(List.of(Role.values()))
        .forEach(role -> byRole[role.ordinal()] = plan.group(role.toString()));

    return (number, seed, out) -> {
      ArenaSetup start = starts.at(number);
      ArenaView end = out.play(game, start, seed, bots, MAX_TURNS, Playout.unwatched()).view();
      out.in(byRole[start.player().role().ordinal()]);
      out.record(win, end.fate() == Fate.WON);
      out.record(caught, end.fate() == Fate.CAUGHT);
      out.record(fell, end.fate() == Fate.FELL);
      out.record(turns, Math.min(end.turn(), MAX_TURNS));
      if (end.fate() == Fate.OPEN) {
        out.capped(win, caught, fell, turns);
      }
      if (!mustEnd) {
        out.record(unfinished, end.fate() == Fate.OPEN);
      }
    };
  }

  private static List<Champion> starts(Choices options, Plan plan) {
    List<Champion> starts =
        options
            .from()
            .map(file -> Mates.read(file, plan::warn))
            .or(() -> options.piece().map(ImmutableList::of))
            .orElseGet(Champion::all);
    plan.fact("starts", starts.size());
    return starts;
  }
}
