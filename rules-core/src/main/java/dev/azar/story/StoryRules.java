package dev.azar.story;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelAction;
import dev.azar.duel.Rival;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.script.Position;
import dev.azar.script.Script;
import java.util.List;
import java.util.Optional;

/**
 * The campaign as a game for one seat, with its duels nested in it. The rivals are part of the
 * rules: their moves happen inside the player's steps.
 *
 * <pre>{@code
 * StoryRules rules = new StoryRules(pack);
 * Story story = rules.start(new StorySetup.NewGame("Ana"), Rng.of(7));
 * story = rules.step(story, Seat.FIRST, new StoryAction.Go("leave")).orThrow().state();
 * }</pre>
 */
public final class StoryRules implements Rules<Story, StoryAction, StoryEvent, StoryView> {
  private static final RulesId ID = new RulesId("story", 1);
  private static final Rng.Label STARTER = Rng.label("story.starter");
  private static final Rng.Label CODE = Rng.label("story.code");
  private static final Turn PLAYING = Turn.of(Seat.FIRST);
  private static final Turn FINISHED = new Turn.Over(Outcome.win(Seat.FIRST, "finished"));

  private final Catalog catalog;
  private final Campaign campaign;
  private final SoloDuel solo;
  private final ScriptSteps travel;
  private final StoryDuels fights;
  private final Trunk trunk;
  private final Decks decks;

  /** The rules under a pack. */
  public StoryRules(StoryPack pack) {
    this.catalog = pack.duel().catalog();
    this.campaign = pack.campaign();
    this.solo = new SoloDuel(pack.duel());
    this.travel = new ScriptSteps(campaign);
    this.fights = new StoryDuels(campaign, solo);
    this.trunk = new Trunk(catalog);
    this.decks = new Decks(catalog);
  }

  /** The first state. A save that does not fit the pack is an {@link InvalidValueException}. */
  public Story start(StorySetup setup, Rng seed) {
    Progress progress =
        setup instanceof StorySetup.Resume resume
            ? resume.progress()
            : begin(((StorySetup.NewGame) setup).name(), seed);
    check(progress);
    return new Story(progress, progress, new StoryPhase.Roaming(), 0, Optional.empty(), seed);
  }

  /** Throws {@link InvalidValueException} with all that keeps a save from being played here. */
  public void check(Progress progress) {
    Faults faults = new Faults();
    Optional<StoryScene> scene = campaign.find(progress.scene());
    if (scene.isPresent()) {
      faults.check(
          scene.get().duel().isPresent() || !campaign.offered(progress).isEmpty(),
          "scene",
          "the pack offers no way on from \"%s\".",
          progress.scene());
    } else {
      faults.check(
          progress.scene().equals(Script.END),
          "scene",
          "the pack has no scene \"%s\".",
          progress.scene());
    }
    decks.faults(progress.cards().deck()).forEach(fault -> faults.add("cards.deck", fault));
    progress
        .cards()
        .trunk()
        .keySet()
        .forEach(
            card ->
                faults.check(
                    catalog.findCard(card).isPresent(),
                    "cards.trunk",
                    "the pack has no card %s.",
                    card));
    faults.throwIfAny();
  }

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(Story story) {
    return story.progress().scene().equals(Script.END) ? FINISHED : PLAYING;
  }

  @Override
  public List<StoryAction> legal(Story story, Seat seat) {
    if (!turn(story).awaits(seat)) {
      return ImmutableList.of();
    }
    if (story.phase() instanceof StoryPhase.Duelling duelling) {
      List<DuelAction> plays = solo.legal(duelling.duel());
      ImmutableList.Builder<StoryAction> legal =
          ImmutableList.builderWithExpectedSize(plays.size() + 1);
      plays.forEach(play -> legal.add(new StoryAction.Play(play)));
      return legal.add(new StoryAction.Forfeit()).build();
    }
    if (story.phase() instanceof StoryPhase.Beaten) {
      return ImmutableList.of(new StoryAction.Retry(), new StoryAction.Title());
    }
    return story.phase() instanceof StoryPhase.Building
        ? trunk.edits(story.progress().cards())
        : atScene(story.progress());
  }

  @Override
  public Step<Story, StoryEvent> step(Story story, Seat seat, StoryAction action) {
    if (!turn(story).awaits(seat)) {
      return Step.outOfTurn(turn(story));
    }
    if (story.phase() instanceof StoryPhase.Duelling duelling) {
      return fights.act(story, duelling, action);
    }
    if (story.phase() instanceof StoryPhase.Beaten) {
      return afterGameOver(story, action);
    }
    return story.phase() instanceof StoryPhase.Building
        ? trunk.edit(story, action)
        : roam(story, action);
  }

  @Override
  public StoryView view(Story story, Seat seat) {
    return new StoryView(story.progress(), screen(story), story.duels(), story.setback());
  }

  @Override
  public Optional<StoryEvent> shown(StoryEvent event, Seat seat) {
    return event instanceof StoryEvent.InDuel inner
        ? solo.shown(inner.event()).map(StoryEvent.InDuel::new)
        : Optional.of(event);
  }

  StoryDuels fights() {
    return fights;
  }

  SoloDuel solo() {
    return solo;
  }

  private Progress begin(String name, Rng seed) {
    long bits = seed.fork(CODE).draws().nextLong() & 0xFFFFFFFFL;
    String code = Strings.padStart(Ascii.toUpperCase(Long.toHexString(bits)), 8, '0');
    return travel.begin(
        new Identity(name, code), CardCollection.of(decks.starter(seed.fork(STARTER))));
  }

  private ImmutableList<StoryAction> atScene(Progress progress) {
    StoryScene scene = campaign.scene(progress.scene());
    ImmutableList.Builder<StoryAction> legal = ImmutableList.builder();
    scene.duel().ifPresent(mark -> legal.add(new StoryAction.Fight()));
    campaign.offered(progress).forEach(choice -> legal.add(new StoryAction.Go(choice.id())));
    legal.add(new StoryAction.Build());
    if (scene.allowsSaving()) {
      legal.add(new StoryAction.Save());
    }
    if (scene.shop()) {
      campaign
          .freeDuelRivals(progress)
          .forEach(rival -> legal.add(new StoryAction.Challenge(rival.id())));
      trunk.purchases(progress.cards()).forEach(legal::add);
    }
    return legal.build();
  }

  private Step<Story, StoryEvent> roam(Story story, StoryAction action) {
    StoryScene scene = campaign.scene(story.progress().scene());
    if (action instanceof StoryAction.Go go) {
      return scene.choices().stream().anyMatch(choice -> choice.id().equals(go.choice()))
          ? travel.take(story, go.choice(), ImmutableList.of())
          : Step.refused("script.not-offered", "That is not one of the choices.");
    }
    if (action instanceof StoryAction.Fight) {
      return scene.duel().isPresent()
          ? fights.beginScripted(story)
          : Step.refused("story.no-duel", "Nobody here is waiting to duel.");
    }
    if (action instanceof StoryAction.Build) {
      return Step.accepted(story.in(new StoryPhase.Building()), ImmutableList.of());
    }
    if (action instanceof StoryAction.Save) {
      return scene.allowsSaving()
          ? save(story)
          : Step.refused("story.cannot-save", "You cannot save here.");
    }
    if (action instanceof StoryAction.Buy buy) {
      return scene.shop() ? trunk.buy(story, buy.password()) : noShop();
    }
    if (action instanceof StoryAction.Challenge challenge) {
      if (catalog.findRival(challenge.rival()).isEmpty()) {
        return Step.refused("story.no-such-rival", "There is no rival " + challenge.rival() + ".");
      }
      return scene.shop() ? fights.beginFree(story, challenge.rival()) : noShop();
    }
    return Step.refused("story.not-now", "You cannot do that now.");
  }

  private Step<Story, StoryEvent> afterGameOver(Story story, StoryAction action) {
    if (action instanceof StoryAction.Retry) {
      return fights.beginScripted(story);
    }
    if (action instanceof StoryAction.Title) {
      return Step.accepted(
          story.with(story.saved()).in(new StoryPhase.Roaming()),
          ImmutableList.of(new StoryEvent.Loaded(story.saved().scene())));
    }
    return Step.refused("story.game-over", "The game is over. Retry, or return to the title.");
  }

  private static Step<Story, StoryEvent> save(Story story) {
    Progress now = story.progress();
    return Step.accepted(
        new Story(now, now, story.phase(), story.duels(), story.setback(), story.rng()),
        ImmutableList.of(new StoryEvent.Saved(now)));
  }

  private static Step<Story, StoryEvent> noShop() {
    return Step.refused("story.no-shop", "That needs a card shop.");
  }

  private Screen screen(Story story) {
    if (story.phase() instanceof StoryPhase.Duelling duelling) {
      return new Screen.Duelling(duelling.encounter(), duelling.free(), solo.view(duelling.duel()));
    }
    if (story.phase() instanceof StoryPhase.Beaten) {
      return new Screen.Defeat();
    }
    if (story.phase() instanceof StoryPhase.Building) {
      return new Screen.Workbench();
    }
    return turn(story) instanceof Turn.Over
        ? new Screen.TheEnd()
        : place(story.progress(), story.saved());
  }

  private Screen place(Progress progress, Progress saved) {
    StoryScene scene = campaign.scene(progress.scene());
    List<Rival> open = scene.shop() ? campaign.freeDuelRivals(progress) : ImmutableList.of();
    return new Screen.Place(
        campaign.lines(scene.id()),
        campaign.offered(progress).stream()
            .map(choice -> new Screen.Way(choice.id(), campaign.withNames(choice.text())))
            .collect(toImmutableList()),
        campaign.encounter(scene.id()),
        scene.shop(),
        scene.allowsSaving(),
        !progress.equals(saved.at(new Position<>(scene.id(), saved.memory(), true))),
        open.stream()
            .map(rival -> challenger(rival, progress.against(rival.id())))
            .collect(toImmutableList()),
        campaign.stage(progress));
  }

  private static Screen.Challenger challenger(Rival rival, Rivalry rivalry) {
    return new Screen.Challenger(rival.id(), rival.name(), rivalry.wins(), rivalry.losses());
  }
}
