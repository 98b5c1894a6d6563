package dev.azar.voyage;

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
import dev.azar.kernel.Words;
import dev.azar.season.Board;
import dev.azar.season.Counters;
import dev.azar.season.Score;
import dev.azar.season.SeasonRules;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What a person sees of a live voyage in a terminal: the island, odds, boards and the dial. */
final class LiveVoyageScreen {
  /** The dial's circle is unrolled into this many characters. */
  private static final int CELLS = 60;

  private final LiveVoyageRules rules;
  private final VoyagePresenter story;
  private final Words words;
  private final VoyageNames names;

  LiveVoyageScreen(LiveVoyageRules rules, Words words) {
    this.rules = rules;

    this.words = words;
    this.names = new VoyageNames(rules.story(), words);
    this.story = new VoyagePresenter(names);
  }

  String draw(LiveVoyageView view) {
    return story.draw(
        view.voyage(),
        new VoyagePresenter.Prices(
            view.wares().stream().map(ware -> story.priced(spelled(ware), ware.price())).toList(),
            view.baitPrices(),
            rules::fare,
            words.say(
                view.upkeep() == 0 ? "voyage.casting" : "voyage.casting.upkeep",
                "upkeep",
                view.upkeep())));
  }

  String spelled(LiveVoyageView.Ware ware) {
    return rules.pack().sinks().upgrades().stream()
        .filter(upgrade -> upgrade.id().equals(ware.item()))
        .map(upgrade -> names.typed(upgrade.id(), upgrade.name()))
        .findFirst()
        .orElseGet(() -> new VoyageInput(names).spelled(Verb.BUY, ware.item()));
  }

  String odds(LiveVoyageView view) {
    PostedOdds odds = view.odds();
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say(
            "voyage.odds",
            "luck",
            odds.luck(),
            "junk",
            percent(odds.bites().junk()),
            "treasure",
            percent(odds.bites().treasure())));
    lines.add(row("", words.say("voyage.odds.natural"), words.say("voyage.odds.with-pity")));
    for (PostedOdds.Line line : odds.rarities()) {
      lines.add(
          row(names.rarity(line.rarity()), percent(line.naturalPpm()), percent(line.withPityPpm()))
              + (line.rarity().isAtLeast(Rarity.EPIC) && line.promisedWithin().isPresent()
                  ? "  "
                      + words.say("voyage.odds.promise", "fish", line.promisedWithin().getAsInt())
                  : ""));
    }
    return String.join("\n", lines);
  }

  /** The first of the players is the reader. */
  String boards(List<Counters> players, long nowMillis) {
    SeasonRules seasons = rules.seasons();
    long season = seasons.seasonAt(nowMillis);
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say(
            "voyage.season",
            "season",
            season,
            "day",
            (nowMillis - seasons.endOf(season - 1)) / 86_400_000 + 1,
            "days",
            rules.pack().season().days()));
    for (Board board : Board.values()) {
      List<Score> top =
          seasons.top(
              players.stream()
                  .filter(counters -> counters.season() == season)
                  .map(counters -> counters.scores().get(board))
                  .filter(Objects::nonNull)
                  .toList());

      String places =
          IntStream.range(0, top.size())
              .mapToObj(
                  i ->
                      words.say(
                          "voyage.place",
                          "place",
                          i + 1,
                          "name",
                          label(top.get(i).player(), players.get(0)),
                          "score",
                          score(board, top.get(i).value())))
              .collect(joining("\n    ", "\n    ", ""));
      lines.add(
          "  "
              + words.say("voyage.board." + Names.of(board))
              + ":"
              + (top.isEmpty() ? " " + words.say("voyage.nobody-yet") : places));
    }
    return String.join("\n", lines);
  }

  String waiting(VoyageTask task, long millis) {
    return task instanceof VoyageTask.UnderSail
        ? words.say("voyage.at-sea", "seconds", (millis + 999) / 1000)
        : words.say("voyage.waiting") + ".".repeat((int) (3 - millis / 400 % 4));
  }

  String dial(Dial dial, long nowMillis) {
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
    return line + "] " + words.say("voyage.tug", "score", score, "win", tug.win());
  }

  String hint(Dial dial) {
    Difficulty difficulty = dial.difficulty();
    // The times are typed back, so they are written as plain digits.
    return words.say(
        "voyage.hint",
        "at",
        String.valueOf(difficulty.middleMillis(dial.passes())),
        "leeway",
        String.valueOf(difficulty.leewayMillis()),
        "every",
        String.valueOf(difficulty.passMillis()));
  }

  private Object score(Board board, long value) {
    return board == Board.HEAVIEST_FISH ? names.weight(VoyageNames.rounded(value)) : value;
  }

  private String label(String player, Counters own) {
    return words.say("match.label", "you", player.equals(own.player()), "player", player);
  }

  private static String row(String name, String natural, String withPity) {
    return "  " + padEnd(name, 10, ' ') + padStart(natural, 9, ' ') + padStart(withPity, 11, ' ');
  }

  private String percent(int ppm) {
    return words.say("match.percent", "percent", ppm / 10_000.0);
  }
}
