package dev.azar.voyage;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.cue.Barks;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.dialogue.DialogueRules;
import dev.azar.dialogue.Standing;
import dev.azar.fishing.Angler;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.quest.Gift;
import dev.azar.quest.Journal;
import dev.azar.quest.Person;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The fishing game for one seat. Every fish is landed. It is won when every enabled quest is
 * finished; with no quests it never ends.
 */
public final class VoyageRules implements Rules<Voyage, VoyageAction, VoyageEvent, VoyageView> {
  private static final Rng.Label BARKS = Rng.label("voyage.barks");

  private final VoyagePack pack;
  private final FishingRules fishing;
  private final Quests quests;
  private final QuestRules questRules;
  private final DialogueRules dialogues;
  private final GearCache tackle;
  private final Casting angling;
  private final ImmutableList<Quest> enabled;

  /** The rules under this pack. */
  public VoyageRules(VoyagePack pack) {
    this.pack = pack;
    this.fishing = new FishingRules(pack.fishing());
    this.quests = Quests.of(pack.questing(), pack.fishing());
    this.questRules = new QuestRules(quests);
    this.dialogues = new DialogueRules(pack.dialogue(), questRules);
    this.tackle = new GearCache(fishing, quests);
    this.angling = new Casting(pack, fishing, questRules, tackle);
    this.enabled =
        pack.questing().quests().stream()
            .filter(quest -> !quest.disabled())
            .collect(toImmutableList());
  }

  /** A new player at the first island, with the free bait and no coins. */
  public Voyage start(VoyageSetup setup, Rng seed) {
    new Faults().range("rod", setup.rod(), 1, pack.fishing().rods().size()).throwIfAny();
    return new Voyage(
        pack.fishing().islands().get(0).id(),
        Gear.of(setup.rod(), 1),
        Angler.start(seed),
        Standing.NEW,
        Barks.start(seed.fork(BARKS)));
  }

  /** The quest graph. */
  public Quests quests() {
    return quests;
  }

  /** The conversations. */
  public DialogueRules dialogues() {
    return dialogues;
  }

  @Override
  public RulesId id() {
    return new RulesId("fishing", 1);
  }

  @Override
  public Turn turn(Voyage voyage) {
    boolean finished =
        !enabled.isEmpty()
            && voyage.log().done().size() >= enabled.size()
            && voyage.standing().talk().isEmpty()
            && enabled.stream().allMatch(quest -> voyage.log().done().contains(quest.id()));
    return finished ? new Turn.Over(Outcome.win(Seat.FIRST, "finished")) : Turn.of(Seat.FIRST);
  }

  @Override
  public List<VoyageAction> legal(Voyage voyage, Seat seat) {
    if (!turn(voyage).awaits(seat)) {
      return List.of();
    }
    List<VoyageAction> legal = new ArrayList<>();
    BiConsumer<Verb, Stream<String>> offer =
        (verb, targets) -> targets.forEach(target -> legal.add(new VoyageAction(verb, target)));
    if (voyage.standing().talk().isPresent()) {
      offer.accept(Verb.SAY, dialogues.offered(voyage.standing()).stream().map(Choice::id));
      legal.add(VoyageAction.of(Verb.BYE));
      return legal;
    }
    QuestLog log = voyage.log();
    List<String> local =
        enabled.stream().filter(quest -> isHere(voyage, quest.giver())).map(Quest::id).toList();
    offer.accept(
        Verb.TALK,
        pack.questing().people().stream().map(Person::id).filter(person -> isHere(voyage, person)));
    offer.accept(
        Verb.FINISH, local.stream().filter(id -> quests.status(log, id) == Quests.Status.READY));
    offer.accept(Verb.TAKE, local.stream().filter(id -> quests.canTake(log, id)));
    offer.accept(Verb.DROP, quests.active(log).stream().map(Quest::id));
    if (angling.canCast(voyage.angler(), voyage.gear())) {
      legal.add(VoyageAction.of(Verb.CAST));
      legal.add(VoyageAction.of(Verb.FISH));
    }
    offer.accept(Verb.BAIT, angling.otherBaits(voyage.gear()).stream());
    offer.accept(
        Verb.BUY,
        Stream.of(VoyageAction.ROD, VoyageAction.BOAT)
            .filter(what -> angling.buy(voyage, what) instanceof Step.Accepted));
    offer.accept(
        Verb.SAIL,
        pack.fishing().islands().stream()
            .map(Island::id)
            .filter(island -> canSail(voyage, island)));
    return legal;
  }

  @Override
  public Step<Voyage, VoyageEvent> step(Voyage voyage, Seat seat, VoyageAction action) {
    if (!turn(voyage).awaits(seat)) {
      return Step.outOfTurn(turn(voyage));
    }
    return act(voyage, action);
  }

  /** A step whether or not the story is over, since the live voyage goes on after it. */
  Step<Voyage, VoyageEvent> act(Voyage voyage, VoyageAction action) {
    Standing standing = voyage.standing();
    String target = action.target();
    if (standing.talk().isPresent() && action.verb() != Verb.SAY && action.verb() != Verb.BYE) {
      return Step.refused("dialogue.busy", "You are in a conversation. Pick a choice, or say bye.");
    }
    if (!target.isEmpty()
        && ImmutableSet.of(Verb.BYE, Verb.CAST, Verb.FISH).contains(action.verb())) {
      return Step.refused("voyage.no-target", "Type just \"" + Names.of(action.verb()) + "\".");
    }
    if (ImmutableSet.of(Verb.TAKE, Verb.FINISH, Verb.DROP).contains(action.verb())
        && quests.quest(target).isEmpty()) {
      return noSuchQuest(voyage, target);
    }
    return switch (action.verb()) {
      case SAY -> told(voyage, dialogues.choose(standing, standing.turn(), target));
      case BYE -> told(voyage, dialogues.walkAway(standing, standing.turn()));
      case TALK ->
          quests.person(target).isPresent() && !isHere(voyage, target)
              ? Step.refused("voyage.not-here", "Nobody of that name lives on this island.")
              : told(voyage, dialogues.open(standing, standing.turn(), target));
      case FINISH ->
          withGiver(voyage, target, questRules.finish(voyage.log(), target), Quest::thanks);
      case TAKE -> withGiver(voyage, target, questRules.take(voyage.log(), target), Quest::offer);
      case DROP -> progressed(voyage, questRules.drop(voyage.log(), target), List.of());
      case CAST -> angling.fish(voyage, 1);
      case FISH -> angling.fish(voyage, pack.voyage().spell());
      case BAIT -> angling.changeBait(voyage, target);
      case BUY -> angling.buy(voyage, target);
      case SAIL -> sail(voyage, target);
    };
  }

  @Override
  public VoyageView view(Voyage voyage, Seat seat) {
    Journal journal = tackle.journal(voyage.gear());
    Angler angler = voyage.angler();
    return new VoyageView(
        voyage.island(),
        voyage.gear(),
        angler.coins(),
        angler.casts(),
        angler.bait(),
        voyage.log(),
        voyage.standing().talk().map(Standing.Talk::person),
        dialogues.offered(voyage.standing()),
        enabled.stream()
            .filter(quest -> quests.canTake(voyage.log(), quest.id()))
            .map(quest -> journal.entry(voyage.log(), quest, angler.meters()))
            .sorted(Comparator.comparingDouble(Journal.Entry::casts))
            .collect(toImmutableList()),
        journal.entries(voyage.log(), angler.meters()));
  }

  @Override
  public Optional<VoyageEvent> shown(VoyageEvent event, Seat seat) {
    return Optional.of(event);
  }

  FishingRules fishing() {
    return fishing;
  }

  QuestRules questRules() {
    return questRules;
  }

  GearCache tackle() {
    return tackle;
  }

  Casting angling() {
    return angling;
  }

  Person giverOf(String quest) {
    return quests.quest(quest).map(Quest::giver).flatMap(quests::person).orElseThrow();
  }

  /** It suggests only quests that the player has seen. */
  private Step<Voyage, VoyageEvent> noSuchQuest(Voyage voyage, String typed) {
    List<String> seen =
        enabled.stream()
            .map(Quest::id)
            .filter(id -> quests.status(voyage.log(), id) != Quests.Status.LOCKED)
            .toList();
    return Step.refused(
        "quest.no-such-quest",
        typed.isEmpty()
            ? "Name the quest."
            : "There is no such quest." + Names.didYouMean(typed, seen));
  }

  private boolean isHere(Voyage voyage, String person) {
    return quests
        .person(person)
        .filter(found -> found.island().equals(voyage.island()))
        .isPresent();
  }

  private boolean canSail(Voyage voyage, String island) {
    return !island.equals(voyage.island()) && quests.isOpen(voyage.log(), island);
  }

  /** Why the player cannot sail there, if they cannot. */
  Optional<Step.Refused<Voyage, VoyageEvent>> noCrossing(Voyage voyage, String island) {
    if (pack.fishing().islands().stream().noneMatch(known -> known.id().equals(island))) {
      return Optional.of(new Step.Refused<>("voyage.no-such-island", "There is no such island."));
    }
    return canSail(voyage, island)
        ? Optional.empty()
        : Optional.of(new Step.Refused<>("voyage.no-crossing", "You know no crossing to there."));
  }

  private Step<Voyage, VoyageEvent> sail(Voyage voyage, String island) {
    Optional<Step.Refused<Voyage, VoyageEvent>> refused = noCrossing(voyage, island);
    if (refused.isPresent()) {
      return refused.get();
    }
    ImmutableList.Builder<VoyageEvent> events = ImmutableList.builder();
    events.add(new VoyageEvent.Sailed(island));
    Voyage arrived = angling.remark(voyage.at(island), "sail", events);
    Step.Accepted<Voyage, VoyageEvent> counted =
        progressed(arrived, questRules.visited(voyage.log(), island), List.of()).orThrow();
    return Step.accepted(counted.state(), events.addAll(counted.events()).build());
  }

  /** A step that needs the quest's giver at hand, who first says a line. */
  private Step<Voyage, VoyageEvent> withGiver(
      Voyage voyage, String id, Step<QuestLog, QuestEvent> step, Function<Quest, String> line) {
    if (step instanceof Step.Refused<QuestLog, QuestEvent> refused) {
      return refused.passedOn();
    }
    Person giver = giverOf(id);
    if (!isHere(voyage, giver.id())) {
      return Step.refused(
          "voyage.not-here",
          "For that you must go to " + giver.name() + ", at " + giver.island() + ".");
    }
    String words = line.apply(quests.quest(id).orElseThrow());
    return progressed(
        voyage,
        step,
        words.isEmpty()
            ? List.of()
            : List.of(new DialogueEvent.Said(Optional.of(giver.name()), words)));
  }

  private Step<Voyage, VoyageEvent> progressed(
      Voyage voyage, Step<QuestLog, QuestEvent> step, List<DialogueEvent> first) {
    if (step instanceof Step.Refused<QuestLog, QuestEvent> refused) {
      return refused.passedOn();
    }
    List<DialogueEvent> events = new ArrayList<>(first);
    step.orThrow().events().forEach(event -> events.add(new DialogueEvent.Progressed(event)));
    return told(voyage, Step.accepted(voyage.standing().with(step.orThrow().state()), events));
  }

  /** Takes in a step of the story, and pays the coins and bait that it gave. */
  private Step<Voyage, VoyageEvent> told(Voyage voyage, Step<Standing, DialogueEvent> step) {
    if (step instanceof Step.Refused<Standing, DialogueEvent> refused) {
      return refused.passedOn();
    }
    Angler angler = voyage.angler();
    for (DialogueEvent event : step.orThrow().events()) {
      if (event instanceof DialogueEvent.Progressed progress
          && progress.event() instanceof QuestEvent.Received received) {
        angler = paid(angler, received.gift());
      }
    }
    return Step.accepted(
        voyage.with(step.orThrow().state()).with(angler),
        Lists.transform(step.orThrow().events(), VoyageEvent.Story::new));
  }

  Angler paid(Angler angler, Gift gift) {
    if (gift.what().equals(Gift.COINS)) {
      return angler.plusCoins(gift.count());
    }
    OptionalInt bait = gift.bait(pack.fishing());
    return bait.isPresent() ? angler.plusBait(bait.getAsInt(), gift.count()) : angler;
  }
}
