package dev.azar.quest;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.azar.quest.Stories.COVE;
import static dev.azar.quest.Stories.code;
import static dev.azar.quest.Stories.quest;
import static dev.azar.quest.Stories.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Mutation;
import dev.azar.fishing.Rarity;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Step;
import dev.azar.quest.Quests.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestRulesTest {
  private static Catch fish(String species, Rarity rarity, int grams) {
    return new Catch.Fish(species, rarity, grams, Mutation.NONE, 1, false);
  }

  private static final Catch SARDINE = fish("sardine", Rarity.COMMON, 100);

  private static QuestLog taking(QuestRules rules, QuestLog log, String id) {
    return rules.take(log, id).orThrow().state();
  }

  @Test
  void onlyCatchesAfterTakingAndAtTheQuestsIslandCount() {
    QuestRules rules = rules(List.of(quest("a", "", "catch 2 fish")));
    QuestLog log = taking(rules, rules.caught(QuestLog.EMPTY, COVE, SARDINE).state(), "a");
    log = rules.caught(log, "frostfall", fish("herring", Rarity.COMMON, 100)).state();
    log = rules.caught(log, COVE, new Catch.Junk()).state();
    log = rules.caught(log, COVE, SARDINE).state();

    assertThat(rules.quests().progress(log, "a", 0)).isEqualTo(1);
    assertThat(code(rules.finish(log, "a"))).isEqualTo("quest.not-ready");
    assertThat(rules.caught(log, COVE, SARDINE).events())
        .containsExactly(new QuestEvent.Ready("a"));
  }

  @Test
  void aRarityTakesAnythingBetterAndASizeOnlyWhatIsHeavier() {
    QuestRules rules = rules(List.of(quest("a", "", "catch 9 rare|catch 9 turbot over 2.5 kg")));
    QuestLog log = taking(rules, QuestLog.EMPTY, "a");
    for (Catch caught :
        List.of(
            SARDINE,
            fish("turbot", Rarity.RARE, 2500),
            fish("turbot", Rarity.RARE, 2501),
            fish("tope-shark", Rarity.EPIC, 9000))) {
      log = rules.caught(log, COVE, caught).state();
    }

    assertThat(rules.quests().progress(log, "a", 0)).isEqualTo(3);
    assertThat(rules.quests().progress(log, "a", 1)).isEqualTo(1);
  }

  @Test
  void aRewardIsPaidOnce() {
    QuestRules rules = rules(List.of(quest("a", "", "visit frostfall")));
    var paid =
        rules
            .finish(rules.visited(taking(rules, QuestLog.EMPTY, "a"), "frostfall").state(), "a")
            .orThrow();

    assertThat(paid.events())
        .containsExactly(
            new QuestEvent.Finished("a"), new QuestEvent.Received(new Gift(50, "coins")));
    assertThat(code(rules.finish(paid.state(), "a"))).isEqualTo("quest.done");
    assertThat(code(rules.take(paid.state(), "a"))).isEqualTo("quest.not-open");
  }

  @Test
  void oneTreasureServesOneDeliveryAndAParcelComesWithItsQuest() {
    String compass = "deliver 1 brass-compass to ana";
    QuestRules rules =
        rules(
            List.of(
                quest("a", "", compass),
                quest("b", "", compass),
                quest("c", "", "deliver 1 letter to ana")));
    QuestLog log = taking(rules, taking(rules, taking(rules, QuestLog.EMPTY, "a"), "b"), "c");
    log = rules.caught(log, COVE, new Catch.Treasure("brass-compass")).state();
    QuestLog after = rules.talked(rules.talked(log, "ana").state(), "ana").state();

    assertThat(rules.talked(log, "ben").events()).isEmpty();
    assertThat(Stream.of("a", "b", "c").map(id -> rules.quests().status(after, id)))
        .containsExactly(Status.READY, Status.ACTIVE, Status.READY);
    assertThat(after.bag()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "talk to ana|visit frostfall|deliver 1 letter to ben, ERRAND",
    "talk to ana|catch 5 fish, HAUL",
    "deliver 1 brass-compass to ana, HAUL",
    "catch 5 fish|catch 1 sardine, HUNT",
    "catch 1 rare, HUNT",
    "catch 1 fish over 900 g, HUNT"
  })
  void aQuestsKindFollowsFromItsObjectives(String objectives, Slot slot) {
    assertThat(rules(List.of(quest("a", "", objectives))).quests().slot("a")).isEqualTo(slot);
  }

  @Test
  void disablingFreesTheSlotAndEnablingRestoresTheProgress() {
    QuestRules live =
        rules(List.of(quest("a", "", "catch 3 sardine"), quest("b", "", "catch 1 rare")));
    QuestRules without = new QuestRules(live.quests().disabling(ImmutableSet.of("a")));
    QuestLog log = live.caught(taking(live, QuestLog.EMPTY, "a"), COVE, SARDINE).state();

    assertThat(code(live.take(log, "b"))).isEqualTo("quest.no-slot");
    assertThat(without.quests().status(log, "a")).isEqualTo(Status.DISABLED);
    assertThat(live.quests().progress(taking(without, log, "b"), "a", 0)).isEqualTo(1);
  }

  @Test
  void droppingFreesTheSlotAndLosesTheProgress() {
    QuestRules rules = rules(List.of(quest("a", "", "catch 3 sardine")));
    QuestLog dropped =
        rules
            .drop(rules.caught(taking(rules, QuestLog.EMPTY, "a"), COVE, SARDINE).state(), "a")
            .orThrow()
            .state();

    assertThat(code(rules.drop(dropped, "a"))).isEqualTo("quest.not-taken");
    assertThat(rules.quests().progress(taking(rules, dropped, "a"), "a", 0)).isZero();
  }

  /** A quest, which may wait for those before it. They are listed and played by their ranks. */
  record Node(Set<Integer> parents, boolean disabled, int listedRank, int playedRank) {}

  @Provide
  Arbitrary<List<Node>> graphs() {
    Arbitrary<Integer> places = Arbitraries.integers().between(0, 13);
    return Arbitraries.integers()
        .between(0, 100)
        .flatMap(
            percent ->
                Combinators.combine(
                        places.set().ofMaxSize(6),
                        Arbitraries.integers()
                            .between(0, 99)
                            .withDistribution(RandomDistribution.uniform())
                            .map(roll -> roll >= 100 - percent),
                        places,
                        places)
                    .as(Node::new)
                    .list()
                    .ofMinSize(2)
                    .ofMaxSize(14)
                    .withSizeDistribution(RandomDistribution.uniform()));
  }

  @Property(seed = "1", tries = 300)
  void whateverIsDisabledEveryEnabledQuestCanBeFinishedAndNeverBeforeItsEnabledAncestors(
      @ForAll("graphs") List<Node> graph) {
    Map<String, Node> nodes = new LinkedHashMap<>();
    Map<String, Set<String>> ancestors = new LinkedHashMap<>();
    List<Quest> all = new ArrayList<>();
    for (Node node : graph) {
      String id = "q" + all.size();
      List<String> parents =
          node.parents().stream().map(i -> "q" + i).filter(nodes::containsKey).toList();
      Set<String> above = new TreeSet<>(parents);
      parents.forEach(parent -> above.addAll(ancestors.get(parent)));
      nodes.put(id, node);
      ancestors.put(id, above);
      all.add(quest(id, String.join("|", parents), "catch 1 sardine"));
    }
    all.sort(Comparator.comparingInt(quest -> nodes.get(quest.id()).listedRank()));
    Set<String> disabled = Maps.filterValues(nodes, Node::disabled).keySet();
    QuestRules rules = new QuestRules(rules(all).quests().disabling(disabled));
    Set<String> left = new TreeSet<>(Sets.difference(ancestors.keySet(), disabled));

    QuestLog log = QuestLog.EMPTY;
    while (!left.isEmpty()) {
      QuestLog now = log;
      List<String> open =
          ancestors.keySet().stream()
              .filter(id -> rules.take(now, id) instanceof Step.Accepted)
              .toList();
      assertThat(open)
          .containsExactlyInAnyOrderElementsOf(
              Sets.filter(left, id -> Collections.disjoint(ancestors.get(id), left)));
      String next =
          Collections.min(open, Comparator.comparingInt(id -> nodes.get(id).playedRank()));
      log =
          rules
              .finish(rules.caught(taking(rules, log, next), COVE, SARDINE).state(), next)
              .orThrow()
              .state();
      left.remove(next);
    }
    assertThat(log.done()).hasSize(graph.size() - disabled.size());
  }

  @Test
  void aChainOf5300OverflowsNoStackEvenWhenItIsDisabledOrClosesOnItself() {
    List<Quest> chain =
        new ArrayList<>(
            IntStream.range(0, 5300)
                .mapToObj(i -> quest("q" + i, i == 0 ? "" : "q" + (i - 1), "talk to ana"))
                .toList());
    Set<String> middle = IntStream.range(1, 5299).mapToObj(i -> "q" + i).collect(toImmutableSet());
    QuestRules rules = new QuestRules(rules(Lists.reverse(chain)).quests().disabling(middle));
    QuestLog first =
        rules
            .finish(rules.talked(taking(rules, QuestLog.EMPTY, "q0"), "ana").state(), "q0")
            .orThrow()
            .state();
    chain.set(0, quest("q0", "q5299", "talk to ana"));

    assertThat(rules.quests().status(QuestLog.EMPTY, "q5299")).isEqualTo(Status.LOCKED);
    assertThat(rules.quests().status(first, "q5299")).isEqualTo(Status.OPEN);
    assertThatThrownBy(() -> rules(chain))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("q2 -> q1 -> q0.");
  }

  @Test
  void aCyclesErrorNamesItsMembersAndWhatIsStuckBehindIt() {
    List<Quest> quests =
        List.of(
            quest("after", "a", "talk to ana"),
            quest("a", "b", "talk to ana"),
            quest("b", "c|free", "talk to ana"),
            quest("c", "a", "talk to ana"),
            quest("free", "", "talk to ana"),
            quest("self", "self", "talk to ana"));

    assertThatThrownBy(() -> rules(quests))
        .hasMessageContaining("cycle: a -> b -> c -> a.")
        .hasMessageContaining("cycle: self -> self.")
        .hasMessageContaining("unreachable, behind a cycle: after.");
  }

  @Test
  void aQuestWaitsForTheIslandsThatItLeadsToAndCannotOpenOneItNeeds() {
    List<Quest> quests =
        List.of(quest("boat", "", "talk to ana"), quest("post", "", "talk to ben"));
    Quests graph = rules(quests, "boat").quests();

    assertThat(graph.status(QuestLog.EMPTY, "post")).isEqualTo(Status.LOCKED);
    assertThat(graph.isOpen(QuestLog.EMPTY, "frostfall")).isFalse();
    assertThat(graph.disabling(ImmutableSet.of("boat")).isOpen(QuestLog.EMPTY, "frostfall"))
        .isTrue();
    assertThatThrownBy(() -> rules(quests, "post"))
        .hasMessageContaining("post -> the crossing to frostfall -> post");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "catch 1 herring; cannot be met at driftwood-cove: it bites only at frostfall",
        "catch 1 sardine over 160 g; the heaviest there is 160 g",
        "catch 1 sardin; Did you mean \"sardine\"?",
        "catch 1 fish at mars; there is no island \"mars\"",
        "deliver 1 black-pearl to ana; no black-pearl can be fished up at driftwood-cove",
        "deliver 1 leter to ana; Did you mean \"letter\"?",
        "deliver 1 letter to ana|deliver 1 letter to ana; is there twice",
        "talk to bob; there is no person \"bob\"",
        "visit driftwood-cove; no journey to make",
        "catch 0 fish; asks for nothing",
        "catch 1 fish over 1.500 g; Write whole grams",
        "dance; is no objective"
      })
  void anObjectiveThatCannotBeMetIsAFault(String objective, String fault) {
    assertThatThrownBy(() -> rules(List.of(quest("a", "", objective)))).hasMessageContaining(fault);
  }

  @Test
  void eachStepTellsWhatHappenedAndAQuestIsReadyOnce() {
    QuestRules rules = rules(List.of(quest("a", "", "deliver 2 brass-compass to ana")));
    var taken = rules.take(QuestLog.EMPTY, "a").orThrow();
    QuestLog one = rules.give(taken.state(), new Gift(1, "brass-compass")).state();
    var handed = rules.talked(rules.give(one, new Gift(2, "brass-compass")).state(), "ana");

    assertThat(taken.events()).containsExactly(new QuestEvent.Taken("a"));
    assertThat(rules.talked(one, "ana").events()).isEmpty();
    assertThat(handed.events())
        .containsExactly(
            new QuestEvent.Delivered("a", new Gift(2, "brass-compass"), "ana"),
            new QuestEvent.Ready("a"));
    assertThat(handed.state().held("brass-compass")).isEqualTo(1);
    assertThat(rules.talked(handed.state(), "ana").events()).isEmpty();
    assertThat(rules.drop(one, "a").orThrow().events())
        .containsExactly(new QuestEvent.Dropped("a"));
  }

  @Test
  void coinsAndBaitAreTheHostsToAddAndNeverEnterTheBag() {
    QuestRules rules = rules(List.of());

    assertThat(rules.give(QuestLog.EMPTY, new Gift(5, "coins")).state()).isEqualTo(QuestLog.EMPTY);
    assertThat(rules.give(QuestLog.EMPTY, new Gift(5, "shrimp")).state()).isEqualTo(QuestLog.EMPTY);
    assertThat(Gift.parse(" 3  glow-grub ").bait(Stories.WATERS)).hasValue(4);
  }

  @Test
  void aQuestThatThePackLacksIsRefusedAndADisabledOneIsLeftAlone() {
    QuestRules live = rules(List.of(quest("a", "", "catch 1 fish")));
    QuestRules without = new QuestRules(live.quests().disabling(ImmutableSet.of("a")));
    QuestLog log = taking(live, QuestLog.EMPTY, "a");

    assertThat(List.of(live.take(log, "b"), live.drop(log, "b"), live.finish(log, "b")))
        .map(Stories::code)
        .containsOnly("quest.no-such-quest");
    assertThat(code(without.drop(log, "a"))).isEqualTo("quest.not-taken");
    assertThat(without.caught(log, COVE, SARDINE).events()).isEmpty();
    assertThat(rules(List.of()).quests().status(log, "a")).isEqualTo(Status.DISABLED);
    assertThatThrownBy(() -> live.quests().disabling(ImmutableSet.of("b")))
        .hasMessageStartingWith("there is no quest \"b\".");
  }

  @Test
  void onlyQuestsOfItsOwnKindFillASlot() {
    QuestRules rules =
        rules(List.of(quest("haul", "", "catch 1 fish"), quest("hunt", "", "catch 1 rare")));

    assertThat(code(rules.take(taking(rules, QuestLog.EMPTY, "haul"), "hunt")))
        .isEqualTo("accepted");
  }

  @Test
  void aParcelIsHandedOverOnce() {
    QuestRules rules = rules(List.of(quest("a", "", "deliver 1 letter to ana")));
    QuestLog handed = rules.talked(taking(rules, QuestLog.EMPTY, "a"), "ana").state();

    assertThat(rules.talked(handed, "ana").events()).isEmpty();
  }
}
