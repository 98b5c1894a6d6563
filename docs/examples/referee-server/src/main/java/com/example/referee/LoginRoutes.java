package com.example.referee;

import static com.example.referee.Http.body;
import static com.example.referee.Http.reply;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Objects;
import java.util.UUID;

/** The routes to sign up, in and out. A client sends its token as {@code Authorization: Bearer}. */
final class LoginRoutes {
  private LoginRoutes() {}

  static void add(RoutesConfig routes, Logins logins, Stories stories) {
    routes.post(
        "/players",
        ctx -> {
          UUID player = logins.signUp(body(ctx, Logins.Credentials.class), stories::create);
          reply(ctx, 201, logins.openSession(player));
        });
    routes.post(
        "/session",
        ctx -> {
          UUID player = logins.signIn(body(ctx, Logins.Credentials.class));
          stories.signIn(player);
          reply(ctx, 201, logins.openSession(player));
        });
    routes.delete(
        "/session",
        ctx -> {
          logins.closeSession(token(ctx));
          ctx.status(204);
        });
  }

  static String token(Context ctx) {
    return Objects.requireNonNullElse(ctx.header("Authorization"), "").replaceFirst("^Bearer ", "");
  }
}
