package dev.azar.duel;

/**
 * One side's half of the table.
 *
 * @param swords while this counter is above 0 the side cannot attack
 */
public record Field(int life, int swords, Row monsters, Row backRow, Deeds deeds) {
  Field withLife(int points) {
    return new Field(points, swords, monsters, backRow, deeds);
  }

  Field withSwords(int counter) {
    return new Field(life, counter, monsters, backRow, deeds);
  }

  Field withMonsters(Row row) {
    return new Field(life, swords, row, backRow, deeds);
  }

  Field withBackRow(Row row) {
    return new Field(life, swords, monsters, row, deeds);
  }

  Field counting(Counter counter, int count) {
    return new Field(life, swords, monsters, backRow, deeds.plus(counter, count));
  }
}
