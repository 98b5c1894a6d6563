package dev.azar.data.story;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Progress;
import dev.azar.story.Screen;
import dev.azar.story.Story;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryPhase;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A player for tests, who has the strongest cards, and wins or loses real duels on demand. */
final class Walker {
  static final Pack<StoryPack> EMBEDDED = Packs.load(new StoryPackType(), PackChoice.DEFAULT);
  static final StoryPack PACK = EMBEDDED.content();
  static final Catalog CATALOG = PACK.duel().catalog();
  static final StoryGame GAME = new StoryGame(PACK);
  static final List<String> SHRINES = List.of("sea", "forest", "mountain", "desert", "meadow");

  private final StoryGame game;
  private final List<StoryEvent> events = new ArrayList<>();
  private Story story;

  private Walker(StoryGame game, Story story) {
    this.game = game;
    this.story = story;
  }

  static Walker newGame() {
    return newGame(PACK);
  }

  static Walker newGame(StoryPack pack) {
    StoryGame game = new StoryGame(pack);
    Walker fresh = new Walker(game, game.start(new StorySetup.NewGame("Ana"), Rng.of(1)));
    return fresh.owning(CardCollection.of(strongDeck(pack.duel().catalog())));
  }

  static List<Integer> strongDeck(Catalog catalog) {
    return catalog.cards().stream()
        .sorted(Comparator.comparingInt(Card::attack).reversed())
        .flatMap(card -> Collections.nCopies(3, card.id()).stream())
        .limit(40)
        .toList();
  }

  /** Starts again from this scene, as from a save with other cards. */
  Walker owning(CardCollection cards) {
    Progress now = progress();
    Progress changed = new Progress(now.duelist(), now.scene(), now.memory(), cards, now.rivals());
    return new Walker(game, game.start(new StorySetup.Resume(changed), Rng.of(1)));
  }

  Walker copy() {
    return new Walker(game, story);
  }

  Walker toTheUsurper() {
    return go("leave", "duel-ground", "leave", "duel-ground", "prodigy").win();
  }

  Walker toTheTournament() {
    return toTheUsurper().lose().go("shatter");
  }

  Walker toEgyptAgain() {
    toTheTournament();
    IntStream.range(0, 9).forEach(round -> go("leave").win());
    return this;
  }

  Walker toTheShrines() {
    return toEgyptAgain().go("metropolis", "palace").win().go("leave", "valley", "give-map");
  }

  Walker clear(List<String> shrines) {
    shrines.forEach(shrine -> go(shrine).win().go("enter").win());
    return this;
  }

  Walker toTheEpilogue() {
    go("vast-shrine", "enter");
    while (waiting().isPresent()) {
      win();
    }
    return this;
  }

  Walker go(String... choices) {
    Arrays.stream(choices).forEach(choice -> act("go " + choice));
    return this;
  }

  Walker act(String... actions) {
    Arrays.stream(actions).forEach(action -> take(step(action).orThrow()));
    return this;
  }

  Walker lose() {
    return act("duel", "forfeit");
  }

  Walker win() {
    return win("duel");
  }

  /** Begins a duel with this action, on one seed after another until the bot wins it. */
  Walker win(String opening) {
    for (int seed = 0; seed < 200; seed++) {
      Walker attempt =
          new Walker(
              game,
              new Story(
                  progress(),
                  story.saved(),
                  story.phase(),
                  story.duels(),
                  story.setback(),
                  Rng.of(seed)));
      if (!attempt.act(opening).playOut("greedy").events(StoryEvent.DuelWon.class).isEmpty()) {
        story = attempt.story;
        events.addAll(attempt.events);
        return this;
      }
    }
    throw new AssertionError("no win at " + scene());
  }

  /** Lets the story bot play until the condition holds. */
  Walker playUntil(Predicate<Walker> done) {
    for (int steps = 0; !done.test(this); steps++) {
      assertThat(steps).as("steps to get there").isLessThan(50_000);
      botStep("story", steps);
    }
    return this;
  }

  Walker playOut(String bot) {
    for (int steps = 0; story.phase() instanceof StoryPhase.Duelling; steps++) {
      botStep(bot, steps);
    }
    return this;
  }

  String refusal(String action) {
    return step(action) instanceof Step.Refused<Story, StoryEvent> refused
        ? refused.code()
        : "accepted";
  }

  Story story() {
    return story;
  }

  Progress progress() {
    return story.progress();
  }

  String scene() {
    return progress().scene();
  }

  int flag(String name) {
    return progress().memory().flag(name);
  }

  StoryView view() {
    return game.rules().view(story, Seat.FIRST);
  }

  Screen.Place place() {
    return (Screen.Place) view().screen();
  }

  List<String> ways() {
    return Lists.transform(place().ways(), Screen.Way::id);
  }

  Optional<Integer> waiting() {
    return place().duel().map(Encounter::rival);
  }

  List<Integer> freeDuel() {
    return Lists.transform(place().freeDuel(), Screen.Challenger::rival);
  }

  List<String> legal() {
    return Lists.transform(game.rules().legal(story, Seat.FIRST), game::write);
  }

  <E> List<E> events(Class<E> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  List<Integer> rivalsMet() {
    return Lists.transform(events(StoryEvent.DuelBegan.class), began -> began.encounter().rival());
  }

  private Step<Story, StoryEvent> step(String text) {
    StoryAction action =
        game.rules().legal(story, Seat.FIRST).stream()
            .filter(legal -> game.write(legal).equals(text))
            .findFirst()
            .or(() -> game.read(text, view()))
            .orElseThrow();
    return game.rules().step(story, Seat.FIRST, action);
  }

  private void botStep(String bot, int steps) {
    List<StoryAction> legal = game.rules().legal(story, Seat.FIRST);
    StoryAction action = requireNonNull(game.bots().get(bot)).choose(view(), legal, Rng.of(steps));
    take(game.rules().step(story, Seat.FIRST, action).orThrow());
  }

  private void take(Step.Accepted<Story, StoryEvent> step) {
    story = step.state();
    events.addAll(step.events());
  }
}
