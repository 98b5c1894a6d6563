package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A duel during one step: the scratch copy that the rules change, and the events so far. */
final class DuelDraft {
  private static final int USUAL_EVENTS = 6;

  final Catalog catalog;
  final Terms terms;
  int turn;
  Phase phase;
  int terrain;

  private final Rng rng;

  /** Null if nobody will read them. */
  private final @Nullable List<DuelEvent> events;

  private Side first;
  private Side second;
  private Optional<Finish> finish;

  DuelDraft(Catalog catalog, Duel duel) {
    this(catalog, duel, new ArrayList<>(USUAL_EVENTS));
  }

  /** A draft that keeps no events, for turns of which only the outcome is wanted. */
  static DuelDraft quiet(Catalog catalog, Duel duel) {
    return new DuelDraft(catalog, duel, null);
  }

  private DuelDraft(Catalog catalog, Duel duel, @Nullable List<DuelEvent> events) {
    this.events = events;
    this.catalog = catalog;
    this.terms = duel.terms();
    this.turn = duel.turn();
    this.phase = duel.phase();
    this.terrain = duel.terrain();
    this.rng = duel.rng();
    this.first = duel.first();
    this.second = duel.second();
    this.finish = duel.finish();
  }

  Seat mover() {
    return Duel.moverOf(turn);
  }

  Seat opponent() {
    return Duel.moverOf(turn + 1);
  }

  Side side(Seat seat) {
    return seat.number() == 0 ? first : second;
  }

  Field field(Seat seat) {
    return side(seat).field();
  }

  Row monsters(Seat seat) {
    return field(seat).monsters();
  }

  void tell(DuelEvent event) {
    if (events != null) {
      events.add(event);
    }
  }

  void set(Seat seat, Side side) {
    if (seat.number() == 0) {
      first = side;
    } else {
      second = side;
    }
  }

  void set(Seat seat, Field field) {
    Side side = side(seat);
    set(seat, new Side(side.cards(), side.held(), field));
  }

  void setMonster(Seat seat, int zone, int held) {
    Field field = field(seat);
    set(seat, field.withMonsters(field.monsters().with(zone, held)));
  }

  void setBackRow(Seat seat, int zone, int held) {
    Field field = field(seat);
    set(seat, field.withBackRow(field.backRow().with(zone, held)));
  }

  void count(Seat seat, Counter counter, int count) {
    if (count > 0) {
      set(seat, field(seat).counting(counter, count));
    }
  }

  void summon(int zone, int monster) {
    setMonster(mover(), zone, monster);
    tell(
        new DuelEvent.Summoned(
            mover(),
            zone,
            Zone.is(monster, Zone.FACE_DOWN),
            OptionalInt.of(Zone.card(monster)),
            OptionalInt.of(Zone.star(monster))));
  }

  void reveal(Seat seat, int zone) {
    int monster = monsters(seat).get(zone);
    if (Zone.is(monster, Zone.FACE_DOWN)) {
      setMonster(seat, zone, Zone.faceUp(monster));
      tell(new DuelEvent.Revealed(seat, zone, Zone.card(monster)));
    }
  }

  void switchPosition(Seat seat, int zone) {
    int switched = monsters(seat).get(zone) ^ Zone.DEFENDING;
    setMonster(seat, zone, switched);
    tell(new DuelEvent.Switched(seat, zone, Zone.is(switched, Zone.DEFENDING)));
  }

  void modify(Seat seat, int zone, int change) {
    setMonster(seat, zone, Zone.modified(monsters(seat).get(zone), change));
    tell(new DuelEvent.Modified(seat, zone, change));
  }

  void destroyMonster(Seat seat, int zone) {
    tellDestroyed(seat, false, zone, monsters(seat).get(zone));
    setMonster(seat, zone, Zone.EMPTY);
  }

  void destroyBackRow(Seat seat, int zone) {
    tellDestroyed(seat, true, zone, field(seat).backRow().get(zone));
    setBackRow(seat, zone, Zone.EMPTY);
  }

  void changeTerrain(int next) {
    if (next != terrain) {
      terrain = next;
      tell(new DuelEvent.TerrainChanged(next));
    }
  }

  /** A side at 0 life points loses at once, even the mover. */
  void changeLife(Seat seat, int change) {
    Field field = field(seat);
    int life = Math.max(0, Math.min(catalog.limits.life(), field.life() + change));
    if (life != field.life()) {
      set(seat, field.withLife(life));
      tell(new DuelEvent.LifeChanged(seat, life - field.life(), life));
    }
    if (life == 0) {
      end(Duel.other(seat), Ending.LIFE);
    }
  }

  void end(Seat winner, Ending ending) {
    finish = Optional.of(new Finish(winner, ending));
    tell(new DuelEvent.Ended(winner, ending));
  }

  Duel state() {
    return new Duel(terms, first, second, turn, phase, Picks.NONE, terrain, finish, rng);
  }

  Step.Accepted<Duel, DuelEvent> done() {
    return new Step.Accepted<>(state(), takeEvents());
  }

  /** The events of the step that has just ended, with the reward if it ended the duel. */
  ImmutableList<DuelEvent> takeEvents() {
    if (finish.isPresent() && (finish.get().winner().number() == 0 || terms.rival().isEmpty())) {
      Victory won = VictoryScore.victory(catalog, state(), finish.get());
      tell(
          new DuelEvent.Rewarded(
              won.winner(), won.score(), won.rank().name(), won.rank().starchips(), won.drop()));
    }
    if (events == null) {
      return ImmutableList.of();
    }
    ImmutableList<DuelEvent> told = ImmutableList.copyOf(events);
    events.clear();
    return told;
  }

  private void tellDestroyed(Seat seat, boolean backRow, int zone, int held) {
    tell(
        new DuelEvent.Destroyed(
            seat, backRow, zone, Zone.is(held, Zone.FACE_DOWN), OptionalInt.of(Zone.card(held))));
  }
}
