package dev.azar.duel;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The ids of actions, in which slots and zones count from 1. */
final class ActionText {
  private static final String SECOND_STAR = "star2";
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private ActionText() {}

  static String write(DuelAction action) {
    if (action instanceof DuelAction.Pick pick) {
      return "pick " + (pick.slot() + 1);
    }
    if (action instanceof DuelAction.Place place) {
      return "place " + (place.zone() + 1) + star(place.star()) + (place.faceDown() ? " down" : "");
    }
    if (action instanceof DuelAction.SetCard set) {
      return "set " + (set.zone() + 1) + (set.faceDown() ? "" : " up");
    }
    if (action instanceof DuelAction.Cast cast) {
      return "cast" + star(cast.star());
    }
    if (action instanceof DuelAction.Switch turned) {
      return "switch " + (turned.zone() + 1);
    }
    if (action instanceof DuelAction.Attack attack) {
      return "attack " + (attack.zone() + 1) + " " + (attack.target() + 1);
    }
    if (action instanceof DuelAction.AttackDirectly attack) {
      return "attack " + (attack.zone() + 1);
    }
    if (action instanceof DuelAction.Use use) {
      return "use " + (use.zone() + 1) + star(use.star());
    }
    if (action instanceof DuelAction.UseEquip use) {
      return "use " + (use.zone() + 1) + " " + (use.target() + 1) + star(use.star());
    }
    return "end";
  }

  /** Reads an id in any case and order of options, or {@code pick} and the name of a card. */
  static Optional<DuelAction> read(String text, DuelView view, Catalog catalog) {
    List<String> words = WORDS.splitToList(Ascii.toLowerCase(text));
    if (words.isEmpty()) {
      return Optional.empty();
    }
    List<String> rest = new ArrayList<>(words.subList(1, words.size()));
    if (words.get(0).equals("pick")
        && !rest.isEmpty()
        && Ints.tryParse(String.join(" ", rest)) == null) {
      return catalog
          .findCard(String.join(" ", rest))
          .map(card -> new DuelAction.Pick(unpickedSlot(card.id(), view)));
    }
    // An option that the verb does not take stays among the words, so "cast down" never casts.
    String verb = words.get(0);
    boolean starred = verb.equals("place") || verb.equals("cast") || verb.equals("use");
    boolean faced = verb.equals("place") || verb.equals("set");
    int star = starred && !rest.remove("star1") && rest.remove(SECOND_STAR) ? 1 : 0;
    boolean down = faced && rest.remove("down");
    boolean up = faced && !down && rest.remove("up");
    int[] places = new int[rest.size()];
    for (int i = 0; i < places.length; i++) {
      if (rest.get(i).length() > 3 || !DIGITS.matchesAllOf(rest.get(i))) {
        return Optional.empty();
      }
      places[i] = Integer.parseInt(rest.get(i)) - 1;
    }
    return Optional.ofNullable(
        switch (verb + "/" + places.length) {
          case "pick/1" -> new DuelAction.Pick(places[0]);
          case "place/1" -> new DuelAction.Place(places[0], star, down);
          case "set/1" -> new DuelAction.SetCard(places[0], !up);
          case "cast/0" -> new DuelAction.Cast(star);
          case "switch/1" -> new DuelAction.Switch(places[0]);
          case "attack/1" -> new DuelAction.AttackDirectly(places[0]);
          case "attack/2" -> new DuelAction.Attack(places[0], places[1]);
          case "use/1" -> new DuelAction.Use(places[0], star);
          case "use/2" -> new DuelAction.UseEquip(places[0], places[1], star);
          case "end/0" -> new DuelAction.End();
          default -> null;
        });
  }

  private static int unpickedSlot(int card, DuelView view) {
    return IntStream.range(0, view.hand().size())
        .filter(slot -> view.hand().get(slot) == card && !view.picks().contains(slot))
        .findFirst()
        .orElse(view.hand().indexOf(card));
  }

  private static String star(int star) {
    return star == 0 ? "" : " star" + (star + 1);
  }
}
