package dev.azar.voyage;

import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Island;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import dev.azar.quest.Journal;
import dev.azar.quest.Person;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fishing game in the reader's language; see {@code azar/texts/fishing.csv}. */
final class VoyagePresenter implements Presenter<VoyageAction, VoyageEvent, VoyageView> {
  private final VoyageRules rules;
  private final Quests quests;
  private final FishingPack pack;
  private final Words words;
  private final VoyageNames names;
  private final VoyageInput input;

  /**
   * What things cost where the player stands.
   *
   * @param wares each with its price
   * @param baits the price of each, from bait 1
   * @param casting the line that says how to cast
   */
  record Prices(
      List<String> wares, List<Long> baits, ToLongFunction<String> fare, String casting) {}

  VoyagePresenter(VoyageNames names) {
    this.rules = names.rules;
    this.quests = rules.quests();
    this.pack = rules.fishing().pack();
    this.words = names.words;
    this.names = names;
    this.input = new VoyageInput(names);
  }

  @Override
  public String draw(VoyageView view) {
    return draw(
        view,
        new Prices(
            Stream.of(VoyageAction.ROD, VoyageAction.BOAT)
                .flatMap(
                    what ->
                        rules.angling().price(view.gear(), what).stream()
                            .mapToObj(price -> priced(input.spelled(Verb.BUY, what), price)))
                .toList(),
            IntStream.rangeClosed(1, pack.baits().size())
                .mapToObj(rules.fishing()::baitPrice)
                .toList(),
            island -> 0,
            words.say("fishing.casting")));
  }

  String draw(VoyageView view, Prices prices) {
    List<String> lines = new ArrayList<>();
    if (view.talkingTo().isPresent()) {
      for (Choice choice : view.choices()) {
        lines.add(
            "  "
                + (lines.size() + 1)
                + ". "
                + (choice.text().isEmpty() ? choice.id() : words.text(choice.text())));
      }
      lines.add(words.say("dialogue.prompt"));
      return String.join("\n", lines);
    }
    lines.add(
        words.say(
            "fishing.heading",
            "island",
            names.island(view.island()),
            "gear",
            names.gear(view.gear()),
            "coins",
            names.coins(view.coins()),
            "casts",
            view.casts(),
            "done",
            view.log().done().size(),
            "quests",
            quests.pack().quests().stream().filter(quest -> !quest.disabled()).count()));
    row(
        lines,
        "fishing.talk",
        quests.pack().people().stream()
            .filter(person -> person.island().equals(view.island()))
            .map(person -> input.spelled(Verb.TALK, person.id())));
    row(
        lines,
        "fishing.sail",
        pack.islands().stream()
            .map(Island::id)
            .filter(id -> !id.equals(view.island()) && quests.isOpen(view.log(), id))
            .map(id -> priced(input.spelled(Verb.SAIL, id), prices.fare().applyAsLong(id))));
    row(lines, "fishing.buy", prices.wares().stream());
    row(
        lines,
        "fishing.bait",
        IntStream.rangeClosed(1, pack.baits().size())
            .mapToObj(bait -> bait + " " + bait(view, bait, prices.baits().get(bait - 1))));
    lines.add("  " + prices.casting());
    row(
        lines,
        "fishing.bag",
        view.log().bag().entrySet().stream()
            .map(item -> names.counted(item.getValue(), names.item(item.getKey()))));
    section(lines, "quest.offers", view.offers().stream().map(offer -> offer(view, offer)));
    section(lines, "quest.journal", view.journal().stream().map(entry -> entry(view, entry)));
    return String.join("\n", lines);
  }

  @Override
  public List<String> narrate(List<VoyageEvent> events, VoyageView view) {
    VoyageEventWords told = new VoyageEventWords(names);
    return events.stream().map(told::tell).toList();
  }

  @Override
  public String explain(VoyageAction action, VoyageView view) {
    String target = action.target();
    return switch (action.verb()) {
      case SAY ->
          view.choices().stream()
              .filter(choice -> choice.id().equals(target))
              .map(choice -> words.text(choice.text()))
              .collect(Collectors.joining());
      case BYE, CAST, FISH -> words.say("fishing.explain." + Names.of(action.verb()));
      case TALK -> names.person(target);
      case FINISH, TAKE, DROP -> names.title(target);
      case BAIT ->
          bait(view, Integer.parseInt(target), rules.fishing().baitPrice(Integer.parseInt(target)));
      case BUY -> names.coins(rules.angling().price(view.gear(), target).orElse(0));
      case SAIL -> names.island(target);
    };
  }

  @Override
  public String spelled(String id, VoyageView view) {
    return input.spelled(id, view);
  }

  @Override
  public List<String> actionsIn(String typed, VoyageView view) {
    return List.of(input.read(typed, view).map(VoyageAction::toString).orElse(typed));
  }

  String priced(String thing, long price) {
    return price == 0 ? thing : words.say("fishing.priced", "thing", thing, "price", price);
  }

  private String bait(VoyageView view, int bait, long price) {
    long held = view.bait().count(bait);
    if (held > 0) {
      return words.say("fishing.bait.held", "bait", names.bait(bait), "count", held);
    }
    return price == 0
        ? words.say("fishing.bait.free", "bait", names.bait(bait))
        : priced(names.bait(bait), price);
  }

  private String offer(VoyageView view, Journal.Entry offer) {
    return words.say(
            "quest.offer", "quest", quest(offer.quest()), "person", giver(view, offer.quest()))
        + cost(offer);
  }

  private String entry(VoyageView view, Journal.Entry entry) {
    if (entry.goals().stream().allMatch(Journal.Goal::met)) {
      return words.say(
          "quest.to-finish", "quest", quest(entry.quest()), "person", giver(view, entry.quest()));
    }
    return entry.goals().stream()
        .filter(goal -> !goal.met())
        .map(
            goal ->
                names.objective(goal.objective())
                    + (goal.needed() > 1 ? " [" + goal.done() + "/" + goal.needed() + "]" : "")
                    + where(view, goal.island()))
        .collect(Collectors.joining("; ", names.title(entry.quest()) + ": ", cost(entry)));
  }

  /** A quest's id stands before its title, unless the title is what the reader types. */
  private String quest(String id) {
    String typed = input.spelled(Verb.TAKE, id);
    return typed.equals(id) ? id + ": " + names.title(id) : typed;
  }

  private String giver(VoyageView view, String quest) {
    Person giver = rules.giverOf(quest);
    return names.person(giver.id()) + where(view, giver.island());
  }

  private String where(VoyageView view, String island) {
    return island.equals(view.island()) ? "" : " (" + names.island(island) + ")";
  }

  private String cost(Journal.Entry entry) {
    if (Double.isInfinite(entry.casts())) {
      return ", " + words.say("quest.out-of-reach");
    }
    long casts = Math.round(entry.casts());
    return casts == 0 ? "" : ", " + words.say("quest.casts-left", "casts", casts);
  }

  private void row(List<String> lines, String key, Stream<String> items) {
    String all = items.collect(Collectors.joining(", "));
    if (!all.isEmpty()) {
      lines.add("  " + words.say(key, "list", all));
    }
  }

  private void section(List<String> lines, String key, Stream<String> rows) {
    List<String> all = rows.map(row -> "  " + row).toList();
    if (!all.isEmpty()) {
      lines.add(words.say(key));
      lines.addAll(all);
    }
  }
}
