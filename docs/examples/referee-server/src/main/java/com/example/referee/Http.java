package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;

/** What all routes share: JSON in, JSON out, and a status with a cause for what goes wrong. */
final class Http {
  static final int LARGEST_BODY = 1 << 20;

  private Http() {}

  static void answerFailures(RoutesConfig routes) {
    routes.exception(BadInputException.class, (e, ctx) -> fail(ctx, 400, e));
    routes.exception(HttpResponseException.class, (e, ctx) -> fail(ctx, e.getStatus(), e));
  }

  /** Counts the bytes as they come, since a chunked body declares no length. */
  static <T> T body(Context ctx, Class<T> type) throws IOException {
    byte[] body = ctx.bodyInputStream().readNBytes(LARGEST_BODY + 1);
    if (body.length > LARGEST_BODY) {
      throw new HttpResponseException(413, "A body holds at most 1 MiB.");
    }
    return Json.read(new String(body, UTF_8), type);
  }

  static int page(Context ctx) {
    Integer page = Ints.tryParse(Objects.requireNonNullElse(ctx.queryParam("page"), "1"));
    if (page == null || page < 1) {
      throw new BadInputException("A page is a whole number from 1.");
    }
    return page;
  }

  static void reply(Context ctx, int status, Object value) {
    ctx.status(status).contentType("application/json").result(Json.write(value).getBytes(UTF_8));
  }

  private static void fail(Context ctx, int status, Exception cause) {
    reply(ctx, status, Map.of("error", String.valueOf(cause.getMessage())));
  }
}
