package dev.azar.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetCommandTest {
  @ParameterizedTest
  @CsvSource({
    "purgatory, mcts:0, must be a whole number from 1 to 1000000",
    "purgatory, mcts:1000000000, must be a whole number from 1 to 1000000",
    "purgatory, search:99999999999, must be a whole number from 1 to",
    "purgatory, search:, must be a whole number from 1 to",
    "purgatory-campaign, search:0, must be a whole number from 1 to",
    "duel, search:1000000000, must be a whole number from 1 to 10000",
    "purgatory, greedy:5, 'greedy does not search. Write greedy, or give it to search or mcts.'",
    "coliseum, mtcs:5, there is no bot \"mtcs\"",
    "quests, mcts, override \"Optional<S> imagine("
  })
  void aBotThatCannotPlayIsRefusedBeforeAnyTrial(String scenario, String bot, String why) {
    assertThat(Cli.run("sim", scenario, "--bot", bot).refusal()).contains("--bot: ", why);
  }

  @Test
  void playTakesABudgetAndRefusesABadOne() {
    assertThat(Cli.typing("e4\n", "play", "chess", "--bot", "mcts:5").out()).contains("Move 2");
    assertThat(Cli.run("play", "chess", "--bot", "search:1000000000").refusal())
        .contains("must be a whole number");
  }

  @Test
  void checkSaysWhetherItCheckedImaginedStates() {
    String law = "an imagined state gives the view that it was imagined from";

    assertThat(Cli.run("check", "purgatory-duel", "-n", 1).ok()).contains("ok  " + law);
    assertThat(Cli.run("check", "fishing", "-n", 1, "--steps", 1).ok())
        .contains("--  " + law + " (not checked");
  }
}
