package dev.azar.voyage;

import dev.azar.fishing.Dial;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldControls;
import dev.azar.kernel.internal.CommandWords;
import dev.azar.season.Counters;
import dev.azar.season.SeasonRules;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The live voyage by hand. It takes the words of the turn-based game, and adds the dial. */
final class LiveVoyageControls implements WorldControls<LiveVoyage, LiveVoyageCommand> {
  private static final long DAY_MILLIS = 86_400_000;

  private final LiveVoyageRules rules;
  private final VoyageInput input;
  private final CommandWords questions;
  private final Words words;
  private final LiveVoyageScreen screen;

  LiveVoyageControls(LiveVoyageRules rules, Words words) {
    this.rules = rules;
    this.words = words;
    this.input = new VoyageInput(new VoyageNames(rules.story(), words));
    this.questions = CommandWords.of(words, "voyage", "odds", "boards");
    this.screen = new LiveVoyageScreen(rules, words);
  }

  @Override
  public String help() {
    return words.say("voyage.help") + "\n" + words.say("voyage.help.dial");
  }

  @Override
  public boolean hasKey() {
    return true;
  }

  @Override
  public List<String> choices(LiveVoyage state) {
    LiveVoyageView view = rules.view(state);
    // The live voyage has wares and prices of its own, and fishes one cast at a time.
    Stream<String> ofTheStory =
        rules.story().legal(state.voyage(), Seat.FIRST).stream()
            .filter(action -> action.verb() != Verb.BUY && action.verb() != Verb.FISH)
            .map(VoyageAction::toString);
    Stream<String> purchases =
        view.wares().stream()
            .filter(
                ware ->
                    ware.price() <= view.voyage().coins() && view.voyage().talkingTo().isEmpty())
            .map(ware -> "buy " + screen.spelled(ware));
    return Stream.concat(
            Stream.concat(ofTheStory, purchases).map(id -> input.spelled(id, view.voyage())),
            questions.ids().stream().map(questions::spelled))
        .toList();
  }

  @Override
  public long startMillis() {
    return rules.seasons().endOf(0);
  }

  @Override
  public String draw(LiveVoyage state, long nowMillis) {
    return screen.draw(rules.view(state));
  }

  @Override
  public Reply<LiveVoyageCommand> read(LiveVoyage state, String typed, long nowMillis) {
    LiveVoyageView view = rules.view(state);
    return switch (Names.folded(questions.read(typed))) {
      case "odds", "pity" -> Reply.show(screen.odds(view));
      case "boards" -> Reply.show(screen.boards(withRivals(view.counters(), nowMillis), nowMillis));
      default ->
          input
              .read(typed, view.voyage())
              .map(
                  action ->
                      Reply.send(
                          VoyageActions.commandFor(withWare(action, view), state, view.wares())))
              .orElse(Reply.show(words.say("voyage.not-understood")));
    };
  }

  @Override
  public Optional<Frame<LiveVoyageCommand>> frame(LiveVoyage state, long nowMillis) {
    if (state.task() instanceof VoyageTask.FishOn fight) {
      Dial dial = fight.dial();
      Key<LiveVoyageCommand> press =
          new Key<>(new LiveVoyageCommand.Press(), dial.startMillis(), screen.hint(dial));
      return Optional.of(new Frame<>(screen.dial(dial, nowMillis), Optional.of(press)));
    }
    return rules.nextWake(state).stream()
        .mapToObj(
            wake ->
                new Frame<LiveVoyageCommand>(
                    screen.waiting(state.task(), wake - nowMillis), Optional.empty()))
        .findFirst();
  }

  /** Finds an upgrade by the name that the screen gives it. */
  private VoyageAction withWare(VoyageAction action, LiveVoyageView view) {
    return view.wares().stream()
        .filter(ware -> action.verb() == Verb.BUY)
        .filter(ware -> Names.folded(screen.spelled(ware)).equals(Names.folded(action.target())))
        .map(ware -> new VoyageAction(Verb.BUY, ware.item()))
        .findFirst()
        .orElse(action);
  }

  /** A lone player has no server, so one newcomer of each kind plays the season up to now. */
  private List<Counters> withRivals(Counters own, long nowMillis) {
    SeasonRules seasons = rules.seasons();
    long season = seasons.seasonAt(nowMillis);
    List<Counters> all = new ArrayList<>(List.of(own));
    for (PlayerKind kind : rules.pack().players()) {
      Rng seed = Rng.of(season).fork(all.size());
      LiveVoyage start =
          rules.start(
              new LiveVoyageSetup(words.say("voyage.bot", "kind", words.text(kind.id())), 1), seed);
      SimulatedPlayer rival = new SimulatedPlayer(rules, kind, start, seed, (at, sent, step) -> {});
      for (long day = seasons.endOf(season - 1); day < nowMillis; day += DAY_MILLIS) {
        rival.play(day, Math.min(nowMillis, day + kind.minutes() * 60_000L));
      }
      all.add(rival.state().counters());
    }
    return all;
  }
}
