package dev.azar.duel;

import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PLAIN;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A duel under the small pack, laid out from the mover's side and then played by action ids. Rows
 * are written as {@link Row} writes them, but with names: {@code Squire:df+500 - Golem}.
 */
final class Position {
  private static final Pattern NAME = Pattern.compile("([A-Z][a-z]+):?");
  private static final Pattern NUMBER = Pattern.compile("(?<![-+0-9])([0-9]+)([a-z]?)");

  private DuelGame game = new DuelGame(PACK);
  private Duel duel;
  private Seat me = Seat.FIRST;
  final List<DuelEvent> events = new ArrayList<>();

  /** Turn 3, after the player's play: empty fields, and hands and decks of Dryads. */
  Position() {
    Field field = new Field(8000, 0, row(""), row(""), Deeds.NONE);
    Side side = new Side(Cards.of(Collections.nCopies(35, DRYAD)), 4, field);
    duel =
        new Duel(
            new Terms(OptionalInt.of(PLAIN), OptionalInt.empty()),
            side,
            side,
            3,
            Phase.FIELD,
            Picks.NONE,
            0,
            Optional.empty(),
            Rng.of(1));
  }

  /** The same on turn 4, with this rival to move. */
  static Position of(Rival rival) {
    Position position = new Position();
    List<Rival> rivals =
        PACK.rivals().stream().map(each -> each.id() == rival.id() ? rival : each).toList();
    position.game = new DuelGame(SmallPack.builder().rivals(rivals).build());
    position.me = Seat.SECOND;
    return position.terms(new Terms(OptionalInt.of(rival.id()), OptionalInt.empty())).turn(4);
  }

  /** The same under the console's rules. */
  Position onConsole() {
    List<Rival> rivals = game.rules().catalog().rivals();
    game = new DuelGame(SmallPack.builder().rivals(rivals).consoleRules(true).build());
    return this;
  }

  Position swords(int own, int other) {
    return with(me, mine().withSwords(own)).with(them(), theirs().withSwords(other));
  }

  /** Before the play, with these cards first and then Dryads. */
  Position hand(int... cards) {
    Side side = duel.side(me);
    Cards all =
        Cards.of(Ints.asList(cards))
            .plus(Cards.of(Collections.nCopies(side.cards().size() - cards.length, DRYAD)));
    return with(me, new Side(all, 5, side.field()))
        .rebuilt(duel.terms(), duel.turn(), Phase.HAND, duel.terrain());
  }

  /** How many cards the mover has in its hand and its deck together. */
  Position cards(int count) {
    Side side = duel.side(me);
    Cards padded = side.cards().plus(Cards.of(Collections.nCopies(count, DRYAD)));
    return with(me, new Side(padded.slice(0, count), side.held(), side.field()));
  }

  Position theirCards(int held, int... cards) {
    return with(them(), new Side(Cards.of(Ints.asList(cards)), held, theirs()));
  }

  Position monsters(String row) {
    return with(me, mine().withMonsters(row(row)));
  }

  Position backRow(String row) {
    return with(me, mine().withBackRow(row(row)));
  }

  Position theirMonsters(String row) {
    return with(them(), theirs().withMonsters(row(row)));
  }

  Position theirBackRow(String row) {
    return with(them(), theirs().withBackRow(row(row)));
  }

  Position life(int own, int other) {
    return with(me, mine().withLife(own)).with(them(), theirs().withLife(other));
  }

  Position terrain(int terrain) {
    return rebuilt(duel.terms(), duel.turn(), duel.phase(), terrain);
  }

  Position turn(int turn) {
    return rebuilt(duel.terms(), turn, duel.phase(), duel.terrain());
  }

  Position terms(Terms terms) {
    return rebuilt(terms, duel.turn(), duel.phase(), duel.terrain());
  }

  /** Plays the actions, each for whichever seat is to move. */
  Position play(String... ids) {
    for (String id : ids) {
      Step.Accepted<Duel, DuelEvent> step = attempt(id).orThrow();
      duel = step.state();
      events.addAll(step.events());
    }
    return this;
  }

  /** Casts a card from the hand. */
  Position cast(int card) {
    return hand(card).play("pick 1", "cast");
  }

  String refusal(String id) {
    return ((Step.Refused<Duel, DuelEvent>) attempt(id)).code();
  }

  /** What a bot plays from the hand. */
  String playOf(String bot) {
    return ((Duelist) game.bots().get(bot))
        .play(view(me)).steps().stream().map(game::write).collect(joining(", "));
  }

  /** What a bot does on the field, up to the end of its turn or of the duel. */
  String actsOf(String bot) {
    List<String> ids = new ArrayList<>();
    while (duel.mover().equals(me) && duel.finish().isEmpty()) {
      ids.add(game.write(((Duelist) game.bots().get(bot)).act(view(me))));
      play(Iterables.getLast(ids));
    }
    return String.join(", ", ids);
  }

  Duel duel() {
    return duel;
  }

  DuelGame game() {
    return game;
  }

  DuelView view(Seat seat) {
    return game.rules().view(duel, seat);
  }

  Field mine() {
    return duel.side(me).field();
  }

  Field theirs() {
    return duel.side(them()).field();
  }

  /** Both monster rows and both life totals: {@code Squire:s 8000 vs Golem:d 7500}. */
  String summary() {
    return (named(mine().monsters())
            + " "
            + mine().life()
            + " vs "
            + named(theirs().monsters())
            + " "
            + theirs().life())
        .replaceAll(" +", " ")
        .strip();
  }

  static String named(Row row) {
    String numbered = row.toString().replaceAll("( ?-)+$", "");
    return NUMBER
        .matcher(numbered)
        .replaceAll(
            found ->
                PACK.catalog().card(found.group(1)).name()
                    + (found.group(2).isEmpty() ? "" : ":" + found.group(2)));
  }

  private static Row row(String named) {
    String numbered =
        NAME.matcher(named).replaceAll(found -> "" + PACK.catalog().card(found.group(1)).id());
    return Row.parse(numbered + " -".repeat(5 - Row.parse(numbered).size()));
  }

  private Step<Duel, DuelEvent> attempt(String id) {
    return game.rules().step(duel, duel.mover(), game.read(id, view(duel.mover())).orElseThrow());
  }

  private Seat them() {
    return Duel.other(me);
  }

  private Position with(Seat seat, Field field) {
    return with(seat, new Side(duel.side(seat).cards(), duel.side(seat).held(), field));
  }

  private Position with(Seat seat, Side side) {
    boolean first = seat.equals(Seat.FIRST);
    duel =
        new Duel(
            duel.terms(),
            first ? side : duel.first(),
            first ? duel.second() : side,
            duel.turn(),
            duel.phase(),
            duel.picks(),
            duel.terrain(),
            duel.finish(),
            duel.rng());
    return this;
  }

  private Position rebuilt(Terms terms, int turn, Phase phase, int terrain) {
    duel =
        new Duel(
            terms,
            duel.first(),
            duel.second(),
            turn,
            phase,
            duel.picks(),
            terrain,
            duel.finish(),
            duel.rng());
    return this;
  }
}
