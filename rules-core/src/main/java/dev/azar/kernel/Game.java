package dev.azar.kernel;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * All that a general tool needs beside the {@link Rules}: how a match starts, how actions are
 * written, who can play and what is secret. {@link Match}, the {@link Laws} and the command line
 * work from this alone. Implement it in a class that names all five types.
 *
 * @param <U> the setup, a record that replays store
 * @param <S> the state
 * @param <A> an action
 * @param <E> an event
 * @param <V> a view
 */
public interface Game<U, S, A, E, V> {
  /** The rules. */
  Rules<S, A, E, V> rules();

  /** How many seats a match with this setup has. */
  int seats(U setup);

  /** The first state. */
  S start(U setup, Rng seed);

  /**
   * A state that differs from this one only in what the seat may not know: other hands, the order
   * of a deck, the generator. The laws hold the game to it. With no secrets, return the state.
   */
  S withOtherSecrets(S state, Seat seat, Rng rng);

  /**
   * A state that this view could be of, drawn from the view alone. Empty if the game offers none.
   * With it, the bot {@code mcts} plays the game. Draw all that the view hides from the generator,
   * the luck to come included; the laws check that the state gives this view again.
   */
  default Optional<S> imagine(V view, Rng rng) {
    return Optional.empty();
  }

  /** What an onlooker may know. Empty if the game cannot be watched. */
  default Optional<Spectator<S, E, ?>> spectator() {
    return Optional.empty();
  }

  /**
   * What a finished match is worth to the seat (chips, points), where more than winning matters.
   */
  default OptionalLong finalScore(S state, Seat seat) {
    return OptionalLong.empty();
  }

  /**
   * The bot {@code mcts}, unless {@link #bots} has one of that name. Override it to lend the search
   * a playout bot or a value for unfinished states.
   */
  default Mcts<S, A, V> treeSearch() {
    return Mcts.of(this);
  }

  /**
   * The id of an action. Replays store it, so it must never change. It differs from those of the
   * seat's other legal actions, and from {@link Match#CONCEDE}.
   */
  default String write(A action) {
    return action.toString();
  }

  /**
   * Reads text that is not the id of a legal action: another notation, or an illegal action that
   * deserves the rules' own refusal. Empty if it means nothing.
   */
  default Optional<A> read(String text, V view) {
    return Optional.empty();
  }

  /**
   * The decision that an action answers, for a game in which a seat has several open at once, such
   * as a bid beside its turn. A host may time each apart, and offer a bot the actions of just one.
   */
  default String decision(A action) {
    return "turn";
  }

  /**
   * The game's own bots by name. The first is the default. {@link Bots#named} also knows {@code
   * mcts}, and reads a budget after a name.
   */
  default ImmutableMap<String, Bot<V, A>> bots() {
    return ImmutableMap.of("random", Bot.random());
  }

  /** The name of the bot that takes this seat when nobody chooses another. */
  default String defaultBot(U setup, Seat seat) {
    return bots().keySet().iterator().next();
  }

  /**
   * Whether this setup gives the seat privileges that are meant for a program, such as a larger
   * hand or a look at hidden cards. The lobby never lets a person play from such a seat.
   */
  default boolean isProgramSeat(U setup, Seat seat) {
    return false;
  }

  /**
   * The same setup with a {@linkplain #isProgramSeat program's seat} turned into a person's, and
   * with as many seats as before. It is empty if only a program can play that seat.
   *
   * @param rng draws whatever the person needs, such as a deck
   */
  default Optional<U> withPersonIn(U setup, Seat seat, Rng rng) {
    return Optional.empty();
  }

  /**
   * Shows a match in the reader's language. Without it, every reader gets the words of {@link
   * #draw}, {@link #narrate} and {@link #explain}.
   */
  default Presenter<A, E, V> presenter(U setup, Audience audience) {
    return new GamesOwnText<>(this, audience);
  }

  /** What a reader calls a seat whose player has given no name, such as "White" or a rival's. */
  default String seatName(U setup, Seat seat, Words words) {
    return words.say("match.player", "number", seat.number() + 1);
  }

  /** A view as lines of text for a terminal. */
  default String draw(V view) {
    return view.toString();
  }

  /** An event as a sentence; empty text for one that is not worth telling. */
  default String tell(E event) {
    return event.toString();
  }

  /**
   * The name of what a field of an event refers to by its id, such as a card. Exported events carry
   * it beside the id, so that they can be read without the pack.
   *
   * @param field the name of a record's component, at any depth of the event
   * @param id that component's stored value, as text
   */
  default Optional<String> nameOf(String field, String id) {
    return Optional.empty();
  }

  /**
   * The events of one step in sentences, for the seat that has this view after it. Override it to
   * say "you", or to name the other side. Empty sentences are dropped.
   */
  default List<String> narrate(List<E> events, V view) {
    return events.stream().map(this::tell).toList();
  }

  /**
   * Whether the event tells the player that their progress is saved. Rules write no files, so a
   * host that stores nothing uses this to tell the player so.
   */
  default boolean announcesSave(E event) {
    return false;
  }

  /** What an action means, for a list of choices; empty text if its id says it all. */
  default String explain(A action, V view) {
    return "";
  }

  /**
   * Whether the event rightly makes known something that the next view does not keep, such as a
   * face-down card that is destroyed. The secrecy law lets such a step tell more than its view.
   */
  default boolean discloses(E event) {
    return false;
  }

  /** Whether the seat's legal actions and refusals follow what it cannot see, as under fog. */
  default boolean legalityBetraysSecrets(S state, Seat seat) {
    return false;
  }
}
