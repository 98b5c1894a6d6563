package com.example.referee;

import dev.azar.data.Json;
import dev.azar.story.Ranking;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import dev.azar.story.Verdict;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/** A client that plays each duel alone, and calls the server only before it and after. */
public final class BotClient {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI server;

  BotClient(URI server) {
    this.server = server;
  }

  /** Signs up and plays. The properties are {@code server}, {@code name} and {@code duels}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    BotClient bot =
        new BotClient(URI.create(System.getProperty("server", "http://127.0.0.1:7070")));
    Account account = bot.signUp(System.getProperty("name", "Bot"));
    int rivals = Duels.PACK.content().catalog().rivals().size();
    for (int left = Integer.getInteger("duels", 5); left > 0; left--) {
      int rival = Math.min(bot.reload(account).reached(), rivals);
      Verdict verdict = read(bot.submit(play(bot.ticket(account, rival))), Verdict.class);
      String paid =
          verdict
              .reward()
              .map(won -> " Starchips: " + won.starchips() + ". Card: " + won.card() + ".")
              .orElse("");
      System.out.println("Rival " + rival + ": " + verdict.reason() + paid);
    }
    System.out.println(Json.write(bot.ranking()));
  }

  static Submission play(Ticket ticket) {
    return TicketDuel.begin(Duels.PACK.content(), Duels.PACK.ref().hash(), ticket)
        .playedOutBy("greedy")
        .submission();
  }

  Account signUp(String name) throws IOException, InterruptedException {
    return read(post("/accounts", new Duels.SignUp(name)), Account.class);
  }

  Account reload(Account account) throws IOException, InterruptedException {
    return read(get("/accounts/" + account.id()), Account.class);
  }

  Ticket ticket(Account account, int rival) throws IOException, InterruptedException {
    return read(
        post("/accounts/" + account.id() + "/ticket", new Duels.Challenge(rival)), Ticket.class);
  }

  HttpResponse<String> submit(Submission submission) throws IOException, InterruptedException {
    return post("/submissions", submission);
  }

  Ranking.Page ranking() throws IOException, InterruptedException {
    return read(get("/ranking"), Ranking.Page.class);
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return send("GET", path, BodyPublishers.noBody());
  }

  HttpResponse<String> post(String path, Object value) throws IOException, InterruptedException {
    return send("POST", path, BodyPublishers.ofString(Json.write(value)));
  }

  HttpResponse<String> send(String method, String path, BodyPublisher body)
      throws IOException, InterruptedException {
    var request = HttpRequest.newBuilder(server.resolve(path)).timeout(Duration.ofSeconds(30));
    return http.send(request.method(method, body).build(), BodyHandlers.ofString());
  }

  static <T> T read(HttpResponse<String> response, Class<T> type) throws IOException {
    if (response.statusCode() >= 300) {
      throw new IOException(
          "the server answered " + response.statusCode() + ": " + response.body());
    }
    return Json.read(response.body(), type);
  }
}
