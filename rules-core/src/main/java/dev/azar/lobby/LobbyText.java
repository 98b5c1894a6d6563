package dev.azar.lobby;

/** The lobby's events as sentences. */
final class LobbyText {
  private LobbyText() {}

  static String tell(LobbyEvent event) {
    if (event instanceof LobbyEvent.Enrolled enrolled) {
      return enrolled.player() + " has an account.";
    } else if (event instanceof LobbyEvent.Opened opened) {
      return opened.room() + " opens with " + opened.seats() + " seats.";
    } else if (event instanceof LobbyEvent.Joined joined) {
      return joined.room() + ": " + joined.player() + " takes seat " + joined.seat() + ".";
    } else if (event instanceof LobbyEvent.Left left) {
      return left.room() + ": " + left.player() + " leaves.";
    } else if (event instanceof LobbyEvent.Said said) {
      return said.room() + ": seat " + said.seat() + " says \"" + said.text() + "\"";
    } else if (event instanceof LobbyEvent.Started started) {
      return started.room() + " starts.";
    } else if (event instanceof LobbyEvent.Acted acted) {
      return acted.room() + ": seat " + acted.seat() + " plays " + acted.action() + ".";
    } else if (event instanceof LobbyEvent.TimedOut late) {
      return late.room() + ": seat " + late.seat() + " runs out of time.";
    } else if (event instanceof LobbyEvent.Finished end) {
      return end.room()
          + ": the match of seats "
          + end.seats()
          + " ends ("
          + end.outcome().reason()
          + "); winners: "
          + end.outcome().winners()
          + ".";
    } else if (event instanceof LobbyEvent.Awarded awarded) {
      return awarded.player() + " earns " + awarded.xp() + " XP.";
    } else if (event instanceof LobbyEvent.Failed failed) {
      return failed.room() + ": its game failed: " + failed.cause();
    }
    return event instanceof LobbyEvent.Closed closed ? closed.room() + " closes." : "";
  }
}
