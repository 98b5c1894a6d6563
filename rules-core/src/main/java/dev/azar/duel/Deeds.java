package dev.azar.duel;

/** What a side has done that the score counts; each is described at its {@link Counter}. */
public record Deeds(
    int attackWins,
    int defenseWins,
    int faceDownPlays,
    int fusions,
    int equips,
    int magic,
    int traps) {
  static final Deeds NONE = new Deeds(0, 0, 0, 0, 0, 0, 0);

  Deeds plus(Counter counter, int count) {
    return new Deeds(
        attackWins + (counter == Counter.ATTACK_WINS ? count : 0),
        defenseWins + (counter == Counter.DEFENSE_WINS ? count : 0),
        faceDownPlays + (counter == Counter.FACE_DOWN_PLAYS ? count : 0),
        fusions + (counter == Counter.FUSIONS ? count : 0),
        equips + (counter == Counter.EQUIPS ? count : 0),
        magic + (counter == Counter.MAGIC ? count : 0),
        traps + (counter == Counter.TRAPS ? count : 0));
  }
}
