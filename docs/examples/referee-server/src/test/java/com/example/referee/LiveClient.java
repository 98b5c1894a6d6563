package com.example.referee;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Json;
import dev.azar.live.LiveEvent;
import dev.azar.live.LiveView;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** A player or a spectator on a real WebSocket, who keeps every message that it reads. */
final class LiveClient {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  final List<String> messages = new ArrayList<>();
  final List<LiveEvent> events = new ArrayList<>();
  LiveUpdate last;
  CompletableFuture<Integer> closed;

  private final String path;
  private BlockingQueue<String> unread;
  private WebSocket socket;

  /** With an empty key it watches. */
  LiveClient(String duel, String key) {
    path = "/live/" + duel + "?" + (key.isEmpty() ? "" : "key=" + key + "&");
  }

  static LiveTables.Invitation create(int port) throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/live"))
            .POST(HttpRequest.BodyPublishers.noBody());
    String answer = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()).body();
    return Json.read(answer, LiveTables.Invitation.class);
  }

  /** What an earlier socket left unread is lost, as it would be on a real network. */
  LiveClient connect(int port) {
    BlockingQueue<String> queue = new LinkedBlockingQueue<>();
    CompletableFuture<Integer> status = new CompletableFuture<>();
    var listener =
        new WebSocket.Listener() {
          private final StringBuilder message = new StringBuilder();

          @Override
          public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean whole) {
            message.append(part);
            if (whole) {
              queue.add(message.toString());
              message.setLength(0);
            }
            from.request(1);
            return null;
          }

          @Override
          public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            status.complete(code);
            return null;
          }
        };
    unread = queue;
    closed = status.orTimeout(100, SECONDS);
    URI uri = URI.create("ws://127.0.0.1:" + port + path + "after=" + events.size());
    socket = HTTP.newWebSocketBuilder().buildAsync(uri, listener).join();
    return this;
  }

  void send(String text) {
    socket.sendText(text, true).join();
  }

  void play(int step, String action) {
    send(Json.write(new LiveRoutes.Move(step, action)));
  }

  void hangUp() {
    socket.abort();
  }

  /** Reads at least one message, and on until one passes the test. */
  LiveUpdate read(Predicate<LiveUpdate> until) throws InterruptedException {
    do {
      String message = unread.poll(60, SECONDS);
      assertThat(message).as("the next message").isNotNull();
      messages.add(message);
      last = Json.read(message, LiveUpdate.class);
      last.events().forEach(told -> events.add(told.event()));
    } while (!until.test(last));
    return last;
  }

  LiveView readView(Predicate<LiveView> until) throws InterruptedException {
    return read(update -> update.view().filter(until).isPresent()).view().orElseThrow();
  }

  LiveView view() {
    return last.view().orElseThrow();
  }
}
