package dev.azar.limbo;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WeightedTable;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldControls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Limbo by hand. It stands in for the host's game too: it signs a player in, begins a run when one
 * is needed, and lends a party. A line that starts with {@code as NAME} is another player's.
 */
record LimboControls(LimboPack pack, LimboRules rules, LimboScreen screen, Words words)
    implements WorldControls<Limbo, LimboCommand> {
  /** The account of the person at the keyboard. The others' ids start with "as-". */
  static final String YOU = "you";

  private static final Rng.Label PARTY = Rng.label("limbo.lent-party");
  private static final int LEVEL = 12;
  private static final int FARTHEST_SEEK = 1000;
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().trimResults();

  @Override
  public String help() {
    return words.say("limbo.help");
  }

  @Override
  public String draw(Limbo state, long nowMillis) {
    return screen.draw(state, nowMillis);
  }

  @Override
  public List<String> choices(Limbo state) {
    return Stream.concat(
            screen.open(state, YOU).stream(),
            screen.spelled("as", "board", "name", "thank", "rewrite", "die", "abandon").stream())
        .toList();
  }

  @Override
  public Reply<LimboCommand> read(Limbo state, String typed, long nowMillis) {
    List<String> parts = WORDS.limit(3).splitToList(screen.verbs().read(typed));
    if (parts.size() == 3 && parts.get(0).equals("as")) {
      return cleaned(
          rules.filter().name(parts.get(1)),
          name -> read(state, "as-" + Names.folded(name.text()), name, parts.get(2)));
    }
    return read(state, YOU, new CleanText(words.say("limbo.by-hand.pilgrim")), typed);
  }

  private Reply<LimboCommand> read(Limbo state, String account, CleanText name, String typed) {
    List<String> parts = WORDS.limit(2).splitToList(screen.verbs().read(typed));
    String verb = parts.isEmpty() ? "" : parts.get(0);
    String rest = parts.size() > 1 ? parts.get(1) : "";
    if (verb.equals("board")) {
      return Reply.show(screen.board(rules.leaderboard(state)));
    } else if (verb.equals("name")) {
      return cleaned(
          rules.filter().name(rest),
          own ->
              new Reply<>(
                  ImmutableList.of(new LimboCommand.SignIn(account, own)),
                  words.say("limbo.by-hand.renamed", "name", own.text())));
    }
    Reply<LimboCommand> reply = request(state, account, verb, rest, typed);
    if (reply.commands().isEmpty() || state.sessions().containsKey(account)) {
      return reply;
    }
    return new Reply<>(
        ImmutableList.<LimboCommand>builder()
            .add(new LimboCommand.SignIn(account, name))
            .addAll(reply.commands())
            .build(),
        reply.text());
  }

  private Reply<LimboCommand> request(
      Limbo state, String account, String verb, String rest, String typed) {
    LimboRun run = state.runOf(account).orElseGet(() -> unbegun(state));
    return switch (verb) {
      case "next" -> enter(state, account, run, run.circle(), run.node() + 1);
      case "down" -> enter(state, account, run, run.circle() + 1, run.node() + 1);
      case "seek" -> seek(state, account, run, screen.nodes().read(rest));
      case "adopt" -> {
        Integer place = Ints.tryParse(rest);
        yield place == null && !rest.isEmpty()
            ? notUnderstood()
            : Reply.send(
                new LimboCommand.Adopt(
                    account,
                    run.node(),
                    place == null ? OptionalInt.empty() : OptionalInt.of(place - 1)));
      }
      case "rest" -> Reply.send(new LimboCommand.LayToRest(account, run.node()));
      case "leave" ->
          Reply.send(
              run.encounter(Encounter.InQueue.class).isPresent()
                  ? new LimboCommand.LeaveQueue(account)
                  : new LimboCommand.LeaveSoul(account, run.node()));
      case "queue" -> Reply.send(new LimboCommand.JoinQueue(account));
      case "spectre" -> Reply.send(new LimboCommand.AcceptSpectre(account));
      case "surrender" -> Reply.send(new LimboCommand.Disconnect(account));
      case "abandon" -> Reply.send(new LimboCommand.Abandon(account, run.id()));
      case "thank" -> thank(state, account, rest);
      case "rewrite" -> rewrite(state, account, rest);
      case "die" ->
          rest.isEmpty()
              ? die(state, account, run, Optional.empty())
              : cleaned(
                  rules.filter().epitaph(rest),
                  text -> die(state, account, run, Optional.of(text)));
      default -> act(state, account, typed);
    };
  }

  /** The run that {@code BeginRun} would give now. */
  private static LimboRun unbegun(Limbo state) {
    return new LimboRun(state.runs(), 0, 1, -1, ImmutableList.of(), Optional.empty());
  }

  private Reply<LimboCommand> enter(
      Limbo state, String account, LimboRun run, int circle, int node) {
    List<LimboCommand> commands = new ArrayList<>();
    if (state.runOf(account).isEmpty()) {
      commands.add(new LimboCommand.BeginRun(account));
    }
    commands.add(
        new LimboCommand.EnterNode(account, run.id(), report(state, run, circle, node), false));
    return new Reply<>(ImmutableList.copyOf(commands), "");
  }

  /** Skips the nodes between, which are mostly the host's own. */
  private Reply<LimboCommand> seek(Limbo state, String account, LimboRun run, String kind) {
    int circle =
        kind.equals(Names.of(NodeKind.COLISEUM))
            ? Math.max(run.circle(), Math.min(pack.queue().fromCircle(), pack.circles()))
            : run.circle();
    WeightedTable<NodeKind> odds = rules.decisions().nodes(circle, false);
    OptionalInt found =
        IntStream.rangeClosed(run.node() + 1, run.node() + FARTHEST_SEEK)
            .filter(
                node ->
                    Names.of(odds.draw(Runs.luckOf(state.rng(), run.id(), node).draws()))
                        .equals(kind))
            .findFirst();
    return found.isPresent()
        ? enter(state, account, run, circle, found.getAsInt())
        : Reply.show(words.say("limbo.by-hand.not-found"));
  }

  private Reply<LimboCommand> thank(Limbo state, String account, String number) {
    Long id = Longs.tryParse(number);
    if (id == null) {
      return Reply.show(words.say("limbo.by-hand.which-echo"));
    }
    int circle = state.remains().echo(id).map(Echo::circle).orElse(1);
    return Reply.send(new LimboCommand.Thank(account, id, circle));
  }

  private Reply<LimboCommand> rewrite(Limbo state, String account, String epitaph) {
    long last =
        state.remains().echoes().values().stream()
            .flatMap(circle -> circle.values().stream())
            .filter(echo -> echo.account().equals(account))
            .map(Echo::id)
            .max(Comparator.naturalOrder())
            .orElse(-1L);
    return cleaned(
        rules.filter().epitaph(epitaph),
        text -> Reply.send(new LimboCommand.Rewrite(account, last, text)));
  }

  private Reply<LimboCommand> die(
      Limbo state, String account, LimboRun run, Optional<CleanText> epitaph) {
    RunReport report = report(state, run, run.circle(), run.node() + 1);
    return Reply.send(new LimboCommand.Die(account, run.id(), report, epitaph));
  }

  private Reply<LimboCommand> act(Limbo state, String account, String typed) {
    Optional<Bout> bout = state.boutOf(account);
    if (bout.isEmpty()) {
      return notUnderstood();
    }
    Optional<String> answer = screen.answer(state, bout.get(), account, typed);
    if (answer.isPresent()) {
      return Reply.show(answer.get());
    }
    return Reply.send(
        new LimboCommand.Act(
            account,
            bout.get().id(),
            bout.get().actionsOf(bout.get().seatOf(account)),
            screen.actionId(state, bout.get(), account, typed)));
  }

  private RunReport report(Limbo state, LimboRun run, int circle, int nodes) {
    ImmutableList<Creature> party =
        run.party().isEmpty()
            ? rules
                .bestiary()
                .team(
                    Math.min(2, pack.partySize()),
                    Math.min(LEVEL, pack.coliseum().fight().maxLevel()),
                    state.rng().fork(PARTY).fork(run.id()))
            : run.party();
    return new RunReport(circle, nodes, 0, party);
  }

  private Reply<LimboCommand> cleaned(
      Filtered filtered, Function<CleanText, Reply<LimboCommand>> then) {
    return filtered instanceof Filtered.Rejected rejected
        ? Reply.show(words.refusal(rejected.code(), rejected.reason()))
        : then.apply(filtered.orThrow());
  }

  private Reply<LimboCommand> notUnderstood() {
    return Reply.show(words.say("play.not-understood"));
  }
}
