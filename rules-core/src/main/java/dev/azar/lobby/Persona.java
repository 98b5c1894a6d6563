package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;

/**
 * A regular, the same player each time that you meet it.
 *
 * @param id its account
 * @param caution from 0 to 100
 * @param boldness from 0 to 100
 * @param joined a date such as 2025-03-14
 * @param level the level that its account starts at
 * @param pace from 1 to 100: how far towards the longest thinking time it may go, in percent
 * @param greetings what it may say as it sits down
 * @param remarks what it may say after a move
 */
public record Persona(
    String id,
    String name,
    int caution,
    int boldness,
    String joined,
    int level,
    int pace,
    ImmutableList<String> greetings,
    ImmutableList<String> remarks) {
  /** Checks each value. */
  public Persona {
    new Faults()
        .check(TextLimits.isName(id), "id", TextLimits.NAME_RULE)
        .check(TextLimits.isName(name), "name", TextLimits.NAME_RULE)
        .range("caution", caution, 0, 100)
        .range("boldness", boldness, 0, 100)
        .check(isDate(joined), "joined", "\"%s\" is no date. Write it as 2025-03-14.", joined)
        .range("level", level, 1, 1_000_000)
        .range("pace", pace, 1, 100)
        .throwIfAny();
  }

  private static boolean isDate(String text) {
    try {
      return LocalDate.parse(text).toString().equals(text);
    } catch (DateTimeParseException e) {
      return false;
    }
  }
}
