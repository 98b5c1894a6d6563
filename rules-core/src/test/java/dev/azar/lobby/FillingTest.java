package dev.azar.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Provision;
import dev.azar.lobby.LobbyCommand.Register;
import dev.azar.lobby.LobbyCommand.Say;
import dev.azar.lobby.LobbyCommand.Start;
import dev.azar.lobby.LobbyCommand.Tick;
import dev.azar.lobby.LobbyEvent.Joined;
import dev.azar.lobby.LobbyEvent.Started;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pcollections.PSortedMap;

class FillingTest {
  private final Server server = new Server();

  @Test
  void twelvePersonasAreProvisionedAndASecondTimeChangesNothing() {
    server.open("r", "ana", 4);
    Lobby once = server.lobby;
    server.now = 5;
    server.send(new Provision());

    assertThat(once.players().values()).filteredOn(Player::regular).hasSize(12);
    assertThat(server.lobby).isEqualTo(once);
    assertThat(server.events(LobbyEvent.Enrolled.class)).hasSize(12 + 3);
  }

  @Test
  void regularsProvisionedLateComeToRoomsThatWereWaiting() {
    server.lobby = Lobby.EMPTY;
    server.send(new Register("ana", "Ana"));
    server.open("r", "ana", 2);
    server.tick(900_000);
    server.send(new Provision());

    assertThat(server.times(Joined.class)).containsExactly(0L, 900_000L);
  }

  @Property(seed = "1", tries = 100)
  void seatsFillInOrderAfterDelaysDrawnFromTheirTextSeeds(@ForAll int number) {
    String id = "room" + number;
    server.lobby = new Server().lobby;
    server.history.clear();
    server.now = 7_000;
    server.open(id, "ana", 4);
    server.sleepAndWake();

    long first = 7_000 + Server.delay(id, 1, 20, 240);
    long second = Math.max(first, 7_000 + Server.delay(id, 2, 20, 240));
    long last = Math.max(second, 7_000 + Server.delay(id, 3, 180, 480));
    assertThat(server.times(Joined.class)).containsExactly(7_000L, first, second, last);
    assertThat(server.events(Joined.class)).map(Joined::seat).isEqualTo(Seat.upTo(4));
    assertThat(server.times(Started.class)).containsExactly(last + 180_000);
  }

  @Test
  void aSeatFillsAtItsMillisecondAndNotBefore() {
    server.open("r", "ana", 2);
    server.tick(Server.delay("r", 1, 180, 480) - 1);
    assertThat(server.room("r").players()).hasSize(1);
    server.tick(server.now + 1);
    assertThat(server.room("r").players()).hasSize(2);
  }

  @Test
  void bothEndsOfADelayCanBeDrawn() {
    LobbyRules rules = new Server(Server.pack().lastSeatDelay(new LobbyPack.Span(1, 2))).rules;
    var delays =
        IntStream.range(0, 10_000)
            .mapToObj(i -> new Open("r" + i, "ana", 2, Optional.empty(), Rng.of(1)))
            .mapToLong(
                open ->
                    rules
                        .nextWake(rules.step(server.lobby, open, 0).orThrow().state())
                        .orElseThrow())
            .summaryStatistics();

    assertThat(List.of(delays.getMin(), delays.getMax())).containsExactly(1_000L, 2_000L);
  }

  @Test
  void aVacatedSeatCountsFromWhenItWasVacated() {
    server.open("r", "ana", 2);
    server.send(new Join("r", "ben"));
    server.now = 100_000;
    server.send(new Leave("r", "ben"));

    assertThat(server.rules.nextWake(server.lobby))
        .hasValue(100_000 + Server.delay("r", 1, 180, 480));
  }

  @Test
  void roomsThatAreDueTogetherGoByTheirIds() {
    Server tied = new Server(Server.pack().lastSeatDelay(Server.exactly(200)));
    tied.open("b", "ana", 2);
    tied.open("a", "ben", 2);
    tied.tick(300_000);

    assertThat(tied.events(Joined.class)).map(Joined::room).containsExactly("b", "a", "a", "b");
  }

  @Test
  void aRoomHasTwoToThirteenSeats() {
    assertThat(
            IntStream.of(1, 2, 13, 14)
                .mapToObj(
                    seats ->
                        server.refusal(new Open("r", "ana", seats, Optional.empty(), Rng.of(1)))))
        .containsExactly("lobby.wrong-size", "accepted", "accepted", "lobby.wrong-size");
  }

  @Test
  void noPersonaSitsTwiceInARoomEvenWhenAllAreBusy() {
    server.open("a", "ana", 13);
    server.open("b", "ben", 13);
    server.sleepAndWake();

    assertThat(server.events(Started.class))
        .hasSize(2)
        .allSatisfy(start -> assertThat(start.players()).hasSize(13).doesNotHaveDuplicates());
  }

  @Test
  void idlePersonasArePreferred() {
    List.of("ana", "ben", "cy").forEach(host -> server.open(host + "'s", host, 5));
    server.sleepAndWake();

    assertThat(server.events(Joined.class)).map(Joined::player).hasSize(15).doesNotHaveDuplicates();
  }

  @Test
  void regularsLeaveWithTheLastHumanAndNotBefore() {
    server.open("r", "ana", 4);
    server.send(new Join("r", "ben"));
    server.tick(240_000);
    server.send(new Leave("r", "ana"));
    assertThat(server.room("r").players()).hasSizeGreaterThan(1);
    server.send(new Leave("r", "ben"));

    assertThat(server.lobby.rooms()).isEmpty();
    assertThat(server.lobby.alarms()).isEmpty();
    assertThat(server.lobby.players().values()).allMatch(player -> player.rooms() == 0);
  }

  @Test
  void withNoPersonasNobodyComes() {
    Server alone = new Server(Server.pack().personas(List.of()));
    alone.open("r", "ana", 2);

    assertThat(alone.rules.nextWake(alone.lobby)).isEmpty();
  }

  @Test
  void aFullRoomStartsAfterExactlyThreeQuietMinutesAndHumanChatResetsThem() {
    server.open("r", "ana", 2);
    server.send(new Join("r", "ben"));
    server.now = 179_999;
    server.send(new Say("r", "ben", 1, "wait"));
    server.tick(359_998);
    assertThat(server.times(Started.class)).isEmpty();
    server.tick(359_999);
    assertThat(server.times(Started.class)).containsExactly(359_999L);
  }

  @Test
  void theFirstHumanMayStartAFullRoomAtOnce() {
    server.open("r", "ana", 2);
    assertThat(server.refusal(new Start("r", "ana"))).isEqualTo("lobby.not-full");
    server.send(new Join("r", "ben"));
    assertThat(server.refusal(new Join("r", "cy"))).isEqualTo("lobby.full");
    assertThat(server.refusal(new Start("r", "ben"))).isEqualTo("lobby.not-host");
    server.send(new Start("r", "ana"));

    assertThat(server.times(Started.class)).containsExactly(0L);
    assertThat(server.refusal(new Start("r", "ana"))).isEqualTo("lobby.started");
    assertThat(server.refusal(new Join("r", "cy"))).isEqualTo("lobby.started");
  }

  @Test
  void aTickWithNothingDueTouchesNoRoom() {
    server.open("r", "ana", 4);
    @SuppressWarnings("unchecked")
    PSortedMap<String, Room> untouchable =
        (PSortedMap<String, Room>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PSortedMap.class},
                (proxy, method, arguments) -> {
                  throw new AssertionError("the tick called " + method);
                });
    Lobby guarded = new Lobby(0, server.lobby.players(), untouchable, server.lobby.alarms());

    assertThat(server.rules.step(guarded, new Tick(), 19_999).orThrow().state()).isSameAs(guarded);
  }

  @Test
  void aTimerSetUnderAnotherPackWaitsForTheNewDelay() {
    Server before = new Server(Server.pack().lastSeatDelay(Server.exactly(100)));
    Server after = new Server(Server.pack().lastSeatDelay(Server.exactly(200)));
    before.open("r", "ana", 2);
    after.lobby = before.lobby;
    after.tick(250_000);

    assertThat(after.times(Joined.class)).containsExactly(200_000L);
  }

  @Test
  void provisioningBringsForwardATimerThatANewPackHasShortened() {
    Server after = new Server(Server.pack().lastSeatDelay(Server.exactly(50)));
    server.open("r", "ana", 2);
    after.lobby = server.lobby;
    after.send(new Provision());

    assertThat(after.rules.nextWake(after.lobby)).hasValue(50_000);
  }
}
