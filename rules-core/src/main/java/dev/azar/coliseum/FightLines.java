package dev.azar.coliseum;

import com.google.common.base.Strings;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Limbo's news stores a fight as the English sentences of {@link FightGame#tell}. This reads them
 * back, so that each player gets them in their own language.
 */
public final class FightLines {
  private static final Pattern LINE =
      Pattern.compile(
          "Seat ([01])'s (.+?) (comes out|uses (.+)|misses|wakes|faints|loses ([0-9]{1,9}) HP.*|is [a-z]+( and cannot move)?)\\.");

  private FightLines() {}

  /** Returns a stored sentence for this audience, or as it is if a host's own game wrote it. */
  public static String retell(String line, Audience audience) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      return line;
    }
    return candidates(Seat.parse(parts.group(1)), parts.group(2), parts).stream()
        .filter(event -> FightText.tell(event).equals(line))
        .findFirst()
        .map(event -> FightPresenter.tell(event, audience))
        .orElse(line);
  }

  /** Returns an action's id as the reader types it, with a move by its translated name. */
  public static String spelled(String id, Words words) {
    return FightPresenter.spelled(id, words);
  }

  /** Lists every event that could be about this creature, so the wording stays in one place. */
  private static List<FightEvent> candidates(Seat seat, String species, Matcher parts) {
    List<FightEvent> events = new ArrayList<>();
    events.add(new FightEvent.SentOut(seat, species));
    events.add(new FightEvent.Resorted(seat, species));
    events.add(new FightEvent.Used(seat, species, Strings.nullToEmpty(parts.group(4))));
    events.add(new FightEvent.Missed(seat, species));
    events.add(new FightEvent.Woke(seat, species));
    events.add(new FightEvent.Fainted(seat, species));
    for (Ailment ailment : Ailment.values()) {
      events.add(new FightEvent.Stopped(seat, species, ailment));
      events.add(new FightEvent.Afflicted(seat, species, ailment));
    }
    int hp = parts.group(5) == null ? 0 : Integer.parseInt(parts.group(5));
    for (FightEvent.Harm harm : FightEvent.Harm.values()) {
      events.add(new FightEvent.Hurt(seat, species, harm, hp));
    }
    return events;
  }
}
