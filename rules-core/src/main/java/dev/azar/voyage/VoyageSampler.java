package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.CuePack;
import dev.azar.fishing.Bait;
import dev.azar.fishing.Dial;
import dev.azar.fishing.Island;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Seat;
import dev.azar.kernel.World;
import dev.azar.quest.Gift;
import dev.azar.quest.Person;
import dev.azar.quest.Quest;
import dev.azar.season.Board;
import dev.azar.season.SeasonRules;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/** Draws a command for the laws: mostly one that moves the game on, and else any, good or bad. */
record VoyageSampler(LiveVoyageRules rules, LiveVoyage state, Draws draws) {
  private static final String UNKNOWN = "no-such-thing";

  World.Timed<LiveVoyageCommand> next(long sinceMillis) {
    SeasonRules seasons = rules.seasons();
    long now = Math.max(sinceMillis, seasons.endOf(0));
    if (draws.percent(1)) {
      return new World.Timed<>(Math.max(now, seasons.endOf(seasons.seasonAt(now)) - 5000), any());
    }
    if (draws.percent(state.task() instanceof VoyageTask.AtRest ? 45 : 12)) {
      return new World.Timed<>(now + draws.below(3000), any());
    }
    if (state.task() instanceof VoyageTask.FishOn fight) {
      Dial dial = fight.dial();
      int spread = dial.difficulty().leewayMillis() + 10;
      long aimed =
          dial.startMillis()
              + dial.difficulty().middleMillis(dial.passes())
              + draws.between(-spread, spread);
      return new World.Timed<>(Math.max(now, aimed), new LiveVoyageCommand.Press());
    }
    OptionalLong wake = rules.nextWake(state);
    return wake.isPresent()
        ? new World.Timed<>(Math.max(now, wake.getAsLong()), new LiveVoyageCommand.Tick())
        : new World.Timed<>(now + draws.below(3000), useful());
  }

  /** One of the turn-based game's legal actions, with the quests put first. */
  private LiveVoyageCommand useful() {
    List<VoyageAction> legal = rules.story().legal(state.voyage(), Seat.FIRST);
    List<VoyageAction> quests =
        legal.stream()
            .filter(
                action ->
                    action.verb() == VoyageAction.Verb.FINISH
                        || action.verb() == VoyageAction.Verb.TAKE)
            .toList();
    if (legal.isEmpty()
        || (quests.isEmpty() && state.voyage().standing().talk().isEmpty() && draws.percent(70))) {
      return new LiveVoyageCommand.Cast();
    }
    return VoyageActions.commandFor(
        draws.pick(quests.isEmpty() ? legal : quests), state, rules.wares(state));
  }

  private LiveVoyageCommand any() {
    VoyagePack story = rules.pack().story();
    return switch (draws.below(12)) {
      case 0 ->
          new LiveVoyageCommand.Surroundings(
              draws.between(-1, 6), ImmutableList.of(50 * draws.below(5)));
      case 1 ->
          new LiveVoyageCommand.OpenMail(
              new VoyageMail.Winnings(Board.MOST_FISH, 1, 2500 * draws.below(4)));
      case 2 ->
          new LiveVoyageCommand.OpenMail(
              new VoyageMail.Present(
                  "a friend",
                  new Gift(
                      5,
                      draws.percent(30) ? Gift.COINS : id(story.fishing().baits(), Bait::name))));
      case 3 -> new LiveVoyageCommand.OpenMenu(id(story.cues().menus(), CuePack.Menu::id));
      case 4 -> new LiveVoyageCommand.CloseMenu();
      case 5 -> new LiveVoyageCommand.Sail(id(story.fishing().islands(), Island::id));
      case 6 -> new LiveVoyageCommand.Talk(id(story.questing().people(), Person::id));
      case 7 -> new LiveVoyageCommand.Say(draws.below(3), UNKNOWN);
      case 8 -> new LiveVoyageCommand.UseBait(draws.between(0, story.fishing().baits().size() + 1));
      case 9 ->
          new LiveVoyageCommand.Buy(
              id(rules.wares(state), LiveVoyageView.Ware::item), draws.below(4));
      case 10 -> new LiveVoyageCommand.Drop(id(story.questing().quests(), Quest::id));
      default -> new LiveVoyageCommand.Press();
    };
  }

  private <T> String id(List<T> known, Function<T, String> id) {
    return known.isEmpty() || draws.percent(15) ? UNKNOWN : id.apply(draws.pick(known));
  }
}
