package dev.azar.data.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.coliseum.Creature;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboReply;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.LimboRun;
import dev.azar.limbo.NodeKind;
import dev.azar.limbo.Presence;
import dev.azar.limbo.RunReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A host for tests: one Limbo under the embedded pack, a clock, and all that it has said. */
final class TestServer {
  static final LimboPack PACK = Packs.standard(new LimboPackType());
  static final LimboRules RULES = new LimboRules(PACK);
  static final long SECOND = 1000;
  static final long MINUTE = 60 * SECOND;

  final LimboRules rules;
  final List<LimboEvent> history = new ArrayList<>();
  Limbo limbo;
  long now = 1_000_000;

  TestServer() {
    this(RULES, 1);
  }

  TestServer(LimboRules rules, long seed) {
    this.rules = rules;
    this.limbo = Limbo.empty(Rng.of(seed));
  }

  static Creature creature(int level) {
    return RULES.bestiary().wild(level, Rng.of(level));
  }

  static ImmutableList<Creature> party(int... levels) {
    return Arrays.stream(levels).mapToObj(TestServer::creature).collect(toImmutableList());
  }

  @CanIgnoreReturnValue
  List<LimboEvent> send(LimboCommand command) {
    Step.Accepted<Limbo, LimboEvent> step = rules.step(limbo, command, now).orThrow();
    limbo = step.state();
    history.addAll(step.events());
    return step.events();
  }

  String refusal(LimboCommand command) {
    return rules.step(limbo, command, now) instanceof Step.Refused<Limbo, LimboEvent> refused
        ? refused.code()
        : "accepted";
  }

  LimboReply serve(LimboCommand.ByPlayer command) {
    LimboReply reply = rules.serve(limbo, command, now);
    limbo = reply.state();
    return reply;
  }

  @CanIgnoreReturnValue
  List<LimboEvent> pass(long millis) {
    now += millis;
    return send(new LimboCommand.Tick());
  }

  /** The name is the account's without its prefix, so that a test can tell which one leaked. */
  void signIn(String account) {
    send(new LimboCommand.SignIn(account, new CleanText(account.replace("id-", ""))));
  }

  @CanIgnoreReturnValue
  long begin(String account) {
    if (!limbo.sessions().containsKey(account)) {
      signIn(account);
    }
    if (limbo.runOf(account).isEmpty()) {
      send(new LimboCommand.BeginRun(account));
    }
    return run(account).id();
  }

  LimboRun run(String account) {
    return limbo.runOf(account).orElseThrow();
  }

  @CanIgnoreReturnValue
  long die(String account, int circle) {
    return die(account, new RunReport(circle, 0, 0, party(10)));
  }

  @CanIgnoreReturnValue
  long die(String account, RunReport report) {
    long run = begin(account);
    send(new LimboCommand.Die(account, run, report, Optional.empty()));
    return run;
  }

  /** Walks on until a node of this kind is drawn. */
  void reach(NodeKind kind, String account, int circle, ImmutableList<Creature> party) {
    long run = begin(account);
    do {
      send(
          new LimboCommand.EnterNode(
              account, run, new RunReport(circle, run(account).node() + 1, 0, party), false));
    } while (last(account, LimboNews.NodeDrawn.class).kind() != kind);
  }

  void queue(String account, int circle, ImmutableList<Creature> party) {
    reach(NodeKind.COLISEUM, account, circle, party);
    send(new LimboCommand.JoinQueue(account));
  }

  <T extends LimboNews> List<T> told(String account, Class<T> kind) {
    return history.stream()
        .filter(event -> event.reaches(account))
        .map(LimboEvent::news)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  <T extends LimboNews> T last(String account, Class<T> kind) {
    return Iterables.getLast(told(account, kind));
  }

  Presence presence() {
    return rules.presence(limbo, now);
  }
}
