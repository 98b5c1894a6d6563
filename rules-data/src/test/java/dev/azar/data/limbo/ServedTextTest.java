package dev.azar.data.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.data.Json;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.LeaderboardEntry;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboReply;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.RunReport;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code serve} does with commands that a host has read from a client's JSON. */
class ServedTextTest {
  private static final LimboRules RULES = new LimboRules(Packs.standard(new LimboPackType()));
  private static final Creature WILD = RULES.bestiary().wild(10, Rng.of(1));
  private static final RunReport REPORT = new RunReport(1, 0, 0, ImmutableList.of(WILD));
  private static final String HALF_AN_EMOJI = "\uD83D";

  private Limbo limbo = Limbo.empty(Rng.of(1));

  @BeforeEach
  void beginARun() {
    assertThat(serve(new LimboCommand.SignIn("u1", new CleanText("Ana")))).isEqualTo("accepted");
    assertThat(serve(new LimboCommand.BeginRun("u1"))).isEqualTo("accepted");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "buy at spam.com",
        "a scam",
        "nooooo",
        "BUY MY GOLD NOW",
        "an\u202Ea",
        "an  a",
        "x"
      })
  void textThatTheFilterWouldChangeOrRejectIsRefusedInEveryCommand(String typed) {
    CleanText text = new CleanText(typed);
    assertThat(serve(new LimboCommand.SignIn("u2", text))).isEqualTo("limbo.not-cleaned");
    assertThat(serve(new LimboCommand.Die("u1", 0, REPORT, Optional.of(text))))
        .isEqualTo("limbo.not-cleaned");
    assertThat(RULES.leaderboard(limbo)).isEmpty();

    CleanText clean = new CleanText("Mind the step.");
    assertThat(serve(new LimboCommand.Die("u1", 0, REPORT, Optional.of(clean))))
        .isEqualTo("accepted");
    assertThat(serve(new LimboCommand.Rewrite("u1", 0, text))).isEqualTo("limbo.not-cleaned");
    assertThat(RULES.leaderboard(limbo))
        .containsExactly(new LeaderboardEntry("Ana", 1, 0, 0, 0, "Mind the step."));
  }

  @Test
  void aNameIsHeldToTheLengthOfANameAndNotOfAnEpitaph() {
    assertThat(serve(new LimboCommand.SignIn("u2", new CleanText("Seventeen letters"))))
        .isEqualTo("limbo.not-cleaned");
  }

  @Test
  void aRefusedTextCountsAgainstTheLimit() {
    var rewrite = new LimboCommand.Rewrite("u1", 0, new CleanText("buy at spam.com"));
    for (int i = 0; i < 5; i++) {
      assertThat(serve(rewrite)).isEqualTo("limbo.not-cleaned");
    }
    assertThat(serve(rewrite)).isEqualTo("limbo.rate-limited");
  }

  @Test
  void stepTakesTheTextOfAReplayOnTrust() {
    var die = new LimboCommand.Die("u1", 0, REPORT, Optional.of(new CleanText("at spam.com")));
    assertThat(RULES.step(limbo, die, 0)).isInstanceOf(Step.Accepted.class);
  }

  @Test
  void halfAnEmojiIsRefusedInAnIdAndInANickname() {
    Creature named =
        new Creature(
            WILD.species(),
            WILD.level(),
            WILD.hp(),
            WILD.maxHp(),
            WILD.ailment(),
            WILD.moves(),
            Optional.of("Rex" + HALF_AN_EMOJI));
    RunReport report = new RunReport(1, 0, 0, ImmutableList.of(named));

    assertThat(serve(new LimboCommand.SignIn("u" + HALF_AN_EMOJI, new CleanText("Ben"))))
        .isEqualTo("limbo.bad-account");
    assertThat(serve(new LimboCommand.EnterNode("u1", 0, report, false)))
        .isEqualTo("limbo.bad-report");
    assertThat(serve(new LimboCommand.SignIn("u\uD83D\uDE00", new CleanText("Ben \uD83D\uDE00"))))
        .isEqualTo("accepted");
  }

  private String serve(LimboCommand.ByPlayer command) {
    var fromJson = (LimboCommand.ByPlayer) Json.read(Json.write(command), LimboCommand.class);
    LimboReply reply = RULES.serve(limbo, fromJson, 0);
    limbo = reply.state();
    return reply.refusal().map(Step.Refused::code).orElse("accepted");
  }
}
