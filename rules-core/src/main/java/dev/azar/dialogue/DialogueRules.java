package dev.azar.dialogue;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Step;
import dev.azar.quest.Person;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import dev.azar.script.Beat;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Interpreter;
import dev.azar.script.Position;
import dev.azar.script.Scene;
import dev.azar.script.Script;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Walks conversations. A client runs it to show them, and the server runs it beside, so that it
 * accepts only what it offered. Immutable and safe to share.
 *
 * <pre>{@code
 * Standing now = dialogues.open(Standing.NEW, 0, "marta").orThrow().state();
 * List<Choice> offered = dialogues.offered(now);
 * Step<Standing, DialogueEvent> next = dialogues.choose(now, now.turn(), "leave");
 * }</pre>
 *
 * <p>Each message carries the {@link Standing#turn} that it answers. One that comes again is
 * refused with {@code dialogue.stale}, so it repeats no effect.
 */
public final class DialogueRules {
  private static final String PLAYER = "You";

  private final QuestRules rules;
  private final QuestHost host;
  private final ImmutableMap<String, Conversation> conversations;
  private final ImmutableListMultimap<String, Layer> layers;
  private final ImmutableSet<String> speakers;

  /** Checks a pack, or throws {@link InvalidValueException} with every fault. */
  public DialogueRules(DialoguePack pack, QuestRules rules) {
    this.rules = rules;
    this.host = new QuestHost(rules);
    this.layers =
        Multimaps.index(
            ImmutableList.sortedCopyOf(Layering.LOWEST_FIRST, pack.layers()), Layer::conversation);
    new DialogueChecks(pack, rules.quests(), host).run(layers);
    this.conversations = Maps.uniqueIndex(pack.conversations(), Conversation::id);
    this.speakers =
        Stream.concat(Stream.of(PLAYER), rules.quests().pack().people().stream().map(Person::name))
            .collect(toImmutableSet());
  }

  /**
   * Starts to talk to a person, which counts for quests even if they have no conversation. It
   * refuses with {@code dialogue.busy} or {@code dialogue.no-such-person}.
   */
  public Step<Standing, DialogueEvent> open(Standing standing, long turn, String person) {
    if (turn != standing.turn()) {
      return stale();
    }
    if (standing.talk().isPresent()) {
      return Step.refused("dialogue.busy", "You are already talking to someone.");
    }
    if (rules.quests().person(person).isEmpty()) {
      return Step.refused("dialogue.no-such-person", "There is nobody of that name.");
    }
    Step.Accepted<QuestLog, QuestEvent> greeted = rules.talked(standing.log(), person);
    ImmutableList.Builder<DialogueEvent> events = ImmutableList.builder();
    greeted.events().forEach(event -> events.add(new DialogueEvent.Progressed(event)));
    QuestHost.QuestChanges ledger = QuestHost.QuestChanges.of(greeted.state());
    ImmutableList<String> laid =
        layers.get(person).stream()
            .filter(
                layer ->
                    layer
                        .when()
                        .holds(
                            name ->
                                Condition.isFact(name)
                                    ? host.fact(ledger, name)
                                    : standing.memory().flag(name)))
            .map(Layer::id)
            .collect(toImmutableList());
    Step<Position<QuestHost.QuestChanges>, Beat> first =
        script(person, laid)
            .map(script -> new Interpreter<>(script, host).start(standing.memory(), ledger))
            .orElseGet(
                () ->
                    Step.accepted(
                        new Position<>(Script.END, standing.memory(), ledger), List.of()));
    return told(first, turn, new Standing.Talk(person, laid, Script.END), events);
  }

  /** Exactly the choices that {@link #choose} takes now; none outside a conversation. */
  public ImmutableList<Choice> offered(Standing standing) {
    return interpreter(standing)
        .map(interpreter -> interpreter.offered(position(standing)))
        .orElse(ImmutableList.of());
  }

  /**
   * Picks a choice by id. It refuses with {@code dialogue.not-talking}, or as the interpreter does.
   */
  public Step<Standing, DialogueEvent> choose(Standing standing, long turn, String choice) {
    if (turn != standing.turn()) {
      return stale();
    }
    return interpreter(standing)
        .map(
            interpreter ->
                told(
                    interpreter.choose(position(standing), choice),
                    turn,
                    standing.talk().orElseThrow(),
                    ImmutableList.builder()))
        .orElseGet(DialogueRules::notTalking);
  }

  /** Walks away. It works at any point, even one that an edit of the pack has since removed. */
  public Step<Standing, DialogueEvent> walkAway(Standing standing, long turn) {
    if (turn != standing.turn()) {
      return stale();
    }
    return standing.talk().isEmpty()
        ? notTalking()
        : Step.accepted(
            new Standing(standing.log(), standing.memory(), turn + 1, Optional.empty()),
            List.of(new DialogueEvent.Parted(standing.talk().get().person())));
  }

  /** A person's conversation under those of these layers that it has; empty if they have none. */
  public Optional<Script> script(String person, Collection<String> layerIds) {
    List<Layer> laid =
        layers.get(person).stream().filter(layer -> layerIds.contains(layer.id())).toList();
    return Optional.ofNullable(conversations.get(person)).map(base -> Layering.script(base, laid));
  }

  private Optional<Interpreter<QuestHost.QuestChanges>> interpreter(Standing standing) {
    return standing
        .talk()
        .flatMap(talk -> script(talk.person(), talk.layers()))
        .map(script -> new Interpreter<>(script, host));
  }

  private static Position<QuestHost.QuestChanges> position(Standing standing) {
    return new Position<>(
        standing.talk().orElseThrow().scene(),
        standing.memory(),
        QuestHost.QuestChanges.of(standing.log()));
  }

  private Step<Standing, DialogueEvent> told(
      Step<Position<QuestHost.QuestChanges>, Beat> step,
      long turn,
      Standing.Talk talk,
      ImmutableList.Builder<DialogueEvent> events) {
    if (step instanceof Step.Refused<Position<QuestHost.QuestChanges>, Beat> refused) {
      return refused.passedOn();
    }
    Position<QuestHost.QuestChanges> at = step.orThrow().state();
    Iterator<ImmutableList<QuestEvent>> outcomes = at.world().outcomes().iterator();
    for (Beat beat : step.orThrow().events()) {
      if (beat instanceof Beat.Picked picked) {
        events.add(new DialogueEvent.Chose(picked.choice().id(), picked.choice().text()));
      } else if (beat instanceof Beat.Entered entered) {
        entered.scene().lines().forEach(line -> events.add(said(entered.scene(), line)));
      } else if (beat instanceof Beat.Applied applied && !applied.effect().changesFlag()) {
        outcomes.next().forEach(event -> events.add(new DialogueEvent.Progressed(event)));
      }
    }
    if (at.hasEnded()) {
      events.add(new DialogueEvent.Parted(talk.person()));
    }
    Optional<Standing.Talk> next =
        at.hasEnded()
            ? Optional.empty()
            : Optional.of(new Standing.Talk(talk.person(), talk.layers(), at.scene()));
    return Step.accepted(
        new Standing(at.world().log(), at.memory(), turn + 1, next), events.build());
  }

  /** A line that opens with a known name and a colon is that person's, whoever has the scene. */
  private DialogueEvent said(Scene scene, String line) {
    int colon = line.indexOf(": ");
    return colon > 0 && speakers.contains(line.substring(0, colon))
        ? new DialogueEvent.Said(Optional.of(line.substring(0, colon)), line.substring(colon + 2))
        : new DialogueEvent.Said(scene.speaker(), line);
  }

  private static Step<Standing, DialogueEvent> stale() {
    return Step.refused("dialogue.stale", "That answers another point of the conversation.");
  }

  private static Step<Standing, DialogueEvent> notTalking() {
    return Step.refused("dialogue.not-talking", "You are not talking to anyone.");
  }
}
