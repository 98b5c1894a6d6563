package com.example.referee;

import static com.example.referee.Http.body;
import static com.example.referee.Http.reply;

import dev.azar.data.BadInputException;
import dev.azar.story.Submission;
import dev.azar.story.Verdict;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.UUID;

/** The routes of single duels with no story, which {@link BotClient} plays. */
final class DuelRoutes {
  private DuelRoutes() {}

  static void add(RoutesConfig routes, Duels duels) {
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
    routes.get("/ranking", ctx -> reply(ctx, 200, duels.ranking(Http.page(ctx))));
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

  private static UUID accountId(Context ctx) {
    try {
      return UUID.fromString(ctx.pathParam("id"));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("An account's id is a UUID.", e);
    }
  }
}
