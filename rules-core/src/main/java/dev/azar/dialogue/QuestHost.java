package dev.azar.dialogue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import dev.azar.quest.Gift;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import dev.azar.quest.Quests;
import dev.azar.script.Comparison;
import dev.azar.script.Effect;
import dev.azar.script.Host;
import java.util.Optional;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** The facts and effects that conversations have beside flags: those of quests and items. */
final class QuestHost implements Host<QuestHost.QuestChanges> {
  /** A log, and the events of each effect that has changed it in this step. */
  record QuestChanges(QuestLog log, PVector<ImmutableList<QuestEvent>> outcomes) {
    static QuestChanges of(QuestLog log) {
      return new QuestChanges(log, TreePVector.empty());
    }
  }

  private static final String GIVE = "give";
  private static final String START = "start";
  private static final String FINISH = "finish";
  private static final String HAS = "has";
  private static final ImmutableList<String> KINDS =
      ImmutableList.of("open", "active", "ready", "done", HAS);

  private final QuestRules rules;
  private final Quests quests;

  QuestHost(QuestRules rules) {
    this.rules = rules;
    this.quests = rules.quests();
  }

  /** What must hold for an effect to work, if it can fail. */
  static Optional<Comparison> guard(Effect effect) {
    return effect.verb().equals(START) || effect.verb().equals(FINISH)
        ? Optional.of(
            new Comparison(
                (effect.verb().equals(START) ? "open:" : "ready:") + words(effect),
                Comparison.Relation.UNEQUAL,
                0))
        : Optional.empty();
  }

  @Override
  public long fact(QuestChanges ledger, String name) {
    QuestLog log = ledger.log();
    String id = subject(name);
    return switch (kind(name)) {
      case "open" -> quests.canTake(log, id) ? 1 : 0;
      case "active" -> quests.isEnabled(id) && log.taken().containsKey(id) ? 1 : 0;
      case "ready" -> quests.status(log, id) == Quests.Status.READY ? 1 : 0;
      case "done" -> quests.isCleared(log, id) ? 1 : 0;
      default -> log.held(id);
    };
  }

  @Override
  public QuestChanges apply(QuestChanges ledger, Effect effect) {
    Step<QuestLog, QuestEvent> step =
        switch (effect.verb()) {
          case START -> rules.take(ledger.log(), words(effect));
          case FINISH -> rules.finish(ledger.log(), words(effect));
          default -> rules.give(ledger.log(), Gift.parse(words(effect)));
        };
    return step instanceof Step.Accepted<QuestLog, QuestEvent> accepted
        ? new QuestChanges(accepted.state(), ledger.outcomes().plus(accepted.events()))
        : new QuestChanges(ledger.log(), ledger.outcomes().plus(ImmutableList.of()));
  }

  Optional<String> faultOfFact(String name) {
    if (!KINDS.contains(kind(name))) {
      return Optional.of(
          "\"" + name + "\" is no fact. Facts start with " + String.join(":, ", KINDS) + ":.");
    }
    String id = subject(name);
    if (kind(name).equals(HAS)) {
      return quests.items().contains(id)
          ? Optional.empty()
          : Optional.of("there is no item \"" + id + "\"." + Names.didYouMean(id, quests.items()));
    }
    return faultOfQuest(id);
  }

  Optional<String> faultOf(Effect effect) {
    if (effect.verb().equals(GIVE)) {
      try {
        return quests.faultOf(Gift.parse(words(effect)));
      } catch (IllegalArgumentException e) {
        return Optional.ofNullable(e.getMessage());
      }
    }
    return guard(effect).isPresent()
        ? faultOfQuest(words(effect))
        : Optional.of(
            "\""
                + effect
                + "\" is no effect. The verbs are set, add, clear, give, start and finish.");
  }

  private Optional<String> faultOfQuest(String id) {
    return quests.quest(id).isPresent()
        ? Optional.empty()
        : Optional.of(
            "there is no quest \""
                + id
                + "\"."
                + Names.didYouMean(id, Lists.transform(quests.pack().quests(), Quest::id)));
  }

  private static String words(Effect effect) {
    return String.join(" ", effect.words());
  }

  private static String kind(String fact) {
    return fact.substring(0, fact.indexOf(':'));
  }

  private static String subject(String fact) {
    return fact.substring(fact.indexOf(':') + 1);
  }
}
