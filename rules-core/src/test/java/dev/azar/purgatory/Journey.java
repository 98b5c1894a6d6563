package dev.azar.purgatory;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;

/** A campaign under way, with all its events so far. */
record Journey(CampaignGame game, Campaign state, ImmutableList<CampaignEvent> events) {
  static Journey start(PurgatoryPack pack) {
    CampaignGame game = new CampaignGame(pack);
    return new Journey(game, game.start(CampaignSetup.STANDARD, Rng.of(1)), ImmutableList.of());
  }

  /** Each action is played by whichever seat is to act. */
  Journey play(String actions) {
    Journey journey = this;
    for (String text : Splitter.on(' ').split(actions)) {
      Step.Accepted<Campaign, CampaignEvent> step = journey.attempt(text).orThrow();
      journey =
          new Journey(
              game,
              step.state(),
              ImmutableList.copyOf(Iterables.concat(journey.events, step.events())));
    }
    return journey;
  }

  Step<Campaign, CampaignEvent> attempt(String text) {
    Seat seat = ((Turn.ToAct) game.rules().turn(state)).seats().get(0);
    return game.rules()
        .step(state, seat, game.read(text, game.rules().view(state, seat)).orElseThrow());
  }

  CampaignView view() {
    return game.rules().view(state, Seat.FIRST);
  }

  String board() {
    return Splitter.on(' ')
        .splitToList(((Phase.Playing) state.phase()).position().toString())
        .get(0);
  }

  ArenaView arena() {
    return ((Scene.Duel) view().scene()).arena();
  }
}
