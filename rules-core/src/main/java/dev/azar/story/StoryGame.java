package dev.azar.story;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelGame;
import dev.azar.duel.Duelist;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Game;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import java.util.List;
import java.util.Optional;

/**
 * The story for general tools. Its action ids are {@code go CHOICE}, {@code duel}, {@code free
 * RIVAL}, {@code forfeit}, {@code retry}, {@code title}, {@code save}, {@code buy PASSWORD}, {@code
 * deck}, {@code add CARD}, {@code remove CARD}, {@code done}, and in a duel the duel's own.
 */
public final class StoryGame
    implements Game<StorySetup, Story, StoryAction, StoryEvent, StoryView> {
  private final StoryRules rules;
  private final StoryActionIds words;
  private final StoryText text;
  private final ImmutableMap<String, Bot<StoryView, StoryAction>> bots;

  /** The game under a pack. */
  public StoryGame(StoryPack pack) {
    Catalog catalog = pack.duel().catalog();
    this.rules = new StoryRules(pack);
    DuelGame duels = rules.solo().game();
    this.words = new StoryActionIds(catalog, duels);
    this.text = new StoryText(catalog, pack.campaign(), duels);
    CardWorth appraisal = new CardWorth(catalog);
    ImmutableMap.Builder<String, Bot<StoryView, StoryAction>> named = ImmutableMap.builder();
    named.put("story", new StoryBot(pack, appraisal, requireNonNull(duels.bots().get("greedy"))));
    Maps.filterKeys(duels.bots(), name -> !name.equals(DuelGame.RIVAL))
        .forEach(
            (name, duelist) ->
                named.put(name, Bots.wrapped(duelist, bot -> new StoryBot(pack, appraisal, bot))));
    Duelist tec = (Duelist) requireNonNull(duels.bots().get("tec"));
    Duelist expert = (Duelist) requireNonNull(duels.bots().get("expert"));
    StoryCoach coach = new StoryCoach(pack.duel(), duels, expert, tec);
    for (String name : List.of("expert", "expert-search")) {
      named.put(
          name,
          Bots.wrapped(
              requireNonNull(duels.bots().get(name)),
              bot ->
                  new ExpertStoryBot(
                      pack.campaign(),
                      coach,
                      new StoryBot(pack, appraisal, bot),
                      new StoryBot(pack, appraisal, tec))));
    }
    this.bots = named.buildKeepingLast();
  }

  @Override
  public StoryRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Story, StoryEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), StoryView.class));
  }

  @Override
  public int seats(StorySetup setup) {
    return 1;
  }

  @Override
  public Story start(StorySetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  @Override
  public Story withOtherSecrets(Story story, Seat seat, Rng rng) {
    StoryPhase phase =
        story.phase() instanceof StoryPhase.Duelling duelling
            ? new StoryPhase.Duelling(
                duelling.encounter(),
                duelling.free(),
                rules.solo().game().withOtherSecrets(duelling.duel(), Seat.FIRST, rng.fork(0)))
            : story.phase();
    return new Story(
        story.progress(), story.saved(), phase, story.duels(), story.setback(), rng.fork(1));
  }

  @Override
  public String write(StoryAction action) {
    return words.write(action);
  }

  @Override
  public Optional<StoryAction> read(String typed, StoryView view) {
    return words.read(typed, view.screen());
  }

  /**
   * {@code story}, and under each duel bot's name the same bot with that one playing its duels.
   * {@code expert} and {@code expert-search} also plan their decks, purchases and farming.
   */
  @Override
  public ImmutableMap<String, Bot<StoryView, StoryAction>> bots() {
    return bots;
  }

  @Override
  public String draw(StoryView view) {
    return text.draw(view);
  }

  @Override
  public Presenter<StoryAction, StoryEvent, StoryView> presenter(
      StorySetup setup, Audience audience) {
    return presenter(audience);
  }

  /** Shows any story under this pack, such as one that a server keeps. */
  public Presenter<StoryAction, StoryEvent, StoryView> presenter(Audience audience) {
    return new StoryPresenter(text.catalog, text.campaign, text.duels, audience);
  }

  @Override
  public Optional<String> nameOf(String field, String id) {
    return rules.solo().game().nameOf(field, id);
  }

  @Override
  public String tell(StoryEvent event) {
    return text.tell(event, Optional.empty());
  }

  @Override
  public boolean announcesSave(StoryEvent event) {
    return event instanceof StoryEvent.Saved;
  }

  @Override
  public List<String> narrate(List<StoryEvent> events, StoryView view) {
    return text.narrate(events, view);
  }

  @Override
  public String explain(StoryAction action, StoryView view) {
    return text.explain(action, view);
  }

  /** A duel's last step shows cards that the next view, which is of a scene, does not keep. */
  @Override
  public boolean discloses(StoryEvent event) {
    return event instanceof StoryEvent.DuelWon
        || event instanceof StoryEvent.DuelLost
        || (event instanceof StoryEvent.InDuel inner
            && rules.solo().game().discloses(inner.event()));
  }
}
