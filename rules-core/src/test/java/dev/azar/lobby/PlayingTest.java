package dev.azar.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.lobby.LobbyCommand.Act;
import dev.azar.lobby.LobbyCommand.Finish;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Start;
import dev.azar.lobby.LobbyEvent.Acted;
import dev.azar.lobby.LobbyEvent.Awarded;
import dev.azar.lobby.LobbyEvent.Failed;
import dev.azar.lobby.LobbyEvent.Finished;
import dev.azar.lobby.LobbyEvent.Said;
import dev.azar.lobby.LobbyEvent.Told;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayingTest {
  private static final long MIDNIGHT = 86_400_000;

  private static LobbyPack.Builder onlyPersona(int caution, int boldness, int pace) {
    return Server.pack()
        .personas(
            List.of(
                new Persona(
                    "p",
                    "Pat",
                    caution,
                    boldness,
                    "2024-02-29",
                    3,
                    pace,
                    ImmutableList.of("hi"),
                    ImmutableList.of("hm"))));
  }

  private static Server played(LobbyPack.Builder pack) {
    Server server = new Server(pack);
    server.open("r", "ana", 2, "long");
    server.playOut("r", "ana");
    return server;
  }

  private static List<String> bids(int caution, int boldness) {
    return played(onlyPersona(caution, boldness, 50)).events(Acted.class).stream()
        .filter(acted -> acted.seat().equals(Seat.SECOND) && !acted.action().equals("roll"))
        .map(Acted::action)
        .toList();
  }

  @Test
  void personalityChoosesTheBot() {
    assertThat(bids(60, 59)).containsOnly("low");
    assertThat(bids(0, 60)).containsOnly("high");
    assertThat(bids(90, 60)).as("cautious, but bold in bids").containsOnly("high");
    assertThat(bids(59, 59)).as("the game's default").containsOnly("low", "high");
  }

  @Test
  void paceScalesThinking() {
    for (int pace : List.of(20, 100)) {
      List<Long> times = played(onlyPersona(0, 0, pace)).times(Acted.class);
      long longest =
          IntStream.range(1, times.size())
              .mapToLong(i -> times.get(i) - times.get(i - 1))
              .max()
              .orElseThrow();

      assertThat(longest).isBetween(1_000L + pace * 40L, 1_000L + pace * 50L);
    }
  }

  @Test
  void aRegularSaysItsOwnLinesAsOftenAsThePackSays() {
    assertThat(played(onlyPersona(0, 0, 50).chat(new LobbyPack.Chat(200, 0, 0))).events(Said.class))
        .isEmpty();
    List<String> lines =
        played(onlyPersona(0, 0, 50).chat(new LobbyPack.Chat(200, 100, 100)))
            .events(Said.class)
            .stream()
            .map(Said::text)
            .toList();

    assertThat(lines)
        .hasSize(1 + 60 + 30)
        .startsWith("hi")
        .containsOnlyOnce("hi")
        .containsOnly("hi", "hm");
  }

  @Test
  void aRegularGetsOneAwardEachUtcDayAndAHumanGetsEveryOne() {
    Server server = new Server(onlyPersona(0, 0, 50));
    for (long end : List.of(1_000_000L, MIDNIGHT - 1, 2 * MIDNIGHT - 1, 3 * MIDNIGHT - 1_000_000)) {
      server.open("r" + end, "ana", 2);
      server.now = end;
      server.send(new Finish("r" + end, ImmutableList.of(Seat.SECOND)));
    }
    server.open("last", "ana", 2);
    server.now = 3 * MIDNIGHT;
    server.send(new Finish("last", ImmutableList.of(Seat.SECOND)));

    assertThat(server.events(Awarded.class))
        .filteredOn(award -> award.player().equals("p"))
        .map(Awarded::at)
        .containsExactly(1_000_000L, 2 * MIDNIGHT - 1, 3 * MIDNIGHT - 1_000_000, 3 * MIDNIGHT);
    assertThat(server.rules.leaderboard(server.lobby, 2))
        .containsExactly(
            new RoomView.Card("Pat", "2024-02-29", 4, 200 + 4 * 30, Optional.empty()),
            new RoomView.Card("ana!", "1970-01-01", 1, 5 * 10, Optional.empty()));
  }

  @Test
  void aLargerRoomPlaysAtSeveralTablesAndEachLeavesAReplay() {
    Server server = new Server();
    server.open("r", "ana", 4, "pairs");
    server.playOut("r", "ana");

    assertThat(server.events(Finished.class))
        .map(end -> end.seats().toString())
        .containsExactlyInAnyOrder("[0, 1]", "[2, 3]");
    assertThat(server.events(Finished.class))
        .allSatisfy(
            end -> {
              Replayed again = Server.GAMES.replay(end.replay().orElseThrow());
              assertThat(again.divergence()).isEmpty();
              assertThat(again.match().turn()).isInstanceOf(Turn.Over.class);
              assertThat(end.seats()).containsAll(end.outcome().winners());
            });
    assertThat(server.refusal(new Open("odd", "ana", 3, Optional.of("pairs"), Rng.of(1))))
        .isEqualTo("lobby.wrong-size");
  }

  @Test
  void aHumanIsToldOnlyWhatTheirSeatMayKnow() {
    Server server = new Server();
    server.open("r", "ana", 2, "market");
    server.playOut("r", "ana");

    assertThat(server.events(Told.class))
        .allMatch(told -> told.seat().equals(Seat.FIRST))
        .flatMap(Told::events)
        .hasSize(3)
        .allMatch(event -> event.contains("roll"));
  }

  @Test
  void leavingConcedesAndEarnsNothing() {
    Server server = new Server();
    server.open("r", "ana", 2, "market");
    server.send(new Join("r", "ben"));
    server.send(new Start("r", "ana"));
    server.send(new Leave("r", "ana"));

    assertThat(server.events(Finished.class))
        .map(Finished::outcome)
        .containsExactly(Outcome.win(Seat.SECOND, "conceded"));
    assertThat(server.events(Awarded.class)).containsExactly(new Awarded(0, "ben", 30));
    assertThat(server.lobby.rooms()).isEmpty();
  }

  @Test
  void aRepeatedActionIsStaleButOneChosenBeforeAnotherSeatsBidIsNot() {
    Server server = new Server();
    server.open("r", "ana", 4, "market");
    server.sleepAndWake();
    assertThat(server.events(Acted.class)).hasSize(3);
    server.send(new Act("r", "ana", 1, "low"));

    assertThat(server.refusal(new Act("r", "ana", 1, "low"))).isEqualTo("match.stale");
    assertThat(server.refusal(new Act("r", "ana", 5, "x".repeat(1 << 20))))
        .isEqualTo("match.no-such-action");
  }

  @Test
  void aMatchIsStoppedAtTheLongestThatThePackAllows() {
    Server server = played(Server.pack().longestMatch(7));

    assertThat(server.events(Acted.class)).hasSize(7);
    assertThat(server.events(Finished.class))
        .map(Finished::outcome)
        .containsExactly(Outcome.noWinner("unfinished"));
  }

  @Test
  void aGameThatThrowsClosesItsOwnRoomAndNoOther() {
    Server server = new Server();
    server.open("bad", "ana", 2, "buggy");
    server.open("good", "ben", 2, "market");
    server.tick(1_000_000);

    assertThat(server.events(Failed.class))
        .singleElement()
        .matches(failed -> failed.cause().contains("a bug in the game"));
    assertThat(server.lobby.rooms()).containsOnlyKeys("good");
    assertThat(server.events(Acted.class)).map(Acted::room).containsExactly("good");
  }

  @Test
  void aRegularThatANewPackHasDroppedPlaysOutItsMatchInSilence() {
    Server before = new Server(onlyPersona(0, 0, 50));
    before.open("r", "ana", 2, "market");
    before.wakeUntilStarted("r");
    Server after =
        new Server(Server.pack().personas(List.of()).chat(new LobbyPack.Chat(200, 100, 100)));
    after.lobby = before.lobby;
    after.now = before.now;
    after.playOut("r", "ana");

    assertThat(after.events(Finished.class))
        .map(end -> end.outcome().reason())
        .containsExactly("richest");
    assertThat(after.events(Said.class)).isEmpty();
  }

  @Test
  void anAwardOfNothingDoesNotUseUpARegularsDay() {
    Server server =
        new Server(onlyPersona(0, 0, 50).experience(new LobbyPack.Experience(30, 0, 100, 1)));
    for (Seat winner : Seat.upTo(2)) {
      server.open("r" + winner, "ana", 2);
      server.sleepAndWake();
      server.send(new Finish("r" + winner, ImmutableList.of(winner)));
    }

    assertThat(server.events(Awarded.class)).map(Awarded::player).containsExactly("ana", "p");
  }

  @Test
  void eachTableHasLuckOfItsOwnAndAFinishedOneTakesNoMoreActions() {
    Server server = new Server();
    server.open("r", "ana", 4, "pairs");
    server.send(new Join("r", "ben"));
    server.send(new Join("r", "cy"));
    server.wakeUntilStarted("r");
    Sitting first = server.rules.sitting(server.room("r"), "ben").orElseThrow();
    Sitting second = server.rules.sitting(server.room("r"), "cy").orElseThrow();
    server.act("r", "cy", "concede");

    assertThat(List.of(first.seat(), second.seat())).containsExactly(Seat.SECOND, Seat.FIRST);
    assertThat(first.match().toReplay().seed())
        .isEqualTo(Rng.of(1))
        .isNotEqualTo(second.match().toReplay().seed());
    assertThat(server.refusal(new Act("r", "cy", 1, "low"))).isEqualTo("lobby.no-match");
    assertThat(server.refusal(new Act("r", "ben", 1, "low"))).isEqualTo("accepted");
  }

  @Test
  void aRoomWhoseGameIsWithdrawnFailsWithNoTraceOfHavingStarted() {
    Server before = new Server();
    before.open("r", "ana", 2, "market");
    Games none =
        new Games() {
          @Override
          public Optional<Match> start(String game, int roomSeats, Rng seed) {
            return Optional.empty();
          }

          @Override
          public Match resume(String game, SavedMatch saved) {
            throw new AssertionError("no match was started");
          }
        };
    Server after = new Server(Server.PACK, none);
    after.lobby = before.lobby;
    after.sleepAndWake();

    assertThat(after.events(LobbyEvent.Started.class)).isEmpty();
    assertThat(after.events(Failed.class))
        .singleElement()
        .matches(failed -> failed.cause().contains("no longer offered"));
    assertThat(after.lobby.players().values()).allMatch(player -> player.rooms() == 0);
  }

  @Test
  void aRegularStopsThinkingWhenItsTableEndsAndTheOtherTablePlaysOn() {
    Server server = new Server();
    server.open("r", "ana", 4, "pairs");
    server.send(new Join("r", "ben"));
    server.send(new Join("r", "cy"));
    server.wakeUntilStarted("r");
    assertThat(server.rules.nextWake(server.lobby)).isPresent();
    server.send(new Leave("r", "cy"));

    assertThat(server.rules.nextWake(server.lobby)).isEmpty();
    assertThat(server.rules.sitting(server.room("r"), "ana")).isPresent();
  }
}
