package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import io.javalin.config.JavalinConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.security.MessageDigest;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.eclipse.jetty.websocket.api.Callback;
import org.slf4j.LoggerFactory;

/** The route that creates a live duel, its WebSocket, and the timer for its clocks. */
final class LiveRoutes {
  private static final int TICK_MILLIS = 200;
  private static final int LARGEST_MESSAGE = 1024;
  private static final int MOST_UNSENT_MESSAGES = 2000;

  /** The codes that close a socket are 4,000 more than the matching statuses of HTTP. */
  private static final int MALFORMED = 4400;

  private static final int WRONG_KEY = 4403;
  private static final int NO_SUCH_DUEL = 4404;

  /** What a player sends. The seat is the connection's, and never the message's. */
  record Move(int step, String action) {}

  private final Map<String, LiveDuels.Client> bySession = new ConcurrentHashMap<>();
  private final LiveTables tables;
  private final LiveDuels duels;

  private LiveRoutes(Store store, InstantSource clock) {
    tables = new LiveTables(store);
    duels = new LiveDuels(tables, store.secret(), clock);
  }

  static void add(JavalinConfig config, Store store, InstantSource clock) {
    LiveRoutes live = new LiveRoutes(store, clock);
    config.routes.post("/live", ctx -> Http.reply(ctx, 201, live.tables.create()));
    config.routes.ws(
        "/live/{id}",
        socket -> {
          socket.onConnect(live::connect);
          socket.onMessage(live::receive);
          socket.onClose(
              ctx ->
                  Optional.ofNullable(live.bySession.remove(ctx.sessionId()))
                      .ifPresent(live.duels::leave));
        });
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(LARGEST_MESSAGE);
          sockets.setMaxBinaryMessageSize(LARGEST_MESSAGE);
        });
    ScheduledExecutorService timer =
        Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setDaemon(true).build());
    var unused = timer.scheduleWithFixedDelay(live::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
    config.events.serverStopping(timer::shutdown);
  }

  private void connect(WsContext ctx) {
    Optional<LiveTables.Invitation> duel = tables.invitation(ctx.pathParam("id"));
    Optional<String> key = Optional.ofNullable(ctx.queryParam("key"));
    Optional<Seat> seat = duel.flatMap(found -> key.flatMap(given -> seatOf(found, given)));
    Words words = TextRoutes.language(ctx.queryParam("lang"));
    Integer after = Ints.tryParse(requireNonNullElse(ctx.queryParam("after"), "0"));
    if (duel.isEmpty()) {
      ctx.closeSession(NO_SUCH_DUEL, words.say("page.live.refusal.no-duel"));
    } else if (key.isPresent() && seat.isEmpty()) {
      ctx.closeSession(WRONG_KEY, words.say("page.live.refusal.wrong-key"));
    } else if (after == null) {
      ctx.closeSession(MALFORMED, "\"after\" is the number of an event.");
    } else {
      ctx.enableAutomaticPings();
      ctx.session.setMaxOutgoingFrames(MOST_UNSENT_MESSAGES);
      var client =
          new LiveDuels.Client(duel.get().id(), seat, words, after, update -> push(ctx, update));
      bySession.put(ctx.sessionId(), client);
      duels.join(client);
    }
  }

  private void receive(WsMessageContext ctx) {
    LiveDuels.Client client = bySession.get(ctx.sessionId());
    if (client == null) {
      return;
    }
    try {
      Move move = Json.read(ctx.message(), Move.class);
      duels.play(client, move.step(), move.action());
    } catch (BadInputException e) {
      ctx.closeSession(MALFORMED, "A move is {\"step\": NUMBER, \"action\": TEXT}.");
    }
  }

  /**
   * A slow reader holds nobody up. One that loses a message is cut off, to come back and catch up.
   */
  private static void push(WsContext ctx, LiveUpdate update) {
    ctx.session.sendText(
        Json.write(update), Callback.from(() -> {}, lost -> ctx.session.disconnect()));
  }

  /** An exception would end the timer, and with it every duel's clock. */
  private void tick() {
    try {
      duels.tick();
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(LiveRoutes.class).error("A tick failed", e);
    }
  }

  private static Optional<Seat> seatOf(LiveTables.Invitation duel, String key) {
    return Seat.upTo(2).stream()
        .filter(
            seat ->
                MessageDigest.isEqual(
                    key.getBytes(UTF_8), duel.keys().get(seat.number()).getBytes(UTF_8)))
        .findAny();
  }
}
