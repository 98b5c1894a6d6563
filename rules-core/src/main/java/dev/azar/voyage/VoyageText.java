package dev.azar.voyage;

import static com.google.common.base.Strings.lenientFormat;
import static java.util.stream.Collectors.joining;

import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.quest.Journal;
import dev.azar.quest.Person;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game's screen, and what its actions mean. */
final class VoyageText {
  private final VoyageRules rules;
  private final Quests quests;
  private final FishingPack pack;

  VoyageText(VoyageRules rules) {
    this.rules = rules;
    this.quests = rules.quests();
    this.pack = rules.fishing().pack();
  }

  /**
   * What things cost where the player stands.
   *
   * @param wares each with its price
   * @param baits the price of each, from bait 1
   * @param casting the line that says how to cast
   */
  record Prices(
      List<String> wares, List<Long> baits, ToLongFunction<String> fare, String casting) {}

  String draw(VoyageView view) {
    return draw(
        view,
        new Prices(
            Stream.of(VoyageAction.ROD, VoyageAction.BOAT)
                .flatMap(
                    what ->
                        rules.angling().price(view.gear(), what).stream()
                            .mapToObj(price -> what + " (" + price + ")"))
                .toList(),
            IntStream.rangeClosed(1, pack.baits().size())
                .mapToObj(rules.fishing()::baitPrice)
                .toList(),
            island -> 0,
            "cast, or fish (casts until something comes of it)"));
  }

  String draw(VoyageView view, Prices prices) {
    List<String> lines = new ArrayList<>();
    if (view.talkingTo().isPresent()) {
      view.choices()
          .forEach(
              choice ->
                  lines.add(
                      "  "
                          + (lines.size() + 1)
                          + ". "
                          + (choice.text().isEmpty() ? choice.id() : choice.text())));
      lines.add("Type a number, or bye.");
      return String.join("\n", lines);
    }
    long total = quests.pack().quests().stream().filter(quest -> !quest.disabled()).count();
    lines.add(
        lenientFormat(
            "%s. %s. %s coins, %s casts, %s of %s quests.",
            island(view.island()),
            gear(view.gear()),
            view.coins(),
            view.casts(),
            view.log().done().size(),
            total));
    row(
        lines,
        "talk",
        quests.pack().people().stream()
            .filter(person -> person.island().equals(view.island()))
            .map(Person::id));
    row(
        lines,
        "sail",
        pack.islands().stream()
            .map(Island::id)
            .filter(id -> !id.equals(view.island()) && quests.isOpen(view.log(), id))
            .map(id -> priced(id, prices.fare().applyAsLong(id))));
    row(lines, "buy", prices.wares().stream());
    row(
        lines,
        "bait",
        IntStream.rangeClosed(1, pack.baits().size())
            .mapToObj(bait -> bait + " " + bait(view, bait, prices.baits().get(bait - 1))));
    lines.add("  " + prices.casting());
    row(
        lines,
        "bag",
        view.log().bag().entrySet().stream().map(item -> item.getValue() + " " + item.getKey()));
    section(
        lines,
        "On offer:",
        view.offers().stream().map(offer -> "  take " + offer.quest() + ": " + offer(view, offer)));
    section(lines, "Journal:", view.journal().stream().map(entry -> "  " + entry(view, entry)));
    return String.join("\n", lines);
  }

  String explain(VoyageAction action, VoyageView view) {
    String target = action.target();
    return switch (action.verb()) {
      case SAY ->
          view.choices().stream()
              .filter(choice -> choice.id().equals(target))
              .map(Choice::text)
              .collect(joining());
      case BYE -> "walk away";
      case TALK -> person(target);
      case FINISH, TAKE, DROP -> title(target);
      case CAST -> "cast once";
      case FISH -> "cast until an objective is met or treasure comes up";
      case BAIT ->
          bait(view, Integer.parseInt(target), rules.fishing().baitPrice(Integer.parseInt(target)));
      case BUY -> rules.angling().price(view.gear(), target).orElse(0) + " coins";
      case SAIL -> island(target);
    };
  }

  String gear(Gear gear) {
    return pack.rods().get(gear.rod() - 1).name()
        + ", "
        + pack.baits().get(gear.bait() - 1).name()
        + (gear.boat() ? ", boat" : "");
  }

  String title(String quest) {
    return quests.quest(quest).orElseThrow().title();
  }

  String person(String id) {
    return quests.person(id).orElseThrow().name();
  }

  String island(String id) {
    return pack.islands().stream()
        .filter(island -> island.id().equals(id))
        .findFirst()
        .orElseThrow()
        .name();
  }

  private static String priced(String name, long price) {
    return price == 0 ? name : name + " (" + price + ")";
  }

  private String bait(VoyageView view, int bait, long price) {
    long held = view.bait().count(bait);
    return pack.baits().get(bait - 1).name()
        + " ("
        + (held > 0 ? held + " left" : price == 0 ? "free" : price)
        + ")";
  }

  private String offer(VoyageView view, Journal.Entry offer) {
    return title(offer.quest()) + ", from " + giver(view, offer.quest()) + cost(offer);
  }

  private String entry(VoyageView view, Journal.Entry entry) {
    if (entry.goals().stream().allMatch(Journal.Goal::met)) {
      return lenientFormat(
          "finish %s: %s, with %s",
          entry.quest(), title(entry.quest()), giver(view, entry.quest()));
    }
    return entry.goals().stream()
        .filter(goal -> !goal.met())
        .map(
            goal ->
                goal.objective()
                    + (goal.needed() > 1 ? " [" + goal.done() + "/" + goal.needed() + "]" : "")
                    + where(view, goal.island()))
        .collect(joining("; ", title(entry.quest()) + ": ", cost(entry)));
  }

  private String giver(VoyageView view, String quest) {
    Person giver = rules.giverOf(quest);
    return giver.name() + where(view, giver.island());
  }

  private String where(VoyageView view, String island) {
    return island.equals(view.island()) ? "" : " (" + island(island) + ")";
  }

  private static String cost(Journal.Entry entry) {
    long casts = Math.round(entry.casts());
    if (Double.isInfinite(entry.casts())) {
      return ", not with this gear";
    }
    return casts == 0 ? "" : ", about " + casts + (casts == 1 ? " cast" : " casts");
  }

  private static void row(List<String> lines, String verb, Stream<String> items) {
    String all = items.collect(joining(", "));
    if (!all.isEmpty()) {
      lines.add("  " + verb + ": " + all);
    }
  }

  private static void section(List<String> lines, String heading, Stream<String> rows) {
    List<String> all = rows.toList();
    if (!all.isEmpty()) {
      lines.add(heading);
      lines.addAll(all);
    }
  }
}
