package dev.azar.coliseum;

/** What an onlooker may know of a fight: the creatures that seat 0 and seat 1 have in the ring. */
public record FightSpectatorView(int turn, FightView.Rival first, FightView.Rival second) {
  static FightSpectatorView of(Fight fight) {
    return new FightSpectatorView(
        fight.turn(), FightView.Rival.of(fight.first()), FightView.Rival.of(fight.second()));
  }
}
