package dev.azar.story;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelGame;
import dev.azar.duel.Rival;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The ids of the story's actions, which replays store, and the other ways to type them. */
record StoryActionIds(Catalog catalog, DuelGame duels) {
  private static final ImmutableBiMap<String, StoryAction> PLAIN =
      ImmutableBiMap.of(
          "duel", new StoryAction.Fight(),
          "forfeit", new StoryAction.Forfeit(),
          "retry", new StoryAction.Retry(),
          "title", new StoryAction.Title(),
          "save", new StoryAction.Save(),
          "deck", new StoryAction.Build(),
          "done", new StoryAction.Done());
  private static final Splitter VERB = Splitter.on(' ').limit(2).trimResults();

  String write(StoryAction action) {
    if (action instanceof StoryAction.Play play) {
      return duels.write(play.action());
    } else if (action instanceof StoryAction.Go go) {
      return "go " + go.choice();
    } else if (action instanceof StoryAction.Challenge challenge) {
      return "free " + challenge.rival();
    } else if (action instanceof StoryAction.Buy buy) {
      return "buy " + buy.password();
    } else if (action instanceof StoryAction.Add add) {
      return "add " + add.card();
    } else if (action instanceof StoryAction.Remove remove) {
      return "remove " + remove.card();
    }
    return requireNonNull(PLAIN.inverse().get(action));
  }

  /** A choice may be typed by its id or number alone, and a card or a rival by its name. */
  Optional<StoryAction> read(String text, Screen screen) {
    StoryAction plain = PLAIN.get(Ascii.toLowerCase(text));
    if (plain != null) {
      return Optional.of(plain);
    }
    if (screen instanceof Screen.Duelling duelling) {
      return duels.read(text, duelling.duel()).map(StoryAction.Play::new);
    }
    List<String> words = VERB.splitToList(text);
    if (words.size() == 1) {
      return way(text, screen);
    }
    String rest = words.get(1);
    return switch (Ascii.toLowerCase(words.get(0))) {
      case "go" -> way(rest, screen).or(() -> Optional.of(new StoryAction.Go(rest)));
      case "free" -> rival(rest).map(StoryAction.Challenge::new);
      case "buy" -> password(rest).map(StoryAction.Buy::new);
      case "add" -> catalog.findCard(rest).map(card -> new StoryAction.Add(card.id()));
      case "remove" -> catalog.findCard(rest).map(card -> new StoryAction.Remove(card.id()));
      default -> Optional.empty();
    };
  }

  /** The exact id comes first, so that an id that was written always reads back as itself. */
  private static Optional<StoryAction> way(String text, Screen screen) {
    List<String> ids =
        screen instanceof Screen.Place place
            ? Lists.transform(place.ways(), Screen.Way::id)
            : List.of();
    if (ids.contains(text)) {
      return Optional.of(new StoryAction.Go(text));
    }
    return IntStream.range(0, ids.size())
        .filter(
            i -> Ascii.equalsIgnoreCase(ids.get(i), text) || Integer.toString(i + 1).equals(text))
        .<StoryAction>mapToObj(i -> new StoryAction.Go(ids.get(i)))
        .findFirst();
  }

  private Optional<Integer> rival(String text) {
    return Optional.ofNullable(Ints.tryParse(text))
        .or(() -> catalog.findRival(text).map(Rival::id));
  }

  private Optional<Integer> password(String text) {
    return Optional.ofNullable(Ints.tryParse(text))
        .or(() -> catalog.findCard(text).flatMap(Card::password).map(Integer::valueOf));
  }
}
