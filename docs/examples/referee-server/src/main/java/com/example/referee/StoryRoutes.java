package com.example.referee;

import static com.example.referee.Http.body;
import static com.example.referee.Http.reply;
import static com.example.referee.LoginRoutes.token;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.azar.data.story.WebPack;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryRequest;
import io.javalin.config.RoutesConfig;
import java.util.UUID;

/** The routes of the story. A refusal is still a whole answer, with the account to go on from. */
final class StoryRoutes {
  private StoryRoutes() {}

  static void add(RoutesConfig routes, Logins logins, Stories stories) {
    byte[] pack = WebPack.text(Stories.PACK).getBytes(UTF_8);
    routes.get("/story/pack", ctx -> ctx.contentType("application/json").result(pack));
    routes.get("/story/ranking", ctx -> reply(ctx, 200, stories.ranking(Http.page(ctx))));
    routes.get("/story", ctx -> reply(ctx, 200, stories.refresh(logins.player(token(ctx)))));
    routes.post(
        "/story",
        ctx -> {
          UUID player = logins.player(token(ctx));
          StoryAnswer answer = stories.answer(player, body(ctx, StoryRequest.class));
          reply(ctx, answer.refusal().map(StoryRoutes::status).orElse(200), answer);
        });
  }

  private static int status(StoryAnswer.Refusal refusal) {
    return refusal.code().equals("story.stale") ? 409 : 422;
  }
}
