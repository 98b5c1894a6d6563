package dev.azar.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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

  /**
   * Senders retry, servers steal the lease, work from stale mail, and crash before they tidy it.
   */
  @Property(seed = "1", tries = 300)
  void aGiftArrivesOnceAcrossRetriesAndAStolenLease(@ForAll long seed) {
    Draws draws = Rng.of(seed).draws();
    Profile<Integer> row = onA;
    Mailbox<Integer> mail = Mailbox.empty();
    long[] fences = {1, 0};
    List<Mailbox<Integer>> fetched = new ArrayList<>(List.of(mail, mail));
    int owed = 0;
    for (int i = 0; i < 60; i++) {
      int server = draws.below(2);
      switch (draws.below(5)) {
        case 0 -> {
          int coins = 1 << draws.below(6);
          mail = mail.send("gift-" + coins, coins);
          owed |= coins;
        }
        case 1 -> {
          row = profiles.takeOver(row, "server-" + server, i);
          fences[server] = row.lease().fence();
        }
        case 2 -> fetched.set(server, mail);
        case 3 -> mail = mail.without(row);
        default -> {
          if (profiles.receive(row, fences[server], fetched.get(server), Integer::sum, i)
              instanceof Step.Accepted<Profile<Integer>, String> done) {
            row = done.state();
          }
        }
      }
    }
    row = profiles.receive(row, row.lease().fence(), mail, Integer::sum, 60).orThrow().state();

    assertThat(row.data()).isEqualTo(owed);
    assertThat(mail.without(row).gifts()).isEmpty();
  }
}
