package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.Json;
import dev.azar.data.Registry;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Opponent;
import dev.azar.kernel.Default;
import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A person never plays from a seat that has a program's privileges. */
class ProgramSeatTest {
  private static final RegisteredGames GAMES =
      RegisteredGames.all()
          .with("boss", Registry.game("duel"), PackChoice.DEFAULT, Map.of("rival", "1"))
          .with("peek", new Peek(), PackChoice.DEFAULT, Map.of())
          .with("bots-only", new Peek(), PackChoice.DEFAULT, Map.of("yields", "false"))
          .with("bot-first", new Peek(), PackChoice.DEFAULT, Map.of("yields", "false", "spy", "0"));

  private final Server server = new Server(Server.PACK, GAMES);

  @Test
  void theSecondPersonInADuelIsNoRival() {
    for (String game : List.of("duel", "boss")) {
      Server two = new Server(Server.PACK, GAMES);
      two.open("r", "ana", 2, game);
      two.send(new LobbyCommand.Join("r", "ben"));
      two.send(new LobbyCommand.Start("r", "ana"));

      Match match = matchOf(two, "ben");
      assertThat(Json.read(match.view(Seat.SECOND), DuelView.class).terms().rival()).isEmpty();
      assertThat(opponent(match)).isInstanceOf(Opponent.Person.class);
    }
  }

  @Test
  void eachTableOfARoomIsSetUpForThoseWhoSitAtIt() {
    server.open("r", "ana", 4, "duel");
    server.send(new LobbyCommand.Join("r", "ben"));
    server.send(new LobbyCommand.Join("r", "cy"));
    server.wakeUntilStarted("r");

    assertThat(opponent(matchOf(server, "ana"))).isInstanceOf(Opponent.Person.class);
    assertThat(opponent(matchOf(server, "cy"))).isInstanceOf(Opponent.Computer.class);
  }

  @Test
  void theReplayOfADuelBetweenPeopleVerifies() {
    server.open("r", "ana", 2, "duel");
    server.send(new LobbyCommand.Join("r", "ben"));
    server.send(new LobbyCommand.Start("r", "ana"));
    server.act("r", "ana", matchOf(server, "ana").legal(Seat.FIRST).get(0));
    server.send(new LobbyCommand.Leave("r", "ben"));

    Replay replay = server.events(LobbyEvent.Finished.class).get(0).replay().orElseThrow();
    assertThat(replay.steps()).hasSize(2);
    assertThat(GAMES.game("duel").replay(replay).divergence()).isEmpty();
  }

  @Test
  void anOutsidersGameShowsItsSecretToARegularButNotToAPerson() {
    server.open("r", "ana", 4, "peek");
    server.send(new LobbyCommand.Join("r", "ben"));
    server.send(new LobbyCommand.Join("r", "cy"));
    server.wakeUntilStarted("r");

    assertThat(matchOf(server, "ben").view(Seat.SECOND)).isEqualTo("\"nothing\"");
    assertThat(matchOf(server, "cy").view(Seat.SECOND)).isEqualTo("\"the secret\"");
  }

  @Test
  void aSeatThatOnlyAProgramCanPlayIsLeftForARegular() {
    server.open("r", "ana", 2, "bots-only");
    assertThat(server.refusal(new LobbyCommand.Join("r", "ben"))).isEqualTo("lobby.program-seat");

    server.wakeUntilStarted("r");
    assertThat(matchOf(server, "ana").view(Seat.SECOND)).isEqualTo("\"the secret\"");
  }

  @Test
  void theSameHoldsAtALaterTable() {
    server.open("r", "ana", 4, "bots-only");
    // The regulars in seats 1 and 2 come first, since the last seat is left longer.
    while (server.room("r").players().size() < 3) {
      server.tick(server.rules.nextWake(server.lobby).orElseThrow());
    }

    assertThat(server.room("r").freeSeat()).contains(new Seat(3));
    assertThat(server.refusal(new LobbyCommand.Join("r", "ben"))).isEqualTo("lobby.program-seat");
  }

  @Test
  void aRoomWhoseFirstSeatIsAProgramsCannotBeOpened() {
    var open = new LobbyCommand.Open("r", "ana", 2, Optional.of("bot-first"), Rng.of(1));
    assertThat(server.refusal(open)).isEqualTo("lobby.program-seat");
  }

  @Test
  void aRoomFailsIfItsGameHasSinceMadeAPersonsSeatAProgramsOwn() {
    server.open("r", "ana", 2, "peek");
    server.send(new LobbyCommand.Join("r", "ben"));
    Server restarted =
        new Server(
            Server.PACK,
            GAMES.with("peek", new Peek(), PackChoice.DEFAULT, Map.of("yields", "false")));
    restarted.lobby = server.lobby;

    restarted.send(new LobbyCommand.Start("r", "ana"));

    assertThat(restarted.events(LobbyEvent.Failed.class)).hasSize(1);
    assertThat(restarted.lobby.rooms()).isEmpty();
  }

  @Test
  void aProgramsSeatCannotChangeHandsOncePlayHasBegun() {
    Match match = GAMES.game("duel").startInMemory(Map.of(), Rng.of(1));
    Match begun = match.play(1, Seat.FIRST, match.legal(Seat.FIRST).get(0)).orThrow().state();

    assertThat(begun.withPeopleIn(List.of(Seat.SECOND))).isEmpty();
    assertThat(begun.withPeopleIn(List.of(Seat.FIRST))).containsSame(begun);
  }

  private static Match matchOf(Server server, String player) {
    return server.rules.sitting(server.room("r"), player).orElseThrow().match();
  }

  private static Opponent opponent(Match match) {
    return Json.read(match.toReplay().setup(), DuelSetup.class).opponent();
  }

  record Terms(@Default("1") int spy, @Default("true") boolean yields) {}

  /** An outsider's game in which one seat, the spy's, is shown the secret. */
  static final class Peek implements GamePlugin<NoPack, Terms, Terms> {
    @Override
    public String name() {
      return "peek";
    }

    @Override
    public String summary() {
      return "A spy sees the secret.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<Terms> options() {
      return Terms.class;
    }

    @Override
    public Terms setup(NoPack pack, Terms options, Rng rng) {
      return options;
    }

    @Override
    public PeekGame game(NoPack pack) {
      return new PeekGame();
    }
  }

  static final class PeekGame
      implements Game<Terms, Terms, String, String, String>, Rules<Terms, String, String, String> {
    @Override
    public boolean isProgramSeat(Terms terms, Seat seat) {
      return seat.number() == terms.spy();
    }

    @Override
    public Optional<Terms> withPersonIn(Terms terms, Seat seat, Rng rng) {
      return terms.yields() ? Optional.of(new Terms(-1, true)) : Optional.empty();
    }

    @Override
    public String view(Terms terms, Seat seat) {
      return seat.number() == terms.spy() ? "the secret" : "nothing";
    }

    @Override
    public Rules<Terms, String, String, String> rules() {
      return this;
    }

    @Override
    public RulesId id() {
      return new RulesId("peek", 1);
    }

    @Override
    public int seats(Terms terms) {
      return 2;
    }

    @Override
    public Terms start(Terms terms, Rng seed) {
      return terms;
    }

    @Override
    public Terms withOtherSecrets(Terms terms, Seat seat, Rng rng) {
      return terms;
    }

    @Override
    public Turn turn(Terms terms) {
      return new Turn.ToAct(ImmutableList.of(Seat.FIRST));
    }

    @Override
    public List<String> legal(Terms terms, Seat seat) {
      return seat.equals(Seat.FIRST) ? List.of("wait") : List.of();
    }

    @Override
    public Step<Terms, String> step(Terms terms, Seat seat, String action) {
      return Step.accepted(terms, List.of());
    }

    @Override
    public Optional<String> shown(String event, Seat seat) {
      return Optional.of(event);
    }
  }
}
