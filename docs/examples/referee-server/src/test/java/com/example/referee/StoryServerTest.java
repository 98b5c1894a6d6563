package com.example.referee;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Json;
import dev.azar.story.OnlineStory;
import dev.azar.story.Ranking;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryRequest;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import io.javalin.Javalin;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class StoryServerTest {
  private static final StoryGame GAME = new StoryGame(Stories.PACK.content());
  private static final String HASH = Stories.PACK.ref().hash();
  private static final Logins.Credentials ANA = new Logins.Credentials("Ana", "correct horse");

  private final AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
  private final HttpClient http = HttpClient.newHttpClient();
  private Store store;
  private Javalin server;
  private String token = "";

  @BeforeEach
  void start(@TempDir Path folder) {
    store = new Store(folder.resolve("referee.db"));
    server = Server.start(store, now::get, "127.0.0.1", 0);
  }

  @AfterEach
  void stop() {
    server.stop();
    store.close();
  }

  @Test
  void onlyALiveSessionOpensAStory() throws Exception {
    assertThat(status("GET", "/story", "")).isEqualTo(401);
    assertThat(status("POST", "/players", Map.of("name", "Ana", "password", "short")))
        .isEqualTo(400);
    enter("/players");
    String id = account().id().toString();
    assertThat(status("POST", "/players", new Logins.Credentials(" ANA ", "another one")))
        .isEqualTo(409);
    assertThat(status("POST", "/session", new Logins.Credentials("Ana", "wrong horse")))
        .isEqualTo(401);
    assertThat(status("GET", "/accounts/" + id, "")).isEqualTo(404);

    assertThat(status("DELETE", "/session", "")).isEqualTo(204);
    assertThat(status("GET", "/story", "")).isEqualTo(401);
    token = id;
    assertThat(status("GET", "/story", "")).isEqualTo(401);

    enter("/session");
    assertThat(status("POST", "/story", Map.of("@type", "win"))).isEqualTo(400);
    now.set(now.get().plus(Logins.SESSION_LIFE));
    assertThat(status("GET", "/story", "")).isEqualTo(401);
  }

  @Test
  void twentyRacingCopiesOfAWinPayOnce() throws Exception {
    enter("/players");
    Submission win = playedOut(act("go leave", "go palace", "duel"));
    while (!win.won()) {
      act("forfeit");
      win = playedOut(act("retry"));
    }
    assertThat(status("POST", "/submissions", win)).isEqualTo(403);

    List<Integer> statuses =
        Load.onThreads(
            20, nCopies(20, new StoryRequest.Result(win)), sent -> status("POST", "/story", sent));

    assertThat(statuses).containsOnly(200);
    // The grades from D to S are 0 to 4, and pay 1 to 5 starchips.
    assertThat(account().progress().cards().starchips()).isEqualTo(win.rank() + 1);
    assertThat(ranking().page().standings().get(0).wins()).isEqualTo(1);
  }

  @Test
  void aDuelThatIsLeftOpenIsRankedAsALoss() throws Exception {
    enter("/players");
    act("go leave", "go palace", "duel");
    assertThat(ranking().page().standings()).isEmpty();

    now.set(now.get().plus(Stories.TICKET_LIFE));

    assertThat(ranking().page().standings())
        .containsExactly(new Ranking.Standing(1, "Ana", 0, 0, 0, 1));
    assertThat(account().gameOver()).isTrue();
  }

  @Test
  void aTicketThatTheFirstReleaseStoredBareIsStillOpen(@TempDir Path folder) {
    Path file = folder.resolve("old.db");
    Ticket ticket;
    try (Store old = new Store(file)) {
      Duels duels = new Duels(old, now::get);
      ticket = duels.ticket(duels.signUp(new Duels.SignUp("Ana")).id(), new Duels.Challenge(1));
      old.transaction(db -> db.execute("UPDATE open_tickets SET json = ?", Json.write(ticket)));
    }

    try (Store upgraded = new Store(file)) {
      Duels duels = new Duels(upgraded, now::get);
      assertThat(duels.ticket(ticket.terms().account(), new Duels.Challenge(1))).isEqualTo(ticket);
    }
  }

  private static Submission playedOut(StoryAccount account) {
    return TicketDuel.begin(Stories.PACK.content().duel(), HASH, account.duel().get().ticket())
        .playedOutBy("greedy")
        .submission();
  }

  /** Plays actions that end in a request, and sends it. */
  private StoryAccount act(String... actions) throws Exception {
    OnlineStory story = OnlineStory.of(GAME, HASH, account());
    for (String action : actions) {
      story = story.play(action).orThrow().state();
    }
    return BotClient.read(send("POST", "/story", story.request().get()), StoryAnswer.class)
        .account();
  }

  private void enter(String path) throws Exception {
    token = BotClient.read(send("POST", path, ANA), Logins.Session.class).token();
  }

  private StoryAccount account() throws Exception {
    return BotClient.read(send("GET", "/story", ""), StoryAnswer.class).account();
  }

  private Stories.Views ranking() throws Exception {
    return BotClient.read(send("GET", "/story/ranking", ""), Stories.Views.class);
  }

  private int status(String method, String path, Object body) throws Exception {
    return send(method, path, body).statusCode();
  }

  private HttpResponse<String> send(String method, String path, Object body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Authorization", "Bearer " + token)
            .method(
                method,
                method.equals("POST")
                    ? BodyPublishers.ofString(Json.write(body))
                    : BodyPublishers.noBody())
            .build();
    return http.send(request, BodyHandlers.ofString());
  }
}
