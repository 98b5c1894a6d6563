package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.internal.CommandWords;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A match in one reader's language. Nothing here changes the match or its replay, so each seat may
 * read the same match in another language.
 *
 * <pre>{@code
 * MatchText text = match.in(Language.of("es")).naming(Map.of(Seat.SECOND, "Ana"));
 * text.tell(Seat.FIRST).forEach(System.out::println);
 * }</pre>
 */
public final class MatchText {
  private final Match match;
  private final TypedMatch<?, ?, ?, ?, ?> typed;
  private final Words words;
  private final ImmutableMap<Seat, String> names;

  MatchText(
      Match match, TypedMatch<?, ?, ?, ?, ?> typed, Words words, ImmutableMap<Seat, String> names) {
    this.match = match;
    this.typed = typed;
    this.words = words;
    this.names = names;
  }

  /** Returns this text with the players' own names. Other seats keep those that the game gives. */
  public MatchText naming(Map<Seat, String> players) {
    return new MatchText(match, typed, words, ImmutableMap.copyOf(players));
  }

  /** Returns what a seat is called. */
  public String name(Seat seat) {
    String given = names.get(match.seated(seat));
    return given != null ? given : typed.seatName(seat, words);
  }

  /** Returns what the seat may know, drawn for that seat. */
  public String draw(Seat seat) {
    return typed.draw(seat, audience(Optional.of(seat)));
  }

  /** Returns what the seat may know, secrets included, with its name in place of "you". */
  public String drawByName(Seat seat) {
    return typed.draw(match.seated(seat), audience(Optional.empty()));
  }

  /** Returns the last step's events as the seat may know them, in sentences. */
  public ImmutableList<String> tell(Seat seat) {
    return typed.tell(audience(Optional.of(seat)));
  }

  /** Returns the last step's events in sentences for a spectator, secrets included. */
  public ImmutableList<String> tellAll() {
    return typed.tell(audience(Optional.empty()));
  }

  /** Returns the ids of the seat's legal actions, each with what it means or with empty text. */
  public ImmutableMap<String, String> explain(Seat seat) {
    return match.turn().awaits(seat)
        ? typed.explain(seat, audience(Optional.of(seat)))
        : ImmutableMap.of();
  }

  /** Returns how the game is played, which is the sentence {@code GAME.help} if there is one. */
  public Optional<String> help() {
    return Optional.of(typed.game().rules().id().name() + ".help")
        .filter(words::has)
        .map(words::say);
  }

  /** Answers a line that plays nothing, such as {@code card 17}; empty for any other line. */
  public Optional<String> answer(Seat seat, String line) {
    return typed.answer(seat, audience(Optional.of(seat)), line);
  }

  /** Returns lines that {@link #answer} takes, for completion. */
  public ImmutableList<String> questions(Seat seat) {
    return typed.questions(seat, audience(Optional.of(seat)));
  }

  /** As {@link #explain}, with each action as the reader types it in place of its id. */
  public ImmutableMap<String, String> choices(Seat seat) {
    UnaryOperator<String> spelling = typed.spelling(seat, audience(Optional.of(seat)));
    ImmutableMap.Builder<String, String> choices = ImmutableMap.builder();
    explain(seat).forEach((id, meaning) -> choices.put(spelling.apply(id), meaning));
    return choices.buildKeepingLast();
  }

  /** Returns an action that the seat may take now, as the reader types it. */
  public String spelled(Seat seat, String id) {
    return id.equals(Match.CONCEDE)
        ? conceding().spelled(id)
        : typed.spelling(seat, audience(Optional.of(seat))).apply(id);
  }

  /**
   * Returns the ids of the actions that a typed line stands for, such as two for {@code pick 2 5}.
   * The line may be in the reader's language.
   */
  public ImmutableList<String> actionsIn(Seat seat, String line) {
    return conceding().read(line).equals(Match.CONCEDE) && !match.legal(seat).contains(line)
        ? ImmutableList.of(Match.CONCEDE)
        : typed.actionsIn(seat, audience(Optional.of(seat)), line);
  }

  /** Returns how the match ended, told to this seat, or that it is unfinished. */
  public String ending(Seat seat) {
    return ending(audience(Optional.of(seat)));
  }

  /** Returns how the match ended, told to a spectator, or that it is unfinished. */
  public String ending() {
    return ending(audience(Optional.empty()));
  }

  /** The sentence for a game's ending has the key {@code GAME.ending.REASON}. */
  private String ending(Audience audience) {
    if (!(match.turn() instanceof Turn.Over over)) {
      return words.say("match.unfinished");
    }
    Outcome outcome = over.outcome();
    Optional<Played> concession =
        match.lastPlayed().filter(played -> played.action().equals(Match.CONCEDE));
    if (concession.isPresent()) {
      return audience.about(concession.get().seat(), "match.conceded")
          + (outcome.winners().isEmpty() ? "" : " " + audience.verdict(outcome));
    }
    String key = typed.game().rules().id().name() + ".ending." + outcome.reason();
    if (!words.has(key)) {
      return words.say(
          "match.ended", "verdict", audience.verdict(outcome), "reason", outcome.reason());
    }
    Seat subject = outcome.winners().isEmpty() ? Seat.FIRST : outcome.winners().get(0);
    return audience.about(subject, key, "verdict", audience.verdict(outcome));
  }

  private CommandWords conceding() {
    return CommandWords.of(words, "match", Match.CONCEDE);
  }

  private Audience audience(Optional<Seat> seat) {
    return new Audience(
        words,
        seat.map(match::seated),
        match.seats().stream().map(this::name).collect(toImmutableList()));
  }
}
