package dev.azar.limbo;

import static dev.azar.limbo.TestServer.creature;
import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.azar.coliseum.Ailment;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoulsTest {
  private final TestServer server = new TestServer();

  private static Creature named(String species, int level, int maxHp) {
    return new Creature(
        species, level, 0, maxHp, Optional.empty(), ImmutableList.of(), Optional.empty());
  }

  private LimboCommand adopt(String account, OptionalInt release) {
    return new LimboCommand.Adopt(account, server.run(account).node(), release);
  }

  @Test
  void theStrongestHasTheHighestLevelThenTheMostHpThenComesFirst() {
    List<Creature> party =
        List.of(
            named("tough", 19, 99),
            named("frail", 20, 50),
            named("first", 20, 51),
            named("later", 20, 51));

    assertThat(server.rules.decisions().strongest(party).species()).isEqualTo("first");
  }

  @ParameterizedTest
  @CsvSource({"2,false", "3,true", "7,true", "8,false"})
  void aSoulWandersTwoCircles(int circle, boolean found) {
    server.die("ana", 5);
    server.reach(NodeKind.SOUL, "bea", circle, party(10));

    assertThat(server.latest())
        .isInstanceOf(found ? LimboNews.SoulFound.class : LimboNews.OrphanFound.class);
  }

  @Test
  void aSoulComesAtTheFindersMeanLevelHealedCuredAndWithItsPp() {
    // A Wreathling has 60 base HP: 60 × (40 + 10) / 25 = 120, and 60 × (15 + 10) / 25 = 60.
    Creature fallen =
        new Creature(
            "Wreathling",
            40,
            0,
            120,
            Optional.of(Ailment.POISON),
            ImmutableList.of(new Creature.Known("Maul", 0)),
            Optional.of("Bud"));
    server.die("{circle}", new RunReport(5, 0, 0, ImmutableList.of(fallen)));
    server.reach(NodeKind.SOUL, "bea", 4, party(14, 15));

    assertThat(server.latest())
        .isEqualTo(
            new LimboNews.SoulFound(
                "{circle}",
                "It fell beside {circle} in circle 5.",
                new Creature(
                    "Wreathling",
                    15,
                    60,
                    60,
                    Optional.empty(),
                    ImmutableList.of(new Creature.Known("Maul", 15)),
                    Optional.of("Bud"))));
  }

  @Test
  void everySoulInReachCanBeFound() {
    List.of("ana", "bea", "cid", "dan").forEach(dead -> server.die(dead, 1 + dead.charAt(0) % 3));
    IntStream.range(0, 40).forEach(i -> server.reach(NodeKind.SOUL, "bea", 2, party(10)));

    assertThat(server.told("bea", LimboNews.SoulFound.class))
        .extracting(LimboNews.SoulFound::name)
        .containsOnly("ana", "cid", "dan");
  }

  @Test
  void ofTwoWhoClaimOneSoulOneGetsItAndOneARefusal() {
    server.die("ana", 3);
    server.reach(NodeKind.SOUL, "bea", 3, party(10));
    server.reach(NodeKind.SOUL, "cid", 3, party(10));
    LimboCommand first = new LimboCommand.LayToRest("cid", server.run("cid").node());
    server.send(first);

    assertThat(server.latest()).isEqualTo(new LimboNews.LaidToRest(25));
    assertThat(server.refusal(first)).isEqualTo("limbo.no-soul-here");
    assertThat(server.refusal(adopt("bea", OptionalInt.empty()))).isEqualTo("limbo.soul-claimed");
    assertThat(server.refusal(new LimboCommand.LayToRest("bea", server.run("bea").node())))
        .isEqualTo("limbo.soul-claimed");
  }

  @Test
  void leavingASoulDoesNotClaimItAndAdoptingDoes() {
    server.die("ana", 3);
    server.reach(NodeKind.SOUL, "bea", 3, party(10));
    server.send(new LimboCommand.LeaveSoul("bea", server.run("bea").node()));
    server.reach(NodeKind.SOUL, "cid", 3, party(8, 9, 10, 11, 12));

    assertThat(server.refusal(adopt("cid", OptionalInt.of(0)))).isEqualTo("limbo.party-has-room");
    server.send(adopt("cid", OptionalInt.empty()));
    assertThat(server.run("cid").party()).hasSize(6).endsWith(creature(10));
    assertThat(server.limbo.remains().souls()).isEmpty();
  }

  @Test
  void aPartyOfSixSwapsOneOut() {
    server.die("ana", 3);
    server.reach(NodeKind.SOUL, "bea", 3, party(7, 8, 9, 11, 12, 13));

    assertThat(server.refusal(adopt("bea", OptionalInt.empty()))).isEqualTo("limbo.party-full");
    assertThat(server.refusal(adopt("bea", OptionalInt.of(6)))).isEqualTo("limbo.party-full");
    server.send(adopt("bea", OptionalInt.of(1)));
    assertThat(server.run("bea").party()).isEqualTo(party(7, 10, 9, 11, 12, 13));
  }

  @Test
  void withOnlyOnesOwnSoulNearAnOrphanOfNobodysAppearsAndCanBeAdopted() {
    server.die("ana", 3);
    IntStream.range(0, 30).forEach(i -> server.reach(NodeKind.SOUL, "ana", 3, party(12)));
    List<LimboNews.OrphanFound> orphans = server.told("ana", LimboNews.OrphanFound.class);

    assertThat(orphans)
        .hasSize(30)
        .allMatch(orphan -> orphan.signature().equals("Nobody") && orphan.creature().level() == 12);
    assertThat(orphans.stream().map(LimboNews.OrphanFound::epitaph).distinct()).hasSize(3);
    assertThat(server.refusal(new LimboCommand.LayToRest("ana", server.run("ana").node())))
        .isEqualTo("limbo.orphan");
    server.send(adopt("ana", OptionalInt.empty()));
    assertThat(server.run("ana").party()).containsExactly(creature(12), orphans.get(29).creature());
  }

  @Test
  void aSoulOutlivesARebalanceButIsPassedOverOnceItsSpeciesIsGone() {
    LimboDecisions decisions = server.rules.decisions();

    assertThat(
            decisions.soul(
                List.of(new LostSoul(1, "ana", "Ana", 3, named("Wickling", 5, 999))),
                "bea",
                3,
                Rng.of(1)))
        .isPresent();
    assertThat(
            decisions.soul(
                List.of(new LostSoul(1, "ana", "Ana", 3, named("Dodo", 5, 30))),
                "bea",
                3,
                Rng.of(1)))
        .isEmpty();
  }

  /** Each of the three counts is within 1,000 ± 93, at 99.9%. */
  @Test
  void aFewSoulsAreEquallyLikelyHoweverFarApartTheyDied() {
    assertThat(timesFound(LongStream.of(0, 1, 1_000_000), 3_000).entrySet())
        .hasSize(3)
        .allSatisfy(soul -> assertThat(soul.getCount()).isBetween(907, 1_093));
  }

  /** The 32 from the gap on share it: 100 finds each, and under 145 for all at 99.9%. */
  @Test
  void amongManySoulsNoneTakesMoreThanOneFindInThirtyTwo() {
    LongStream ids = LongStream.concat(LongStream.range(0, 50), LongStream.of(1_000_000));

    assertThat(timesFound(ids, 3_200).entrySet())
        .hasSizeGreaterThanOrEqualTo(32)
        .allMatch(soul -> soul.getCount() < 145);
  }

  @Test
  void aSoulIsAnsweredOnceAndOnlyAtItsOwnNode() {
    server.die("ana", 3);
    server.reach(NodeKind.SOUL, "bea", 3, party(10));
    int node = server.run("bea").node();

    assertThat(server.refusal(new LimboCommand.LeaveSoul("bea", node + 1)))
        .isEqualTo("limbo.no-soul-here");
    server.send(new LimboCommand.LeaveSoul("bea", node));
    assertThat(server.latest()).isEqualTo(new LimboNews.SoulLeft());
    assertThat(server.refusal(adopt("bea", OptionalInt.empty()))).isEqualTo("limbo.no-soul-here");
  }

  @Test
  void theHostIsToldWhichPlaceAnAdoptedSoulTakesEvenTheFirst() {
    server.die("ana", 3);
    server.reach(NodeKind.SOUL, "bea", 3, party(7, 8, 9, 11, 12, 13));
    server.send(adopt("bea", OptionalInt.of(0)));

    assertThat(server.latest()).isEqualTo(new LimboNews.Adopted(creature(10), OptionalInt.of(0)));
  }

  /** Each of the 40 is found 50 times on average, and within 50 ± 30 for all at 99.9%. */
  @Test
  void manySoulsWithNoGapBetweenTheirIdsAreEquallyLikely() {
    assertThat(timesFound(LongStream.range(500, 540), 2_000).entrySet())
        .hasSize(40)
        .allSatisfy(soul -> assertThat(soul.getCount()).isBetween(20, 80));
  }

  @Test
  void aCrowdedCircleHidesNoSoulOfItsNeighbours() {
    IntStream.range(0, 120).forEach(i -> server.die("dead" + i, 2 + i % 3));
    IntStream.range(0, 30).forEach(i -> server.reach(NodeKind.SOUL, "bea", 3, party(10)));

    assertThat(server.told("bea", LimboNews.SoulFound.class))
        .extracting(soul -> soul.epitaph().substring(soul.epitaph().indexOf("circle")))
        .containsOnly("circle 2.", "circle 3.", "circle 4.");
  }

  private Multiset<Long> timesFound(LongStream ids, int draws) {
    Creature creature = creature(5);
    List<LostSoul> souls = ids.mapToObj(id -> new LostSoul(id, "ana", "Ana", 3, creature)).toList();
    Multiset<Long> found = TreeMultiset.create();
    for (int i = 0; i < draws; i++) {
      found.add(
          server.rules.decisions().soul(souls, "bea", 3, Rng.of(1).fork(i)).orElseThrow().id());
    }
    return found;
  }
}
