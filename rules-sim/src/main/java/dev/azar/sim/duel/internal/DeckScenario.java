package dev.azar.sim.duel.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.duel.Card;
import dev.azar.duel.Cards;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Victory;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Default;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Cycle;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.internal.run.Unlisted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The duels of {@code deck}, as trials, so that they run on threads or Spark and can be resumed.
 */
public final class DeckScenario implements Scenario<DuelPack, DeckScenario.Choices>, Unlisted {
  static final String NAME = "deck-duels";

  private static final Rng.Label MIX = Rng.label("deck.mix");

  /** A survey's deck has so many spares in place of its own cards. */
  private static final int SPARES_AT_ONCE = 6;

  /** A card that lies deeper in the deck than this seldom decides a duel. */
  private static final int DEPTH = 26;

  /** What one trial does. */
  public enum Task {
    /** Plays each deck on the trial's seed. A deck's group is its place in the list. */
    RACE,
    /** Plays the deck with some spares mixed in. A card's group is its number. */
    SURVEY,
    /** Plays the deck, in the rival's group. */
    CONFIRM,
    /** Plays the deck, in the group of each card that the player's fusions make. */
    FUSIONS
  }

  /**
   * The options.
   *
   * @param rivals each as {@code RIVAL:TERRAIN:LOCKED}, between commas
   * @param decks card numbers between spaces, and decks between slashes
   */
  public record Choices(
      @Default("1:0:false") String rivals,
      @Default("greedy") String bot,
      Optional<String> rank,
      @Default("race") Task task,
      Optional<String> decks,
      Optional<String> spares) {}

  static String write(List<Matchup> rivals) {
    return rivals.stream()
        .map(each -> each.rival() + ":" + each.terrain() + ":" + each.locked())
        .collect(joining(","));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String summary() {
    return "The duels that azar deck plays.";
  }

  @Override
  public PackType<DuelPack> packType() {
    return new DuelPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public Trial prepare(DuelPack pack, Choices options, Plan plan) {
    List<Matchup> rivals =
        Splitter.on(',')
            .splitToStream(options.rivals())
            .map(Splitter.on(':')::splitToList)
            .map(
                parts ->
                    new Matchup(
                        Integer.parseInt(parts.get(0)),
                        Integer.parseInt(parts.get(1)),
                        Boolean.parseBoolean(parts.get(2))))
            .toList();
    List<ImmutableList<Integer>> decks =
        options.decks().stream()
            .flatMap(Splitter.on('/')::splitToStream)
            .map(deck -> Cards.parse(deck).toList())
            .toList();
    DuelPlayer duels = new DuelPlayer(pack, options.bot(), plan);
    DeckGoal goal = DeckGoal.of(options.rank(), pack);
    return switch (options.task()) {
      case RACE -> race(decks, duels, goal, plan.cycle(rivals), plan);
      case SURVEY ->
          survey(
              decks.get(0),
              Cards.parse(options.spares().orElseThrow()).toList(),
              duels,
              goal,
              plan.cycle(rivals),
              plan);
      case CONFIRM ->
          confirm(
              decks.get(0),
              duels,
              goal,
              plan.cycle(RivalGroup.of(rivals, pack.catalog(), plan)),
              plan);
      case FUSIONS -> fusions(decks.get(0), duels, goal, plan.cycle(rivals), pack, plan);
    };
  }

  private static Trial race(
      List<ImmutableList<Integer>> decks,
      DuelPlayer duels,
      DeckGoal goal,
      Cycle<Matchup> rivals,
      Plan plan) {
    Metric hit = plan.rate("hit", goal.label());
    Metric gain = plan.mean("gain", "The gain over the first deck", -1, 1);
    Metric loss = plan.mean("loss", "The loss from the first deck", -1, 1);
    List<Group> groups =
        IntStream.range(0, decks.size()).mapToObj(i -> plan.group(Integer.toString(i))).toList();
    return (number, seed, out) -> {
      int first = 0;
      for (int i = 0; i < decks.size(); i++) {
        int met =
            goal.isMet(duels.win(duels.play(rivals.at(number).with(decks.get(i)), seed))) ? 1 : 0;
        first = i == 0 ? met : first;
        out.record(hit.in(groups.get(i)), met == 1);
        out.record(gain.in(groups.get(i)), met - first);
        out.record(loss.in(groups.get(i)), first - met);
      }
    };
  }

  /** The shuffle is a fair experiment on every card at once: each counts by how early it lay. */
  private static Trial survey(
      List<Integer> deck,
      List<Integer> spares,
      DuelPlayer duels,
      DeckGoal goal,
      Cycle<Matchup> rivals,
      Plan plan) {
    Metric hit = plan.rate("hit", goal.label());
    Metric early = plan.share("early", "The same, when the card comes early");
    Map<Integer, Metric> byCard = new TreeMap<>();
    Stream.concat(deck.stream(), spares.stream())
        .forEach(card -> byCard.put(card, early.in(plan.group(card.toString()))));
    return (number, seed, out) -> {
      Draws draws = seed.fork(MIX).draws();
      List<Integer> mixed = new ArrayList<>(draws.shuffled(deck));
      List<Integer> guests = draws.shuffled(spares);
      for (int i = 0; i < Ints.min(SPARES_AT_ONCE, guests.size(), deck.size() / 2); i++) {
        mixed.set(i, guests.get(i));
      }
      DuelSetup setup = rivals.at(number).with(mixed);
      boolean met = goal.isMet(duels.win(duels.play(setup, seed)));
      out.record(hit, met);
      Cards dealt = duels.dealt(setup, seed);
      for (int place = 0; place < Math.min(DEPTH, dealt.size()); place++) {
        out.record(
            requireNonNull(byCard.get(dealt.get(place))), met ? DEPTH - place : 0, DEPTH - place);
      }
    };
  }

  private static Trial confirm(
      List<Integer> deck, DuelPlayer duels, DeckGoal goal, Cycle<RivalGroup> rivals, Plan plan) {
    Metric hit = plan.rate(goal.metric(), goal.label());
    Optional<Metric> win =
        goal.isAnyWin() ? Optional.empty() : Optional.of(plan.rate("win", "The player wins"));
    Metric starchips = plan.mean("starchips", "Starchips for each duel, won or lost");
    return (number, seed, out) -> {
      RivalGroup rival = rivals.at(number);
      Optional<Victory> victory = duels.win(duels.play(rival.matchup().with(deck), seed));
      out.in(rival.group());
      out.record(hit, goal.isMet(victory));
      win.ifPresent(metric -> out.record(metric, victory.isPresent()));
      out.record(starchips, victory.map(won -> won.rank().starchips()).orElse(0));
    };
  }

  private static Trial fusions(
      List<Integer> deck,
      DuelPlayer duels,
      DeckGoal goal,
      Cycle<Matchup> rivals,
      DuelPack pack,
      Plan plan) {
    Metric hit = plan.rate("hit", goal.label());
    Map<Integer, Metric> byResult = new TreeMap<>();
    for (Card card : pack.catalog().cards()) {
      byResult.put(card.id(), hit.in(plan.group(Integer.toString(card.id()))));
    }
    return (number, seed, out) -> {
      List<Integer> made = new ArrayList<>();
      Duel end =
          duels.watch(
              rivals.at(number).with(deck),
              seed,
              (seat, action, events) -> {
                for (DuelEvent event : events) {
                  if (event instanceof DuelEvent.Fused fused && fused.seat().equals(Seat.FIRST)) {
                    made.add(fused.result());
                  }
                }
              });
      boolean met = goal.isMet(duels.win(end));
      made.forEach(card -> out.record(requireNonNull(byResult.get(card)), met));
    };
  }
}
