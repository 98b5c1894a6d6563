package dev.azar.lobby;

/**
 * An account, of a human or a regular: one row of a host's database.
 *
 * @param joined a UTC date such as 2025-03-14
 * @param rooms how many rooms it sits in; at most one for a human
 * @param awardDay the UTC day of its last award, counted from 1970
 * @param awards how many it got on that day
 */
public record Player(
    String id,
    String name,
    boolean regular,
    String joined,
    long xp,
    int rooms,
    long awardDay,
    int awards) {
  static Player enrolled(String id, String name, boolean regular, String joined, long xp) {
    return new Player(id, name, regular, joined, xp, 0, 0, 0);
  }

  Player inMoreRooms(int change) {
    return new Player(id, name, regular, joined, xp, rooms + change, awardDay, awards);
  }

  int awardsOn(long day) {
    return day == awardDay ? awards : 0;
  }

  Player awarded(int gain, long day) {
    return new Player(id, name, regular, joined, xp + gain, rooms, day, awardsOn(day) + 1);
  }
}
