package dev.azar.voyage;

import static com.google.common.base.Strings.lenientFormat;
import static com.google.common.base.Strings.padEnd;
import static com.google.common.base.Strings.padStart;
import static java.util.stream.Collectors.joining;

import dev.azar.fishing.Dial;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.PostedOdds;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Scoring;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Names;
import dev.azar.season.Board;
import dev.azar.season.Counters;
import dev.azar.season.Score;
import dev.azar.season.SeasonRules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What a person sees of a live voyage in a terminal: the island, odds, boards and the dial. */
final class LiveVoyageScreen {
  static final String HELP =
      "Type an action as the screen lists it, or: odds (with pity), boards.\n"
          + "When a fish bites, press as the needle | crosses the target ===.";
  static final String NOT_UNDERSTOOD = "That is no action. Type \"look\" to see them, or \"help\".";

  /** The dial's circle is unrolled into this many characters. */
  private static final int CELLS = 60;

  private final LiveVoyageRules rules;
  private final VoyageText story;

  LiveVoyageScreen(LiveVoyageRules rules) {
    this.rules = rules;
    this.story = new VoyageText(rules.story());
  }

  String draw(LiveVoyageView view) {
    return story.draw(
        view.voyage(),
        new VoyageText.Prices(
            view.wares().stream().map(ware -> ware.item() + " (" + ware.price() + ")").toList(),
            view.baitPrices(),
            rules::fare,
            view.upkeep() == 0 ? "cast" : lenientFormat("cast (upkeep %s)", view.upkeep())));
  }

  String odds(LiveVoyageView view) {
    PostedOdds odds = view.odds();
    List<String> lines = new ArrayList<>();
    lines.add(
        lenientFormat(
            "Luck %s. Of all bites, %s are junk and %s treasure. Of the fish:",
            odds.luck(), percent(odds.bites().junk()), percent(odds.bites().treasure())));
    lines.add(row("", "natural", "with pity"));
    for (PostedOdds.Line line : odds.rarities()) {
      lines.add(
          row(Names.of(line.rarity()), percent(line.naturalPpm()), percent(line.withPityPpm()))
              + (line.rarity().isAtLeast(Rarity.EPIC) && line.promisedWithin().isPresent()
                  ? lenientFormat(
                      "  this or better within %s fish", line.promisedWithin().getAsInt())
                  : ""));
    }
    return String.join("\n", lines);
  }

  String boards(List<Counters> players, long nowMillis) {
    SeasonRules seasons = rules.seasons();
    long season = seasons.seasonAt(nowMillis);
    List<String> lines = new ArrayList<>();
    lines.add(
        lenientFormat(
            "Season %s, day %s of %s. The bots began it with nothing.",
            season,
            (nowMillis - seasons.endOf(season - 1)) / 86_400_000 + 1,
            rules.pack().season().days()));
    for (Board board : Board.values()) {
      List<Score> top =
          seasons.top(
              players.stream()
                  .filter(counters -> counters.season() == season)
                  .map(counters -> counters.scores().get(board))
                  .filter(Objects::nonNull)
                  .toList());
      String unit = board == Board.HEAVIEST_FISH ? " g" : "";
      String places =
          IntStream.range(0, top.size())
              .mapToObj(i -> (i + 1) + ". " + top.get(i).player() + " " + top.get(i).value() + unit)
              .collect(joining(", "));
      lines.add(
          "  " + LiveVoyageText.board(board) + ": " + (top.isEmpty() ? "nobody yet" : places));
    }
    return String.join("\n", lines);
  }

  static String waiting(VoyageTask task, long millis) {
    return task instanceof VoyageTask.UnderSail
        ? lenientFormat("At sea, for %s s more.", (millis + 999) / 1000)
        : "Waiting for a bite" + ".".repeat((int) (3 - millis / 400 % 4));
  }

  static String dial(Dial dial, long nowMillis) {
    Difficulty difficulty = dial.difficulty();
    long millis = nowMillis - dial.startMillis();
    double target = difficulty.targetDegrees(millis);
    int needle = (int) (difficulty.needleDegrees(millis) * CELLS / 360);
    StringBuilder line = new StringBuilder("[");
    for (int cell = 0; cell < CELLS; cell++) {
      double apart = Math.abs((cell + 0.5) * 360 / CELLS - target);
      // The narrowest target still takes a cell.
      boolean on = 2 * Math.min(apart, 360 - apart) <= Math.max(difficulty.arc(), 360 / CELLS);
      line.append(cell == needle ? '|' : on ? '=' : ' ');
    }
    Tug tug = difficulty.tug();
    int score = dial.hits() - (tug.scoring() == Scoring.TUG ? dial.misses() : 0);
    return line + lenientFormat("] %s of %s", score, tug.win());
  }

  static String hint(Dial dial) {
    Difficulty difficulty = dial.difficulty();
    return lenientFormat(
        "The needle is on the target at %s ms, give or take %s, and again every %s ms.",
        difficulty.middleMillis(dial.passes()), difficulty.leewayMillis(), difficulty.passMillis());
  }

  private static String row(String name, String natural, String withPity) {
    return "  " + padEnd(name, 10, ' ') + padStart(natural, 9, ' ') + padStart(withPity, 11, ' ');
  }

  private static String percent(int ppm) {
    return BigDecimal.valueOf(ppm, 4).stripTrailingZeros().toPlainString() + "%";
  }
}
