package dev.azar.story;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.DuelEvent;
import dev.azar.kernel.Step;
import java.util.Optional;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A client's side of an online story. It plays scenes, the deck, the shop and whole duels alone,
 * and stops with a {@link #request} only to open a duel, to close one, or to save. It is immutable.
 *
 * <pre>{@code
 * OnlineStory story = OnlineStory.of(game, pack.ref().hash(), account);
 * story = story.play("go leave").orThrow().state();
 * if (story.request().isPresent()) {
 *   story = story.from(send(story.request().get()).account());
 * }
 * }</pre>
 */
public final class OnlineStory {
  /** After so many moves it reports them, well before a request could be too long. */
  private static final int MOST_UNSENT = Referee.MOST_ACTIONS / 4;

  /** What stays the same until the server next answers. */
  private record Origin(OnlineSteps steps, String packHash, StoryAccount account) {}

  private final Origin origin;
  private final Story story;
  private final Optional<TicketDuel> duel;
  private final PVector<String> actions;
  private final Optional<StoryRequest> request;

  private OnlineStory(
      Origin origin,
      Story story,
      Optional<TicketDuel> duel,
      PVector<String> actions,
      Optional<StoryRequest> request) {
    this.origin = origin;
    this.story = story;
    this.duel = duel;
    this.actions = actions;
    this.request = request;
  }

  /**
   * The story as the server has it, at the start of its open duel if there is one. If that duel is
   * for other versions, an {@link IllegalArgumentException} says so.
   */
  public static OnlineStory of(StoryGame game, String packHash, StoryAccount account) {
    Optional<TicketDuel> duel =
        account.duel().map(open -> TicketDuel.begin(game.rules().solo(), packHash, open.ticket()));
    return new OnlineStory(
        new Origin(new OnlineSteps(game), packHash, account),
        account.story(),
        duel,
        TreePVector.empty(),
        duel.flatMap(OnlineStory::result));
  }

  /** The story as an answer of the server leaves it, whether or not that was a refusal. */
  public OnlineStory from(StoryAccount account) {
    return of(game(), origin.packHash(), account);
  }

  /** The account that this was played from. */
  public StoryAccount account() {
    return origin.account();
  }

  /** The ids played since that account. Playing them again from it resumes, even in mid-duel. */
  public ImmutableList<String> actions() {
    return ImmutableList.copyOf(actions);
  }

  /** What to send before play can go on. It is safe to send again until an answer arrives. */
  public Optional<StoryRequest> request() {
    return request;
  }

  /** What the player may know. */
  public StoryView view() {
    if (duel.isEmpty()) {
      return origin.steps().view(story);
    }
    StoryAccount.OpenDuel open = account().duel().orElseThrow();
    Screen screen =
        new Screen.Duelling(open.ticket().terms().encounter(), open.free(), duel.get().view());
    return new StoryView(story.progress(), screen, story.duels(), story.setback());
  }

  /** The ids of the legal actions. There are none while a request waits. */
  public ImmutableList<String> legal() {
    if (request.isPresent()) {
      return ImmutableList.of();
    }
    return duel.isEmpty()
        ? origin.steps().legal(story).stream().map(game()::write).collect(toImmutableList())
        : ImmutableList.<String>builder()
            .addAll(duel.get().legal())
            .add(game().write(new StoryAction.Forfeit()))
            .build();
  }

  /** Takes an action by its id. The events leave out those that the server's answer will bring. */
  public Step<OnlineStory, StoryEvent> play(String action) {
    if (request.isPresent()) {
      return Step.refused("story.waiting", "The server has yet to answer.");
    }
    return duel.isPresent() ? fight(duel.get(), action) : roam(action);
  }

  private Step<OnlineStory, StoryEvent> roam(String action) {
    Step<Story, StoryEvent> step = origin.steps().step(story, action);
    if (step instanceof Step.Refused<Story, StoryEvent> refused) {
      return refused.passedOn();
    }
    Story next = step.orThrow().state();
    ImmutableList<StoryEvent> events = step.orThrow().events();
    PVector<String> log = actions.plus(action);
    boolean sends =
        events.stream().anyMatch(OnlineSteps::needsServer)
            || (log.size() >= MOST_UNSENT && !(next.phase() instanceof StoryPhase.Building));
    Optional<StoryRequest> moves =
        sends
            ? Optional.of(
                new StoryRequest.Moves(
                    account().revision(), ImmutableList.copyOf(log), next.progress()))
            : Optional.empty();
    return Step.accepted(
        new OnlineStory(origin, next, duel, log, moves),
        events.stream().filter(event -> !OnlineSteps.needsServer(event)).toList());
  }

  private Step<OnlineStory, StoryEvent> fight(TicketDuel open, String id) {
    Optional<StoryAction> action = game().read(id, view());
    if (action.isEmpty()) {
      return OnlineSteps.unknownAction();
    }
    if (action.get() instanceof StoryAction.Forfeit) {
      StoryRequest forfeit = new StoryRequest.Forfeit(account().duel().orElseThrow().ticket().id());
      return Step.accepted(
          new OnlineStory(origin, story, duel, actions.plus(id), Optional.of(forfeit)),
          ImmutableList.of());
    }
    if (!(action.get() instanceof StoryAction.Play play)) {
      return Step.refused("story.in-duel", "Finish the duel first.");
    }
    Step<TicketDuel, DuelEvent> step = open.play(play.action());
    if (step instanceof Step.Refused<TicketDuel, DuelEvent> refused) {
      return refused.passedOn();
    }
    TicketDuel next = step.orThrow().state();
    return Step.accepted(
        new OnlineStory(origin, story, Optional.of(next), actions.plus(id), result(next)),
        step.orThrow().events().stream().map(StoryEvent.InDuel::new).toList());
  }

  private StoryGame game() {
    return origin.steps().game();
  }

  private static Optional<StoryRequest> result(TicketDuel duel) {
    return duel.isOver()
        ? Optional.of(new StoryRequest.Result(duel.submission()))
        : Optional.empty();
  }
}
