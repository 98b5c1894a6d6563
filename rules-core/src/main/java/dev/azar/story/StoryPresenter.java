package dev.azar.story;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.azar.duel.Card;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelView;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The story in the reader's language. Its sentences are in {@code azar/texts/story.csv}. */
sealed class StoryPresenter implements Presenter<StoryAction, StoryEvent, StoryView>
    permits StoryText {
  private static final int COLUMN = 20;

  final Catalog catalog;
  final DuelGame duels;
  final Campaign campaign;

  private final Audience audience;
  private final Words words;
  private final StoryInput input;

  StoryPresenter(Catalog catalog, Campaign campaign, DuelGame duels, Audience audience) {
    this.catalog = catalog;
    this.campaign = campaign;
    this.duels = duels;
    this.audience = audience;
    this.words = audience.words();
    this.input = new StoryInput(catalog, words);
  }

  @Override
  public String draw(StoryView view) {
    Screen screen = view.screen();
    if (screen instanceof Screen.Duelling duelling) {
      return drawDuel(duelling);
    } else if (screen instanceof Screen.Place place) {
      return draw(place, view.progress().cards());
    } else if (screen instanceof Screen.Workbench) {
      return draw(view.progress().cards());
    } else if (screen instanceof Screen.Defeat) {
      return action("retry", words.say("story.retry"))
          + "\n"
          + action("title", words.say("story.title"));
    }
    return words.say(
        "story.finished", "name", view.progress().duelist().name(), "duels", view.duels());
  }

  @Override
  public List<String> narrate(List<StoryEvent> events, StoryView view) {
    Optional<Integer> rival = rival(events, view.screen());
    return events.stream().map(event -> tell(event, rival)).toList();
  }

  @Override
  public String explain(StoryAction action, StoryView view) {
    Screen screen = view.screen();
    if (action instanceof StoryAction.Play play && screen instanceof Screen.Duelling duelling) {
      return explainInDuel(play.action(), duelling);
    } else if (action instanceof StoryAction.Go go && screen instanceof Screen.Place place) {
      return place.ways().stream()
          .filter(way -> way.id().equals(go.choice()))
          .map(way -> words.text(way.text()))
          .collect(Collectors.joining());
    } else if (action instanceof StoryAction.Challenge challenge) {
      return words.say("story.challenge", "rival", name(challenge.rival()));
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
    return action instanceof StoryAction.Forfeit ? words.say("story.forfeit") : "";
  }

  @Override
  public Optional<String> answer(String typed, StoryView view) {
    return duels.answer(typed, words);
  }

  @Override
  public List<String> questions(StoryView view) {
    return duels.questions(words);
  }

  @Override
  public String spelled(String id, StoryView view) {
    return view.screen() instanceof Screen.Duelling duelling && !id.equals("forfeit")
        ? inDuel(duelling).spelled(id, duelling.duel())
        : input.spelled(id, view.screen());
  }

  @Override
  public List<String> actionsIn(String typed, StoryView view) {
    String line = input.read(typed, view.screen());
    return view.screen() instanceof Screen.Duelling duelling && line.equals(typed)
        ? inDuel(duelling).actionsIn(typed, duelling.duel())
        : List.of(line);
  }

  String drawDuel(Screen.Duelling screen) {
    return inDuel(screen).draw(screen.duel());
  }

  String explainInDuel(DuelAction action, Screen.Duelling screen) {
    return inDuel(screen).explain(action, screen.duel());
  }

  String tellInDuel(DuelEvent event, String rival) {
    return duels.tell(event, against(rival));
  }

  String describe(Card card) {
    return new CardText(catalog).describe(card, words);
  }

  String tell(StoryEvent event, Optional<Integer> rival) {
    return report(event, rival)
        + campaign.remark(event).map(line -> "\n" + words.text(line)).orElse("");
  }

  private String report(StoryEvent event, Optional<Integer> rival) {
    if (event instanceof StoryEvent.InDuel inner) {
      return inner.event() instanceof DuelEvent.Rewarded
          ? ""
          : tellInDuel(
              inner.event(), rival.map(this::name).orElseGet(() -> words.say("story.your-rival")));
    } else if (event instanceof StoryEvent.Passed passed) {
      return passed.lines().stream().map(words::text).collect(Collectors.joining("\n"));
    } else if (event instanceof StoryEvent.DuelBegan began) {
      return words.say(
          began.free() ? "story.duel-began.free" : "story.duel-began",
          "encounter",
          encounter(began.encounter()));
    } else if (event instanceof StoryEvent.DuelWon won) {
      Reward reward = won.reward();
      return words.say(
          "story.duel-won",
          "rival",
          name(won.rival()),
          "rank",
          reward.rank(),
          "starchips",
          starchips(reward.starchips()),
          "card",
          card(reward.card()));
    } else if (event instanceof StoryEvent.DuelLost lost) {
      return words.say("story.duel-lost", "rival", name(lost.rival()));
    } else if (event instanceof StoryEvent.Unlocked unlocked) {
      return words.say("story.unlocked", "rival", name(unlocked.rival()));
    } else if (event instanceof StoryEvent.Bought bought) {
      return words.say(
          "story.bought", "card", card(bought.card()), "starchips", starchips(bought.cost()));
    } else if (event instanceof StoryEvent.GameOver) {
      return words.say("story.game-over");
    } else if (event instanceof StoryEvent.Loaded) {
      return words.say("story.loaded");
    }
    return event instanceof StoryEvent.Saved ? words.say("story.saved") : "";
  }

  private String draw(Screen.Place place, CardCollection cards) {
    List<String> lines = new ArrayList<>();
    if (!place.stage().isEmpty()) {
      lines.add("[" + words.text(place.stage()) + "]");
    }
    place.lines().forEach(line -> lines.add(words.text(line)));
    for (int i = 0; i < place.ways().size(); i++) {
      Screen.Way way = place.ways().get(i);
      lines.add(
          row((i + 1) + (input.isTranslated(way) ? "" : " " + way.id()), words.text(way.text())));
    }
    place
        .duel()
        .ifPresent(
            duel ->
                lines.add(action("duel", words.say("story.face", "encounter", encounter(duel)))));
    long inTrunk = cards.trunk().values().stream().mapToLong(copies -> copies).sum();
    lines.add(action("deck", words.say("story.build", "cards", inTrunk)));
    if (place.canSave()) {
      lines.add(action("save", words.say(place.unsaved() ? "story.save.unsaved" : "story.save")));
    }
    if (place.shop()) {
      lines.add(
          row(
              words.say("story.buy"),
              words.say("story.shop", "starchips", starchips(cards.starchips()))));
    }
    for (Screen.Challenger rival : place.freeDuel()) {
      lines.add(
          action(
              "free " + rival.rival(),
              words.say(
                  "story.record",
                  "rival",
                  name(rival.rival()),
                  "wins",
                  rival.wins(),
                  "losses",
                  rival.losses())));
    }
    return String.join("\n", lines);
  }

  private String draw(CardCollection cards) {
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say("story.deck", "cards", cards.deck().size(), "size", catalog.limits().deck()));
    lines.addAll(list(Maps.toMap(cards.deck(), card -> Collections.frequency(cards.deck(), card))));
    lines.add(words.say(cards.trunk().isEmpty() ? "story.trunk.empty" : "story.trunk"));
    lines.addAll(list(cards.trunk()));
    lines.add(words.say("story.workbench"));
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

  String encounter(Encounter duel) {
    if (duel.terrain() == Terrain.NONE) {
      return name(duel.rival());
    }
    return words.say(
        duel.locked() ? "story.encounter.locked" : "story.encounter",
        "rival",
        name(duel.rival()),
        "terrain",
        words.text(catalog.terrainName(duel.terrain())));
  }

  /** The story has one seat, and each of its duels has two. */
  private Audience against(String rival) {
    return new Audience(words, audience.seat(), ImmutableList.of(audience.name(Seat.FIRST), rival));
  }

  private Presenter<DuelAction, DuelEvent, DuelView> inDuel(Screen.Duelling screen) {
    return duels.presenter(against(name(screen.encounter().rival())));
  }

  /** After a duel's last step the screen has moved on, and only the result names the rival. */
  private static Optional<Integer> rival(List<StoryEvent> events, Screen screen) {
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

  private String action(String id, String meaning) {
    return row(input.spelled(id), meaning);
  }

  private static String row(String typed, String meaning) {
    return "  " + Strings.padEnd(typed, COLUMN, ' ') + " " + meaning;
  }

  private String card(int id) {
    Card card = catalog.card(id);
    return words.text(card.name()) + " (" + describe(card) + ")";
  }

  String name(int rival) {
    return words.text(catalog.rival(rival).name());
  }

  private String starchips(int count) {
    return words.say("duel.starchips", "count", count);
  }
}
