package dev.azar.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Generated;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ProfileRulesTest {
  private final ProfileRules<Integer, String> profiles =
      new ProfileRules<>(
          60_000,
          (before, after) -> after.revision() + ": " + before.data() + " to " + after.data());
  private final Profile<Integer> onA =
      profiles.login(Profile.of("ana", 0), "a", 0).orThrow().state();

  private static String code(Step<?, ?> step) {
    return step instanceof Step.Refused<?, ?> refused ? refused.code() : "accepted";
  }

  @Test
  void anotherServerWaitsUntilTheLeaseRunsOutAndAWriteRenewsIt() {
    assertThat(code(profiles.login(onA, "b", 59_999))).isEqualTo("profile.leased");
    assertThat(code(profiles.login(onA, "b", 60_000))).isEqualTo("accepted");
    Profile<Integer> renewed = profiles.write(onA, 1, 0, 30_000).orThrow().state();
    assertThat(code(profiles.login(renewed, "b", 89_999))).isEqualTo("profile.leased");
  }

  @Test
  void aServerWhoseLeaseWasTakenOverIsRefused() {
    Profile<Integer> onB = profiles.takeOver(onA, "b", 1);

    assertThat(
            List.of(
                profiles.write(onB, 1, 5, 2),
                profiles.logout(onB, 1),
                profiles.receive(onB, 1, Mailbox.<Integer>empty(), Integer::sum, 2)))
        .map(ProfileRulesTest::code)
        .containsOnly("profile.fenced");
    assertThat(code(profiles.write(onB, 2, 5, 2))).isEqualTo("accepted");
  }

  @Test
  void aLogoutFreesTheLeaseAndNobodyWritesWithoutOne() {
    Profile<Integer> free = profiles.logout(onA, 1).orThrow().state();

    assertThat(code(profiles.login(free, "b", 1))).isEqualTo("accepted");
    assertThat(
            List.of(
                profiles.write(free, 1, 5, 1),
                profiles.write(free, 2, 5, 1),
                profiles.write(Profile.of("new", 0), 0, 5, 1)))
        .map(ProfileRulesTest::code)
        .containsOnly("profile.fenced");
  }

  @Test
  void aWriteYieldsANumberedChangeAndItsRepeatYieldsNone() {
    Step.Accepted<Profile<Integer>, String> first = profiles.write(onA, 1, 5, 0).orThrow();

    assertThat(first.events()).containsExactly("1: 0 to 5");
    assertThat(profiles.write(first.state(), 1, 5, 0))
        .isEqualTo(Step.accepted(first.state(), List.of()));
  }

  @Test
  void aServerMayLogInAgainAndThenItsEarlierSessionIsFenced() {
    Profile<Integer> again = profiles.login(onA, "a", 5).orThrow().state();

    assertThat(again.lease()).isEqualTo(new Lease("a", 2, 60_005));
    assertThat(code(profiles.write(again, 1, 5, 6))).isEqualTo("profile.fenced");
  }

  @Test
  void noFenceIsUsedTwiceAcrossALogout() {
    Profile<Integer> free = profiles.logout(onA, 1).orThrow().state();

    assertThat(profiles.takeOver(free, "b", 1).lease().fence()).isEqualTo(3);
  }

  @Test
  void aLeaseThatRanOutStillWritesAndAClockThatIsBehindNeverShortensIt() {
    Profile<Integer> late = profiles.write(onA, 1, 5, 100_000).orThrow().state();

    assertThat(profiles.write(late, 1, 6, 0).orThrow().state().lease().untilMillis())
        .isEqualTo(160_000);
  }

  @Test
  void giftsAreOpenedInTheOrderOfTheirIdsAsOneChange() {
    Mailbox<Integer> mail = Mailbox.<Integer>empty().send("b", 2).send("a", 1);

    assertThat(
            profiles.receive(onA, 1, mail, (data, gift) -> 10 * data + gift, 0).orThrow().events())
        .containsExactly("1: 0 to 12");
  }

  @Test
  void aLeaseMustLast() {
    assertThatThrownBy(() -> new ProfileRules<Integer, String>(0, (before, after) -> ""))
        .hasMessage("a lease must last, but is 0 ms");
  }

  enum Errand {
    SEND,
    STEAL,
    FETCH,
    TIDY,
    RECEIVE
  }

  /** Each gift is its own power of two, so that a sum shows which ones arrived. */
  record Chore(Errand errand, int server, int coins) {}

  @Provide
  Arbitrary<List<Chore>> chores() {
    return Generated.upTo(
        120,
        Combinators.combine(
                Arbitraries.of(Errand.class),
                Arbitraries.of(0, 1),
                Arbitraries.of(1, 2, 4, 8, 16, 32))
            .as(Chore::new));
  }

  /**
   * Senders retry, servers steal the lease, work from stale mail, and crash before they tidy it.
   */
  @Property(seed = "1", tries = 300)
  void aGiftArrivesOnceAcrossRetriesAndAStolenLease(@ForAll("chores") List<Chore> chores) {
    Profile<Integer> row = onA;
    Mailbox<Integer> mail = Mailbox.empty();
    long[] fences = {1, 0};
    List<Mailbox<Integer>> fetched = new ArrayList<>(List.of(mail, mail));
    int owed = 0;
    for (int i = 0; i < chores.size(); i++) {
      int server = chores.get(i).server();
      switch (chores.get(i).errand()) {
        case SEND -> {
          int coins = chores.get(i).coins();
          mail = mail.send("gift-" + coins, coins);
          owed |= coins;
        }
        case STEAL -> {
          row = profiles.takeOver(row, "server-" + server, i);
          fences[server] = row.lease().fence();
        }
        case FETCH -> fetched.set(server, mail);
        case TIDY -> mail = mail.without(row);
        case RECEIVE -> {
          if (profiles.receive(row, fences[server], fetched.get(server), Integer::sum, i)
              instanceof Step.Accepted<Profile<Integer>, String> done) {
            row = done.state();
          }
        }
      }
    }
    row =
        profiles
            .receive(row, row.lease().fence(), mail, Integer::sum, chores.size())
            .orThrow()
            .state();

    assertThat(row.data()).isEqualTo(owed);
    assertThat(mail.without(row).gifts()).isEmpty();
  }
}
