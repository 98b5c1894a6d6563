package dev.azar.voyage;

import com.google.common.collect.ImmutableMap;
import dev.azar.cue.Barks;
import dev.azar.fishing.Angler;
import dev.azar.fishing.FishingPack;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import java.util.Optional;

/**
 * The fishing game, with the bots {@code greedy}, which buys gear as soon as it can, {@code
 * frugal}, which buys nothing, and {@code random}.
 */
public final class VoyageGame
    implements Game<VoyageSetup, Voyage, VoyageAction, VoyageEvent, VoyageView> {
  private final VoyageRules rules;
  private final VoyageText english;
  private final VoyagePresenter text;
  private final VoyageInput input;
  private final FishingPack fishing;

  /** The game under this pack. */
  public VoyageGame(VoyagePack pack) {
    this(new VoyageRules(pack));
  }

  VoyageGame(VoyageRules rules) {
    this.rules = rules;
    this.fishing = rules.fishing().pack();
    this.english = new VoyageText(rules);
    this.text = new VoyagePresenter(english);
    this.input = new VoyageInput(english);
  }

  @Override
  public VoyageRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Voyage, VoyageEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), VoyageView.class));
  }

  @Override
  public int seats(VoyageSetup setup) {
    return 1;
  }

  @Override
  public Voyage start(VoyageSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /** The only secret is the luck to come. */
  @Override
  public Voyage withOtherSecrets(Voyage voyage, Seat seat, Rng rng) {
    Angler angler = voyage.angler();
    return voyage
        .with(Angler.of(angler.casts(), angler.coins(), angler.bait(), angler.meters(), rng))
        .with(new Barks(rng.fork(0), voyage.barks().dealt(), voyage.barks().last()));
  }

  /**
   * Reads a choice's number or words, and names as they are shown: {@code talk to Inés}, {@code
   * bait squid}. A bare {@code take} or {@code finish} means the only quest that it could.
   */
  @Override
  public Optional<VoyageAction> read(String typed, VoyageView view) {
    return input.read(typed, view);
  }

  @Override
  public ImmutableMap<String, Bot<VoyageView, VoyageAction>> bots() {
    return ImmutableMap.of(
        "greedy",
        new QuestBot(rules, true),
        "frugal",
        new QuestBot(rules, false),
        "random",
        Bot.random());
  }

  @Override
  public String draw(VoyageView view) {
    return text.draw(view);
  }

  @Override
  public Presenter<VoyageAction, VoyageEvent, VoyageView> presenter(
      VoyageSetup setup, Audience audience) {
    return new VoyagePresenter(new VoyageNames(rules, audience.words()));
  }

  @Override
  public Optional<String> nameOf(String field, String id) {
    return fishing.nameOf(field, id);
  }

  @Override
  public String tell(VoyageEvent event) {
    return new VoyageEventWords(english).tell(event);
  }

  @Override
  public String explain(VoyageAction action, VoyageView view) {
    return text.explain(action, view);
  }

  /** A catch's size, and a remark, leave no trace in the view. */
  @Override
  public boolean discloses(VoyageEvent event) {
    return event instanceof VoyageEvent.Fished || event instanceof VoyageEvent.Barked;
  }
}
