package com.example.referee;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.referee.Load.Played;
import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.story.CardCollection;
import dev.azar.story.Ranking;
import dev.azar.story.Reward;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.Verdict;
import io.javalin.Javalin;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ServerTest {
  private final AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
  private Store store;
  private Javalin server;
  private BotClient bot;

  @BeforeEach
  void start(@TempDir Path folder) {
    store = new Store(folder.resolve("referee.db"));
    server = Server.start(store, now::get, "127.0.0.1", 0);
    bot = new BotClient(URI.create("http://127.0.0.1:" + server.port()));
  }

  @AfterEach
  void stop() {
    server.stop();
    store.close();
  }

  @Test
  void fiftyConcurrentSubmissionsOfOneTicketPayOnce() throws Exception {
    for (int round = 0; round < 5; round++) {
      Played win = Load.win(bot);
      CyclicBarrier together = new CyclicBarrier(50);
      List<HttpResponse<String>> answers =
          Load.onThreads(
              50,
              nCopies(50, win.submission()),
              submission -> {
                together.await();
                return bot.submit(submission);
              });

      assertThat(answers).filteredOn(answer -> answer.statusCode() == 409).hasSize(49);
      var paid = answers.stream().filter(answer -> answer.statusCode() == 200).findAny();
      Reward reward = BotClient.read(paid.orElseThrow(), Verdict.class).reward().orElseThrow();
      CardCollection cards = bot.reload(win.account()).cards();
      assertThat(cards.starchips()).isEqualTo(reward.starchips());
      assertThat(cards.trunk()).isEqualTo(Map.of(reward.card(), 1));
    }
  }

  @Test
  void aWinIsRankedAndOpensTheNextRival() throws Exception {
    Played win = Load.win(bot);
    String tickets = "/accounts/" + win.account().id() + "/ticket";
    assertThat(bot.post(tickets, new Duels.Challenge(2)).statusCode()).isEqualTo(403);

    Reward reward =
        BotClient.read(bot.submit(win.submission()), Verdict.class).reward().orElseThrow();

    assertThat(bot.ticket(win.account(), 2).terms().encounter().rival()).isEqualTo(2);
    assertThat(bot.ranking().standings())
        .containsExactly(new Ranking.Standing(1, "Ana", 1, 1, reward.starchips(), 0));
  }

  @Test
  void anOpenTicketComesBackUntilItExpiresAsALoss() throws Exception {
    Played duel = Load.duel(bot);
    Ticket first = duel.submission().ticket();
    assertThat(bot.ticket(duel.account(), 1)).isEqualTo(first);

    now.set(now.get().plus(Duels.TICKET_LIFE));

    assertThat(bot.submit(duel.submission()).statusCode()).isEqualTo(410);
    assertThat(bot.ticket(duel.account(), 1).id()).isNotEqualTo(first.id());
    assertThat(bot.ranking().standings())
        .containsExactly(new Ranking.Standing(1, "Ana", 0, 0, 0, 1));
  }

  @Test
  void aFalseClaimOrAForgedTicketPaysNothingAndLeavesTheTicketOpen() throws Exception {
    Played win = Load.win(bot);
    Submission real = win.submission();
    Ticket forged = new Ticket(real.ticket().terms(), "0".repeat(64));

    var lie =
        new Submission(
            real.ticket(), real.actions(), real.fingerprints(), true, (real.rank() + 1) % 5);
    assertThat(bot.submit(lie).statusCode()).isEqualTo(422);
    var forgery = new Submission(forged, real.actions(), real.fingerprints(), true, real.rank());
    assertThat(bot.submit(forgery).statusCode()).isEqualTo(403);

    assertThat(bot.reload(win.account())).isEqualTo(win.account());
    assertThat(bot.submit(real).statusCode()).isEqualTo(200);
  }

  @Test
  void aMalformedBodyGets400AndACause() throws Exception {
    Played duel = Load.duel(bot);
    String real = Json.write(duel.submission());
    List<String> bodies =
        new ArrayList<>(
            List.of(
                "",
                "null",
                "{}",
                "[]",
                "7",
                "\"text\"",
                "<xml/>",
                "\0\0\0",
                "[".repeat(100_000),
                "{\"name\":null}",
                "{\"name\":\" \"}",
                "{\"rival\":1e99}",
                real + real,
                real.substring(0, real.length() / 2),
                real.replace("\"actions\":[", "\"actions\":[null,"),
                real.replace("\"deck\":[", "\"deck\":[\"one\","),
                real.replace("\"won\":", "\"rank\":0,\"won\":"),
                real.replace(duel.account().id().toString(), "nobody")));
    // Each key in turn goes missing, and an unknown one stands in its place.
    for (String key : List.of("ticket", "terms", "account", "seed", "signature", "won", "rank")) {
      bodies.add(real.replace("\"" + key + "\":", "\"other\":"));
    }

    String tickets = "/accounts/" + duel.account().id() + "/ticket";
    for (String path : List.of("/submissions", "/accounts", tickets)) {
      for (String body : bodies) {
        HttpResponse<String> answer = bot.send("POST", path, BodyPublishers.ofString(body));
        assertThat(answer.statusCode()).as("%s %.200s", path, body).isEqualTo(400);
        assertThat(answer.body()).startsWith("{\"error\":").doesNotContain("Exception");
      }
    }
    assertThat(bot.submit(duel.submission()).statusCode()).isEqualTo(200);
  }

  @Test
  void anOversizedBodyGets413WhetherOrNotItDeclaresItsLength() throws Exception {
    byte[] body = new byte[Http.LARGEST_BODY + 1];
    var chunked = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));

    assertThat(bot.send("POST", "/submissions", BodyPublishers.ofByteArray(body)).statusCode())
        .isEqualTo(413);
    assertThat(bot.send("POST", "/submissions", chunked).statusCode()).isEqualTo(413);
  }

  @Test
  void anOverlongLogGets413() throws Exception {
    ImmutableList<String> log = ImmutableList.copyOf(nCopies(4_001, "end"));
    Ticket ticket = Load.duel(bot).submission().ticket();

    assertThat(bot.submit(new Submission(ticket, log, log, true, 4)).statusCode()).isEqualTo(413);
  }

  @Test
  void aBadAccountRivalOrPageGetsA4xx() throws Exception {
    String tickets = "/accounts/" + bot.signUp("Ana").id() + "/ticket";

    assertThat(bot.get("/accounts/nobody").statusCode()).isEqualTo(400);
    assertThat(bot.get("/accounts/" + new UUID(0, 0)).statusCode()).isEqualTo(404);
    assertThat(bot.post(tickets, new Duels.Challenge(-1)).statusCode()).isEqualTo(404);
    assertThat(bot.get("/ranking?page=0").statusCode()).isEqualTo(400);
    assertThat(bot.get("/ranking?page=last").statusCode()).isEqualTo(400);
  }
}
