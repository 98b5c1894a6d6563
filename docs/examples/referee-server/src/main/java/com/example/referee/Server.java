package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.story.Submission;
import dev.azar.story.Verdict;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The routes: JSON in, JSON out, and a status for each way of going wrong. */
public final class Server {
  static final int LARGEST_BODY = 1 << 20;

  private Server() {}

  /** Serves until it is stopped. The properties are {@code host}, {@code port} and {@code db}. */
  public static void main(String[] args) {
    String host = System.getProperty("host", "127.0.0.1");
    Store store = new Store(Path.of(System.getProperty("db", "referee.db")));
    Javalin server = start(store, Clock.systemUTC(), host, Integer.getInteger("port", 7070));
    System.out.println("Listening on http://" + host + ":" + server.port());
  }

  static Javalin start(Store store, InstantSource clock, String host, int port) {
    Duels duels = new Duels(store, clock);
    return Javalin.create(config -> route(config.routes, duels)).start(host, port);
  }

  private static void route(RoutesConfig routes, Duels duels) {
    routes.post("/accounts", ctx -> reply(ctx, 201, duels.signUp(body(ctx, Duels.SignUp.class))));
    routes.get("/accounts/{id}", ctx -> reply(ctx, 200, duels.account(accountId(ctx))));
    routes.post(
        "/accounts/{id}/ticket",
        ctx -> reply(ctx, 200, duels.ticket(accountId(ctx), body(ctx, Duels.Challenge.class))));
    routes.post(
        "/submissions",
        ctx -> {
          Verdict verdict = duels.submit(body(ctx, Submission.class));
          reply(ctx, status(verdict), verdict);
        });
    routes.get("/ranking", ctx -> reply(ctx, 200, duels.ranking(page(ctx))));

    routes.exception(BadInputException.class, (e, ctx) -> fail(ctx, 400, e));
    routes.exception(HttpResponseException.class, (e, ctx) -> fail(ctx, e.getStatus(), e));
  }

  private static int status(Verdict verdict) {
    return switch (verdict.kind()) {
      case ACCEPTED -> 200;
      case MALFORMED -> 400;
      case FORGED_TICKET -> 403;
      case ALREADY_SETTLED -> 409;
      case EXPIRED_TICKET -> 410;
      case OVERSIZED -> 413;
      case OTHER_VERSION, ILLEGAL_ACTION, DIVERGENCE, UNFINISHED, FALSE_CLAIM -> 422;
    };
  }

  /** Counts the bytes as they come, since a chunked body declares no length. */
  private static <T> T body(Context ctx, Class<T> type) throws IOException {
    byte[] body = ctx.bodyInputStream().readNBytes(LARGEST_BODY + 1);
    if (body.length > LARGEST_BODY) {
      throw new HttpResponseException(413, "A body holds at most 1 MiB.");
    }
    return Json.read(new String(body, UTF_8), type);
  }

  private static UUID accountId(Context ctx) {
    try {
      return UUID.fromString(ctx.pathParam("id"));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("An account's id is a UUID.", e);
    }
  }

  private static int page(Context ctx) {
    Integer page = Ints.tryParse(Objects.requireNonNullElse(ctx.queryParam("page"), "1"));
    if (page == null || page < 1) {
      throw new BadInputException("A page is a whole number from 1.");
    }
    return page;
  }

  private static void fail(Context ctx, int status, Exception cause) {
    reply(ctx, status, Map.of("error", String.valueOf(cause.getMessage())));
  }

  private static void reply(Context ctx, int status, Object value) {
    ctx.status(status).contentType("application/json").result(Json.write(value).getBytes(UTF_8));
  }
}
