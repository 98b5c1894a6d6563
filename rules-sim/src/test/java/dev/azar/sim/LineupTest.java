package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Default;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** In the test game each of two seats names 0 or 1, and scores that plus the option "mistakes". */
class LineupTest {
  @Test
  void aGamesOwnScenarioSeatsOneBotOrOneForEachAndReportsScores() {
    Result usual = run(Map.of());
    Result alike = run(Map.of("bot", "one"));
    Result mixed = run(Map.of("bots", "zero, one"));

    assertThat(usual.metric("score.0").value()).isZero();
    assertThat(usual.metrics()).doesNotContainKey("lead");
    assertThat(alike.metric("score.0").value()).isEqualTo(1);
    assertThat(mixed.metric("score.0").value()).isZero();
    assertThat(mixed.metric("win.1").value()).isEqualTo(1);
    assertThat(mixed.metric("lead").value()).isEqualTo(-1);
    assertThat(mixed.lineup()).hasToString("zero against one");
  }

  @Test
  void theGamesOwnOptionWinsAndOursStandsAside() {
    assertThat(run(Map.of("mistakes", "40")).metric("score.0").value()).isEqualTo(40);
    // Half of all mistakes name 1; the bounds are 3.3 standard errors of 2,000 trials.
    assertThat(run(Map.of("azar-mistakes", "40")).metric("score.0").value()).isBetween(0.17, 0.23);
  }

  @Test
  void everyGameHasARandomBot() {
    assertThat(run(Map.of("bot", "random")).metric("score.1").value()).isBetween(0.46, 0.54);
  }

  @Test
  void badOptionsAreRefusedByName() {
    assertThatThrownBy(() -> run(Map.of("bots", "one")))
        .hasMessageContainingAll("--bots", "2 seats", "names 1");
    assertThatThrownBy(() -> run(Map.of("bots", "one,onee")))
        .hasMessageContaining("--bots: there is no bot");
    assertThatThrownBy(() -> run(Map.of("bot", "one", "bots", "one,one")))
        .hasMessageContaining("not both");
    assertThatThrownBy(() -> run(Map.of("bot", "mcts"))).hasMessageContaining("imagine");
    assertThatThrownBy(() -> prepare("chess", Map.of("mistakes", "101")))
        .hasMessageContainingAll("--mistakes", "0 to 100");
    assertThatThrownBy(() -> prepare("chess", Map.of("white", "search", "bot", "random")))
        .hasMessageContaining("--white and --bot");
  }

  @Test
  void aBotThatAlwaysErrsDoesAsWellAsRandomAndTheHeadingSaysSo() {
    Estimate random = prepare("purgatory", Map.of("bot", "random")).run(2_000, 1).metric("win");
    Estimate erring = prepare("purgatory", Map.of("mistakes", "100")).run(2_000, 1).metric("win");

    assertThat(Math.abs(erring.value() - random.value())).isLessThan(2.4 * random.margin());
    assertThat(Cli.run("sim", "purgatory", "-n", "1", "--mistakes", "5").ok().lines().findFirst())
        .hasValue("purgatory: 1 trial, seed 1, pack default, starts 304, bot greedy, 5% mistakes");
  }

  private static Experiment prepare(String scenario, Map<String, String> options) {
    return Experiment.prepare(
        new Job.Builder().scenario(scenario).options(options).build(), w -> {});
  }

  private static Result run(Map<String, String> options) {
    Job job = new Job.Builder().scenario("naming").options(options).build();
    return Experiment.prepare(new SelfPlay<>(new Registration()), job, w -> {}).run(2_000, 1);
  }

  public record Setup(@Default("0") int mistakes) {}

  record State(int bonus, ImmutableList<Integer> named) {}

  private static final class Naming
      implements Game<Setup, State, Integer, String, State>, Rules<State, Integer, String, State> {
    @Override
    public Rules<State, Integer, String, State> rules() {
      return this;
    }

    @Override
    public RulesId id() {
      return new RulesId("naming", 1);
    }

    @Override
    public int seats(Setup setup) {
      return 2;
    }

    @Override
    public State start(Setup setup, Rng seed) {
      return new State(setup.mistakes(), ImmutableList.of());
    }

    @Override
    public Turn turn(State state) {
      List<Integer> named = state.named();
      if (named.size() < 2) {
        return new Turn.ToAct(ImmutableList.of(new Seat(named.size())));
      }
      return new Turn.Over(
          named.get(0).equals(named.get(1))
              ? Outcome.noWinner("tie")
              : new Outcome(ImmutableList.of(new Seat(named.indexOf(1))), "higher"));
    }

    @Override
    public List<Integer> legal(State state, Seat seat) {
      return List.of(0, 1);
    }

    @Override
    public Step<State, String> step(State state, Seat seat, Integer action) {
      var named = ImmutableList.<Integer>builder().addAll(state.named()).add(action).build();
      return Step.accepted(new State(state.bonus(), named), List.of());
    }

    @Override
    public State view(State state, Seat seat) {
      return state;
    }

    @Override
    public Optional<String> shown(String event, Seat seat) {
      return Optional.of(event);
    }

    @Override
    public State withOtherSecrets(State state, Seat seat, Rng rng) {
      return state;
    }

    @Override
    public OptionalLong finalScore(State state, Seat seat) {
      return OptionalLong.of((long) state.bonus() + state.named().get(seat.number()));
    }

    @Override
    public ImmutableMap<String, Bot<State, Integer>> bots() {
      return ImmutableMap.of("zero", (view, legal, rng) -> 0, "one", (view, legal, rng) -> 1);
    }
  }

  private static final class Registration implements GamePlugin<NoPack, Setup, Setup> {
    @Override
    public String name() {
      return "naming";
    }

    @Override
    public String summary() {
      return "The higher number wins.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<Setup> options() {
      return Setup.class;
    }

    @Override
    public Setup setup(NoPack pack, Setup options, Rng rng) {
      return options;
    }

    @Override
    public Game<Setup, ?, ?, ?, ?> game(NoPack pack) {
      return new Naming();
    }
  }
}
