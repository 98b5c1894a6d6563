package dev.azar.voyage;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Activity;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Meters;
import dev.azar.kernel.Machine;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.quest.Quests;
import dev.azar.season.Counters;
import dev.azar.season.SeasonRules;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The whole fishing game on the clock, for one player. Immutable and safe to share.
 *
 * <pre>{@code
 * LiveVoyage state = rules.start(new LiveVoyageSetup("ana", 1), seed);
 * state = rules.step(state, new LiveVoyageCommand.Cast(), now).orThrow().state();
 * long bite = rules.nextWake(state).orElseThrow();
 * }</pre>
 *
 * <p>It never ends: fishing and the seasons go on after the last quest.
 */
public final class LiveVoyageRules
    implements Machine<LiveVoyage, LiveVoyageCommand, LiveVoyageEvent> {
  /** A time from the year 9999 on is in the wrong unit, and would stick for good. */
  private static final long LATEST_MILLIS = 253_370_764_800_000L;

  private static final int MOST_MULTIPLIERS = 100;
  private static final long NEVER = Long.MAX_VALUE;

  private final LiveVoyagePack pack;
  private final VoyageRules story;
  private final SeasonRules seasons;
  private final VoyageShop shop;
  private final VoyageCues cues;
  private final TimedCasting casting;
  private final VoyageErrands errands;

  /** The rules under this pack. */
  public LiveVoyageRules(LiveVoyagePack pack) {
    this.pack = pack;
    this.story = new VoyageRules(LiveVoyageChecks.layered(pack));
    this.seasons = new SeasonRules(pack.season());
    this.shop = new VoyageShop(pack.sinks(), story.angling());
    this.cues = new VoyageCues(pack.story().cues());
    this.casting = new TimedCasting(story, seasons, shop, cues, pack.story().voyage().castMillis());
    this.errands = new VoyageErrands(pack, story, shop, cues);
  }

  /** A new player at the first island, with the free bait and no coins. */
  public LiveVoyage start(LiveVoyageSetup setup, Rng seed) {
    return new LiveVoyage(
        0,
        story.start(new VoyageSetup(setup.rod()), seed),
        VoyageTask.NONE,
        Counters.of(setup.player()),
        LiveVoyage.Logbook.EMPTY,
        LiveVoyage.Screen.CLEAR);
  }

  /** The pack. */
  public LiveVoyagePack pack() {
    return pack;
  }

  /** The quest graph. */
  public Quests quests() {
    return story.quests();
  }

  /** The odds, prices and forecasts. */
  public FishingRules fishing() {
    return story.fishing();
  }

  /** The calendar, and the closing of a season. */
  public SeasonRules seasons() {
    return seasons;
  }

  @Override
  public RulesId id() {
    return new RulesId("voyage", 1);
  }

  @Override
  public Step<LiveVoyage, LiveVoyageEvent> step(
      LiveVoyage state, LiveVoyageCommand command, long nowMillis) {
    if (nowMillis < state.nowMillis()) {
      return LiveVoyageText.backInTime(nowMillis, state.nowMillis());
    }
    if (nowMillis >= LATEST_MILLIS) {
      return LiveVoyageText.badTime(nowMillis);
    }
    LiveVoyageDraft draft = new LiveVoyageDraft(state);
    for (long due = dueMillis(draft.task); due <= nowMillis; due = dueMillis(draft.task)) {
      draft.nowMillis = due;
      fireTimer(draft);
    }
    draft.nowMillis = nowMillis;
    return command instanceof LiveVoyageCommand.Press
        ? casting.press(draft)
        : atAnyTime(draft, command);
  }

  @Override
  public OptionalLong nextWake(LiveVoyage state) {
    long due = dueMillis(state.task());
    return due == NEVER ? OptionalLong.empty() : OptionalLong.of(due);
  }

  /** What the client may know. It sorts the journal, so it costs far more than a step. */
  public LiveVoyageView view(LiveVoyage state) {
    Voyage voyage = state.voyage();
    VoyageTask task = state.task();
    Gear gear = shop.upgraded(voyage.gear(), state.logbook());
    Activity activity = cues.activity(voyage, task, state.screen());
    Meters meters = voyage.angler().meters();
    return new LiveVoyageView(
        story.view(voyage.with(gear), Seat.FIRST),
        voyage.standing().turn(),
        activity,
        task instanceof VoyageTask.FishOn ? OptionalLong.empty() : nextWake(state),
        task instanceof VoyageTask.UnderSail crossing
            ? Optional.of(crossing.island())
            : Optional.empty(),
        task instanceof VoyageTask.FishOn fight ? Optional.of(fight.dial()) : Optional.empty(),
        story.tackle().forecast(voyage.island(), gear).posted(meters),
        meters,
        IntStream.rangeClosed(1, fishing().pack().baits().size())
            .mapToObj(bait -> fishing().baitPrice(voyage.island(), bait))
            .collect(toImmutableList()),
        shop.upkeep(gear, state.logbook()),
        wares(state),
        state.logbook(),
        state.counters(),
        cues.visibleMenus(state.screen(), activity),
        cues.uncutBark(voyage.barks(), activity));
  }

  /** What is for sale to this player, as in their view. */
  ImmutableList<LiveVoyageView.Ware> wares(LiveVoyage state) {
    return shop.wares(state.voyage().gear(), state.logbook());
  }

  long fare(String island) {
    return shop.fare(island);
  }

  VoyageRules story() {
    return story;
  }

  private static long dueMillis(VoyageTask task) {
    if (task instanceof VoyageTask.FishOn fight) {
      return TimedCasting.slipMillis(fight);
    }
    if (task instanceof VoyageTask.LineOut cast) {
      return cast.biteMillis();
    }
    return task instanceof VoyageTask.UnderSail crossing ? crossing.arrivalMillis() : NEVER;
  }

  private void fireTimer(LiveVoyageDraft draft) {
    if (draft.task instanceof VoyageTask.FishOn fight) {
      casting.slip(draft, fight);
    } else if (draft.task instanceof VoyageTask.UnderSail crossing) {
      errands.arrive(draft, crossing.island());
    } else {
      casting.bite(draft);
    }
  }

  private Step<LiveVoyage, LiveVoyageEvent> atAnyTime(
      LiveVoyageDraft draft, LiveVoyageCommand command) {
    if (command instanceof LiveVoyageCommand.Tick) {
      return draft.accepted();
    }
    if (command instanceof LiveVoyageCommand.Surroundings around) {
      return surround(draft, around);
    }
    if (command instanceof LiveVoyageCommand.OpenMail open) {
      return errands.open(draft, open.mail());
    }
    if (command instanceof LiveVoyageCommand.OpenMenu open) {
      return cues.openMenu(draft, open.menu());
    }
    if (command instanceof LiveVoyageCommand.CloseMenu) {
      return cues.closeMenu(draft);
    }
    if (command instanceof LiveVoyageCommand.Say say) {
      return errands.say(draft, say);
    }
    if (command instanceof LiveVoyageCommand.Bye) {
      return errands.act(draft, Verb.BYE, "");
    }
    boolean free =
        draft.task instanceof VoyageTask.AtRest && draft.voyage.standing().talk().isEmpty();
    return free ? whenFree(draft, command) : LiveVoyageText.busy(draft.task);
  }

  private Step<LiveVoyage, LiveVoyageEvent> whenFree(
      LiveVoyageDraft draft, LiveVoyageCommand command) {
    if (command instanceof LiveVoyageCommand.Cast) {
      return casting.cast(draft);
    }
    if (command instanceof LiveVoyageCommand.Sail sail) {
      return errands.sail(draft, sail.island());
    }
    if (command instanceof LiveVoyageCommand.Buy buy) {
      return shop.buy(draft, buy);
    }
    if (command instanceof LiveVoyageCommand.UseBait use) {
      return errands.act(draft, Verb.BAIT, Integer.toString(use.bait()));
    }
    if (command instanceof LiveVoyageCommand.Talk talk) {
      return errands.act(draft, Verb.TALK, talk.person());
    }
    if (command instanceof LiveVoyageCommand.Take take) {
      return errands.act(draft, Verb.TAKE, take.quest());
    }
    if (command instanceof LiveVoyageCommand.Finish finish) {
      return errands.act(draft, Verb.FINISH, finish.quest());
    }
    return errands.act(draft, Verb.DROP, ((LiveVoyageCommand.Drop) command).quest());
  }

  private static Step<LiveVoyage, LiveVoyageEvent> surround(
      LiveVoyageDraft draft, LiveVoyageCommand.Surroundings around) {
    if (around.friends() < 0
        || around.multipliers().size() > MOST_MULTIPLIERS
        || around.multipliers().stream().anyMatch(percent -> percent < 1 || percent > 1_000_000)) {
      return LiveVoyageText.badSurroundings(MOST_MULTIPLIERS);
    }
    Gear gear = draft.voyage.gear();
    draft.voyage =
        draft.voyage.with(
            new Gear(gear.rod(), gear.bait(), gear.boat(), around.friends(), around.multipliers()));
    return draft.accepted();
  }
}
