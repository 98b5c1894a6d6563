package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A chase in the reader's language. Its sentences are in {@code azar/texts/loot.csv}. */
record LootPresenter(LootPack pack, Words words) implements Presenter<Pull, Drop, LootView> {
  private static final int MOST_NAMED = 4;

  @Override
  public String draw(LootView view) {
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say("loot.totals", "pulls", view.pulls(), "spent", view.spent())
            + " "
            + (view.goal().isReached()
                ? words.say("loot.reached")
                : words.say("loot.to-get", "goal", goal(view.goal()))));
    if (!view.goal().isReached()) {
      lines.add(words.say("loot.next"));
      int width =
          view.tiers().stream().mapToInt(row -> words.text(row.tier()).length()).max().orElse(0);
      for (int i = 0; i < view.tiers().size(); i++) {
        LootView.Row row = view.tiers().get(i);
        lines.add(
            ("  " + Strings.padEnd(words.text(row.tier()), width, ' '))
                + Strings.padStart(percent(row.chancePpm()), 10, ' ')
                + pity(row, pack.tiers().get(i)));
      }
    }
    return String.join("\n", lines);
  }

  @Override
  public List<String> narrate(List<Drop> drops, LootView view) {
    return drops.stream().map(this::tell).toList();
  }

  @Override
  public String explain(Pull pull, LootView view) {
    return words.say("loot.costs", "cost", (long) pull.times() * pack.cost());
  }

  @Override
  public String spelled(String id, LootView view) {
    return verbs().spelled(id);
  }

  @Override
  public List<String> actionsIn(String typed, LootView view) {
    return List.of(verbs().read(typed));
  }

  String tell(Drop drop) {
    String tier = named(drop.tier(), drop.featured());
    return words.say(
        "loot.dropped",
        "drop",
        drop.item().map(item -> item(item) + " (" + tier + ")").orElse(tier));
  }

  private String goal(Goal goal) {
    if (goal.left().size() > MOST_NAMED) {
      int copies = goal.left().values().stream().mapToInt(Integer::intValue).sum();
      return words.say(
          copies == goal.left().size() ? "loot.items" : "loot.items.copies",
          "copies",
          copies,
          "items",
          goal.left().size(),
          "tier",
          words.text(goal.tier()));
    }
    List<String> parts = new ArrayList<>();
    goal.left()
        .forEach(
            (id, copies) ->
                parts.add(
                    copies
                        + " × "
                        + (isTier(id) ? named(id, goal.kind() == Goal.Kind.FEATURED) : item(id))));
    return words.list(parts);
  }

  private boolean isTier(String id) {
    return pack.tiers().stream().anyMatch(tier -> tier.id().equals(id));
  }

  /** An item has only an id, so an untranslated {@code tin-whistle} is shown as Tin Whistle. */
  private String item(String id) {
    String translated = words.text(id);
    return !translated.equals(id)
        ? translated
        : Splitter.on('-')
            .omitEmptyStrings()
            .splitToStream(id)
            .map(word -> Ascii.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining(" "));
  }

  private CommandWords verbs() {
    return CommandWords.of(words, "loot", "pull");
  }

  private String named(String id, boolean featured) {
    return featured ? words.say("loot.featured", "tier", words.text(id)) : words.text(id);
  }

  private String pity(LootView.Row row, Tier tier) {
    List<String> notes = new ArrayList<>();
    if (tier.hardAt().isPresent()) {
      notes.add(
          words.say("loot.pity.hard", "since", row.since(), "most", tier.hardAt().getAsInt()));
    } else if (tier.softFrom().isPresent()) {
      notes.add(words.say("loot.pity", "since", row.since()));
    }
    if (tier.featured().isPresent()) {
      notes.add(
          words.say(
              row.featuredPpm() == MILLION ? "loot.featured.certain" : "loot.featured.chance",
              "chance",
              percent(row.featuredPpm())));
    }
    return notes.isEmpty() ? "" : "  " + String.join(", ", notes);
  }

  private String percent(int ppm) {
    return words.say("match.percent", "percent", ppm / 10_000.0);
  }
}
