package dev.azar.story;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import dev.azar.duel.Card;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The story in words, for a terminal. */
record StoryText(Catalog catalog, Campaign campaign, DuelGame duels) {
  private static final int COLUMN = 20;
  private static final String SOME_RIVAL = "Your rival";

  String draw(StoryView view) {
    Screen screen = view.screen();
    if (screen instanceof Screen.Duelling duelling) {
      return duels.draw(duelling.duel());
    } else if (screen instanceof Screen.Place place) {
      return draw(place, view.progress().cards());
    } else if (screen instanceof Screen.Workbench) {
      return draw(view.progress().cards());
    } else if (screen instanceof Screen.Defeat) {
      return row("retry", "Play that duel again, with a new deal")
          + "\n"
          + row("title", "Return to the title and your last save");
    }
    return view.progress().duelist().name() + " finished the story in " + view.duels() + " duels.";
  }

  List<String> narrate(List<StoryEvent> events, Screen screen) {
    String rival = rival(events, screen).map(this::name).orElse(SOME_RIVAL);
    return events.stream().map(event -> tell(event, rival)).toList();
  }

  String tell(StoryEvent event) {
    return tell(event, SOME_RIVAL);
  }

  private String tell(StoryEvent event, String rival) {
    return report(event, rival) + campaign.remark(event).map(line -> "\n" + line).orElse("");
  }

  private String report(StoryEvent event, String rival) {
    if (event instanceof StoryEvent.InDuel inner) {
      return inner.event() instanceof DuelEvent.Rewarded
          ? ""
          : duels.tell(inner.event(), Seat.FIRST, rival);
    } else if (event instanceof StoryEvent.Passed passed) {
      return String.join("\n", passed.lines());
    } else if (event instanceof StoryEvent.DuelBegan began) {
      return (began.free() ? "Free Duel against " : "Duel against ")
          + describe(began.encounter())
          + ".";
    } else if (event instanceof StoryEvent.DuelWon won) {
      Reward reward = won.reward();
      return ("You beat " + name(won.rival()) + " with rank " + reward.rank() + ", and win ")
          + (starchips(reward.starchips()) + " and " + card(reward.card()) + ".");
    } else if (event instanceof StoryEvent.DuelLost lost) {
      return "You lose to " + name(lost.rival()) + ".";
    } else if (event instanceof StoryEvent.Unlocked unlocked) {
      return name(unlocked.rival()) + " is now open in Free Duel.";
    } else if (event instanceof StoryEvent.Bought bought) {
      return "You buy " + card(bought.card()) + " for " + starchips(bought.cost()) + ".";
    } else if (event instanceof StoryEvent.GameOver) {
      return "Game over.";
    } else if (event instanceof StoryEvent.Loaded) {
      return "You are back at your last save, or at the start if you have none.";
    }
    return event instanceof StoryEvent.Saved ? "Saved." : "";
  }

  String explain(StoryAction action, Screen screen) {
    if (action instanceof StoryAction.Play play && screen instanceof Screen.Duelling duelling) {
      return duels.explain(play.action(), duelling.duel());
    } else if (action instanceof StoryAction.Go go && screen instanceof Screen.Place place) {
      return place.ways().stream()
          .filter(way -> way.id().equals(go.choice()))
          .map(Screen.Way::text)
          .collect(joining());
    } else if (action instanceof StoryAction.Challenge challenge) {
      return "Free Duel against " + name(challenge.rival());
    } else if (action instanceof StoryAction.Buy buy) {
      return catalog
          .findByPassword(Integer.toString(buy.password()))
          .map(card -> card(card.id()) + ", " + starchips(card.cost()))
          .orElse("");
    } else if (action instanceof StoryAction.Add add) {
      return card(add.card());
    } else if (action instanceof StoryAction.Remove remove) {
      return card(remove.card());
    }
    return action instanceof StoryAction.Forfeit ? "Give up this duel" : "";
  }

  /** After a duel's last step the screen has moved on, and only the result names the rival. */
  static Optional<Integer> rival(List<StoryEvent> events, Screen screen) {
    for (StoryEvent event : events) {
      if (event instanceof StoryEvent.DuelWon won) {
        return Optional.of(won.rival());
      } else if (event instanceof StoryEvent.DuelLost lost) {
        return Optional.of(lost.rival());
      }
    }
    return screen instanceof Screen.Duelling duelling
        ? Optional.of(duelling.encounter().rival())
        : Optional.empty();
  }

  private String draw(Screen.Place place, CardCollection cards) {
    List<String> lines = new ArrayList<>(place.lines());
    if (!place.stage().isEmpty()) {
      lines.add(0, "[" + place.stage() + "]");
    }
    for (int i = 0; i < place.ways().size(); i++) {
      lines.add(row((i + 1) + " " + place.ways().get(i).id(), place.ways().get(i).text()));
    }
    place.duel().ifPresent(duel -> lines.add(row("duel", "Face " + describe(duel))));
    lines.add(
        row(
            "deck",
            "Build your deck; the trunk holds "
                + cards.trunk().values().stream().mapToLong(copies -> copies).sum()));
    if (place.canSave()) {
      lines.add(row("save", place.unsaved() ? "Save; you have unsaved progress" : "Save"));
    }
    if (place.shop()) {
      lines.add(
          row(
              "buy PASSWORD",
              "You have " + starchips(cards.starchips()) + "; \"moves buy\" lists what they buy"));
    }
    place
        .freeDuel()
        .forEach(
            rival ->
                lines.add(
                    row(
                        "free " + rival.rival(),
                        rival.name() + ": won " + rival.wins() + ", lost " + rival.losses())));
    return String.join("\n", lines);
  }

  private String draw(CardCollection cards) {
    List<String> lines = new ArrayList<>();
    lines.add("Deck, " + cards.deck().size() + " of " + catalog.limits().deck() + ":");
    lines.addAll(list(Maps.toMap(cards.deck(), card -> Collections.frequency(cards.deck(), card))));
    lines.add(cards.trunk().isEmpty() ? "The trunk is empty." : "Trunk:");
    lines.addAll(list(cards.trunk()));
    lines.add("Type remove CARD or add CARD, by number or name, and then done.");
    return String.join("\n", lines);
  }

  private List<String> list(Map<Integer, Integer> copies) {
    return copies.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -catalog.card(entry.getKey()).attack()))
        .map(
            entry ->
                Strings.padStart(entry.getKey().toString(), 6, ' ')
                    + "  "
                    + entry.getValue()
                    + "x "
                    + card(entry.getKey()))
        .toList();
  }

  private String describe(Encounter duel) {
    return name(duel.rival())
        + (duel.terrain() == Terrain.NONE
            ? ""
            : " on " + catalog.terrainName(duel.terrain()) + " terrain")
        + (duel.locked() ? ", which always comes back" : "");
  }

  private String card(int id) {
    Card card = catalog.card(id);
    return card.name() + " (" + new CardText(catalog).describe(card) + ")";
  }

  private String name(int rival) {
    return catalog.rival(rival).name();
  }

  private static String starchips(int count) {
    return count + (count == 1 ? " starchip" : " starchips");
  }

  static String row(String typed, String meaning) {
    return "  " + Strings.padEnd(typed, COLUMN, ' ') + " " + meaning;
  }
}
