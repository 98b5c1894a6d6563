package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A match of any game, with actions as text. It is immutable, and records its own replay.
 *
 * <pre>{@code
 * Match match = Match.start(new ChessGame(), ChessSetup.STANDARD, Rng.of(7), Json.codec());
 * match = match.play(match.nextStep(), Seat.FIRST, "e2e4").orThrow().state();
 * }</pre>
 *
 * <p>Any seat may play {@link #CONCEDE} at any time, so {@link #legal} never lists it. A seat that
 * the match does not have is refused by {@link #play}, and asking what it may know throws {@link
 * IllegalArgumentException}.
 */
public final class Match {
  /** The action that gives up the match; every other seat then wins. */
  public static final String CONCEDE = "concede";

  private final Codec codec;
  private final Rng seed;
  private final TypedMatch<?, ?, ?, ?, ?> typed;
  private final MatchHistory history;
  private final Optional<String> packHash;

  private Match(
      Codec codec,
      Rng seed,
      TypedMatch<?, ?, ?, ?, ?> typed,
      MatchHistory history,
      Optional<String> packHash) {
    this.codec = codec;
    this.seed = seed;
    this.typed = typed;
    this.history = history;
    this.packHash = packHash;
  }

  /** A match before its first action. */
  public static <U> Match start(Game<U, ?, ?, ?, ?> game, U setup, Rng seed, Codec codec) {
    return new Match(
        codec, seed, TypedMatch.start(game, setup, seed), MatchHistory.EMPTY, Optional.empty());
  }

  /**
   * Goes on from {@link #save} without playing any step again. {@link #undo} stops here, and only
   * {@link #shownSince} knows the earlier events. Throws if the match was saved under other rules.
   */
  public static Match resume(Game<?, ?, ?, ?, ?> game, SavedMatch saved, Codec codec) {
    RulesId rules = game.rules().id();
    checkArgument(
        saved.rules().equals(rules), "it was saved under %s, not %s", saved.rules(), rules);
    return new Match(
        codec,
        saved.seed(),
        TypedMatch.resume(game, saved, codec),
        MatchHistory.of(saved),
        saved.packHash());
  }

  /**
   * Plays a replay again, as far as it agrees with the rules. Throws if its setup is unreadable.
   */
  public static <U> Replayed replay(Game<U, ?, ?, ?, ?> game, Replay replay, Codec codec) {
    Match match =
        start(game, GameTypes.readSetup(game, codec, replay.setup()), replay.seed(), codec);
    for (Replay.Entry entry : replay.steps()) {
      Step<Match, Played> step = match.play(match.nextStep(), entry.seat(), entry.action());
      if (step instanceof Step.Refused<Match, Played> refused) {
        return match.diverged("the rules refuse \"" + entry.action() + "\": " + refused.reason());
      }
      Match next = step.orThrow().state();
      if (!next.digest().equals(entry.digest())) {
        return match.diverged("\"" + entry.action() + "\" does not give the recorded events.");
      }
      match = next;
    }
    return new Replayed(match, Optional.empty());
  }

  /**
   * Returns this match, marked with the hash of the pack that its game holds. Every save from here
   * on carries that hash, so that a host can refuse to resume it under another pack. {@code
   * LoadedGame} does both.
   */
  public Match underPack(String hash) {
    return packHash.filter(hash::equals).isPresent()
        ? this
        : new Match(codec, seed, typed, history, Optional.of(hash));
  }

  /**
   * This match with people in these seats, so that none of them has a program's privileges; see
   * {@link Game#isProgramSeat}. It is empty if only a program can play one of the seats, or if one
   * of them is a program's and play has begun.
   */
  public Optional<Match> withPeopleIn(List<Seat> people) {
    people.forEach(this::seated);
    if (people.stream().noneMatch(typed::isProgramSeat)) {
      return Optional.of(this);
    }
    return history.steps() > 0
        ? Optional.empty()
        : typed
            .withPeopleIn(people, seed)
            .map(fair -> new Match(codec, seed, fair, history, packHash));
  }

  /** The hash that {@link #underPack} gave it, if any. */
  public Optional<String> packHash() {
    return packHash;
  }

  /** The seats, in order. */
  public ImmutableList<Seat> seats() {
    return Seat.upTo(typed.seats());
  }

  /** The number that the next action should carry. Steps count from 1. */
  public int nextStep() {
    return history.steps() + 1;
  }

  /** Who is to act, or the outcome. */
  public Turn turn() {
    Replay.Entry entry = history.lastEntry();
    if (entry == null || !entry.action().equals(CONCEDE)) {
      return typed.turn();
    }
    Seat loser = entry.seat();
    ImmutableList<Seat> others =
        seats().stream().filter(seat -> !seat.equals(loser)).collect(toImmutableList());
    return new Turn.Over(new Outcome(others, "conceded"));
  }

  /** The ids of the seat's legal actions. */
  public ImmutableList<String> legal(Seat seat) {
    return turn().awaits(seat) ? typed.legal(seat) : ImmutableList.of();
  }

  /**
   * Plays an action, and reports it under its stable id. That id may be a secret: give other seats
   * only {@link #shown} and {@link #view}.
   *
   * <p>An action that was sent twice, or chosen before something that the seat has yet to see, is
   * refused as {@code match.stale}. Seats that choose at once may all use the same number. The
   * other refusals are {@code match.over}, {@code match.no-such-seat}, {@code match.not-your-turn},
   * {@code match.no-such-action} and the game's own.
   *
   * @param step the {@link #nextStep} that the seat saw when it chose
   */
  public Step<Match, Played> play(int step, Seat seat, String action) {
    Turn turn = turn();
    if (turn instanceof Turn.Over) {
      return Step.outOfTurn(turn);
    }
    if (seat.number() >= typed.seats()) {
      return Step.refused("match.no-such-seat", "This match has no seat " + seat + ".");
    }
    if (action.equals(CONCEDE)) {
      return advance(typed.withoutEvents(), new Played(seat, CONCEDE));
    }
    if (!isCurrent(step, seat)) {
      return Step.refused(
          "match.stale", "That was for step " + step + ", but the next is " + nextStep() + ".");
    }
    return turn.awaits(seat) ? apply(typed, seat, action) : Step.outOfTurn(turn);
  }

  /** What the seat may know, in its stored form. */
  public String view(Seat seat) {
    return codec.write(typed.view(seated(seat)));
  }

  /** The last step's events as the seat may know them, in their stored form. */
  public ImmutableList<String> shown(Seat seat) {
    return stored(typed.shown(seated(seat)));
  }

  /**
   * All that the seat was shown after the step with this number; 0 gives the whole match. To reach
   * back beyond a {@link #resume}, this plays the match again, as {@link #toReplay} records it.
   */
  public ImmutableList<ShownStep> shownSince(Seat seat, int step) {
    Seat viewer = seated(seat);
    return CatchUp.since(this, step, match -> match.shown(viewer), this::playedAgain);
  }

  /** Whether the game has a {@link Game#spectator}. If not, asking what one may know throws. */
  public boolean allowsSpectators() {
    return typed.game().spectator().isPresent();
  }

  /** What every seat may know, in its stored form. */
  public String spectatorView() {
    return codec.write(typed.spectatorView());
  }

  /** The last step's events as every seat may know them, in their stored form. */
  public ImmutableList<String> shownToSpectators() {
    return stored(typed.shownToSpectators());
  }

  /** As {@link #shownSince}, for a spectator. */
  public ImmutableList<ShownStep> shownToSpectatorsSince(int step) {
    return CatchUp.since(this, step, Match::shownToSpectators, this::playedAgain);
  }

  /** The last step's events in their stored form, secrets included. */
  public ImmutableList<String> events() {
    return stored(typed.events());
  }

  /** The name of what a field of an event refers to by its id; see {@link Game#nameOf}. */
  public Optional<String> nameOf(String field, String id) {
    return typed.game().nameOf(field, id);
  }

  /** This match in a reader's language, with "you" and the players' names. */
  public MatchText in(Words words) {
    return new MatchText(this, typed, words, ImmutableMap.of());
  }

  /** What the seat may know, drawn for a terminal. */
  public String draw(Seat seat) {
    return typed.draw(seated(seat));
  }

  /** The last step's events as the seat may know them, in sentences. */
  public ImmutableList<String> tell(Seat seat) {
    return typed.tell(Optional.of(seated(seat)));
  }

  /** The last step's events in sentences, secrets included. */
  public ImmutableList<String> tellAll() {
    return typed.tell(Optional.empty());
  }

  /** The ids of the seat's legal actions, each with what it means or with empty text. */
  public ImmutableMap<String, String> explain(Seat seat) {
    return turn().awaits(seat) ? typed.explain(seat) : ImmutableMap.of();
  }

  /** The names of the game's bots. */
  public ImmutableSet<String> bots() {
    return typed.game().bots().keySet();
  }

  /**
   * Checks that {@link #suggest} can play with this {@code NAME} or {@code NAME:N}.
   *
   * @throws IllegalArgumentException with a sentence for the user, if it cannot
   */
  public void checkBot(String name) {
    typed.checkBot(name);
  }

  /** Whether {@link #checkBot} would accept the name. */
  public boolean canPlay(String bot) {
    try {
      checkBot(bot);
      return true;
    } catch (IllegalArgumentException cannot) {
      return false;
    }
  }

  /** The bot that takes this seat when nobody chooses another. */
  public String defaultBot(Seat seat) {
    return typed.defaultBot(seated(seat));
  }

  /**
   * The action that a bot would take; the same each time it is asked. Throws unless the seat is to
   * act and {@link Bots#named} knows the bot, as it does {@code mcts:1000} and all of {@link
   * #bots}.
   */
  public String suggest(Seat seat, String bot) {
    return suggest(seat, BotSettings.of(bot));
  }

  /** The same, for a bot whose skill is turned up or down. */
  public String suggest(Seat seat, BotSettings bot) {
    checkArgument(turn().awaits(seat), "seat %s is not to act", seat);
    return typed.suggest(seat, bot, Optional.empty(), Playout.botLuck(seed).fork(history.steps()));
  }

  /** The same, among the actions of one of the seat's open {@link #decisions}. */
  public String suggest(Seat seat, String bot, String decision) {
    return suggest(seat, BotSettings.of(bot), decision);
  }

  /** The same, for a bot whose skill is turned up or down. */
  public String suggest(Seat seat, BotSettings bot, String decision) {
    checkArgument(decisions(seat).contains(decision), "seat %s has no decision %s", seat, decision);
    return typed.suggest(
        seat, bot, Optional.of(decision), Playout.botLuck(seed).fork(history.steps()));
  }

  /** The names of the decisions that are open to the seat; see {@link Game#decision}. */
  public ImmutableSet<String> decisions(Seat seat) {
    return turn().awaits(seat) ? typed.decisions(seat) : ImmutableSet.of();
  }

  /** The last action; empty at the start. */
  public Optional<Played> lastPlayed() {
    return Optional.ofNullable(history.lastEntry())
        .map(entry -> new Played(entry.seat(), entry.action()));
  }

  /**
   * Whether the last step told the player that the game is saved; see {@link Game#announcesSave}.
   */
  public boolean announcedSave() {
    return typed.announcedSave();
  }

  /** The match one step earlier; empty at the start, and where it was resumed. */
  public Optional<Match> undo() {
    return history.before().map(before -> packHash.map(before::underPack).orElse(before));
  }

  /** The fingerprint of the whole state, secrets included. */
  public String fingerprint() {
    return Fingerprint.of(typed.state());
  }

  /** The replay so far. Throws if the match was resumed from {@link #saveWithoutHistory}. */
  public Replay toReplay() {
    checkState(history.isWhole(), "the match was saved without its history");
    return new Replay(rulesId(), codec.write(typed.setup()), seed, history.entryList());
  }

  /** The match as a value to store. Its cost does not grow with the steps before a resume. */
  public SavedMatch save() {
    return saveListing(history.entries());
  }

  /** A save that lists only the last step, so that its size does not grow with the match. */
  public SavedMatch saveWithoutHistory() {
    Replay.Entry entry = history.lastEntry();
    return saveListing(entry == null ? TreePVector.empty() : TreePVector.singleton(entry));
  }

  private SavedMatch saveListing(PVector<Replay.Entry> latest) {
    int omitted = history.steps() - latest.size();
    return new SavedMatch(
        rulesId(),
        codec.write(typed.setup()),
        seed,
        codec.write(typed.state()),
        latest,
        seats().stream().map(history::waitingSince).collect(toImmutableList()),
        packHash,
        omitted == 0 ? OptionalInt.empty() : OptionalInt.of(omitted));
  }

  private Replayed playedAgain() {
    return replay(typed.game(), toReplay(), codec);
  }

  MatchHistory history() {
    return history;
  }

  /**
   * A game of two may take any seat but the first for the second, and tell it that one's secrets.
   */
  Seat seated(Seat seat) {
    checkArgument(seat.number() < typed.seats(), "this match has no seat %s", seat);
    return seat;
  }

  private boolean isCurrent(int step, Seat seat) {
    return step == nextStep() || (step < nextStep() && step >= history.waitingSince(seat));
  }

  private <U, S, A, E, V> Step<Match, Played> apply(
      TypedMatch<U, S, A, E, V> before, Seat seat, String action) {
    Step<TypedMatch<U, S, A, E, V>, Played> step = before.play(seat, action);
    if (step instanceof Step.Refused<TypedMatch<U, S, A, E, V>, Played> refused) {
      return refused.passedOn();
    }
    return advance(step.orThrow().state(), step.orThrow().events().get(0));
  }

  private Step<Match, Played> advance(TypedMatch<?, ?, ?, ?, ?> next, Played played) {
    ImmutableList<String> parts =
        ImmutableList.<String>builder()
            .add(played.seat().toString(), played.action())
            .addAll(stored(next.events()))
            .build();
    var entry = new Replay.Entry(played.seat(), played.action(), Replay.chain(digest(), parts));
    return Step.accepted(
        new Match(codec, seed, next, MatchHistory.after(this, entry), packHash),
        ImmutableList.of(played));
  }

  private Replayed diverged(String cause) {
    return new Replayed(this, Optional.of(new Divergence(nextStep(), cause)));
  }

  private String digest() {
    Replay.Entry entry = history.lastEntry();
    return entry == null ? Replay.firstDigest(rulesId(), seed) : entry.digest();
  }

  private RulesId rulesId() {
    return typed.game().rules().id();
  }

  private ImmutableList<String> stored(List<?> events) {
    return events.stream().map(codec::write).collect(toImmutableList());
  }
}
