package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.azar.data.pack.PackFiles;
import dev.azar.data.story.StoryPlugin;
import dev.azar.data.text.Language;
import dev.azar.data.text.Translations;
import dev.azar.data.text.WebTexts;
import io.javalin.config.RoutesConfig;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Serves all that the page shows, in the reader's language. Nothing that is stored depends on it.
 */
final class TextRoutes {
  private static final Language ENGLISH = Language.of("en");
  private static final Language SPANISH = Language.of("es");

  private TextRoutes() {}

  /** The language that a request asks for with {@code lang}, or else English. */
  static Language language(String asked) {
    return String.valueOf(asked).matches("es(-.*)?") ? SPANISH : ENGLISH;
  }

  static void add(RoutesConfig routes) {
    Map<Language, byte[]> catalogues = new ConcurrentHashMap<>();
    routes.get(
        "/texts",
        ctx -> {
          Language language = language(ctx.queryParam("lang"));
          ctx.contentType("application/json")
              .result(catalogues.computeIfAbsent(language, TextRoutes::catalogue));
        });
  }

  private static byte[] catalogue(Language language) {
    StoryPlugin story = new StoryPlugin();
    Translations texts =
        Translations.ofGame(story, PackFiles.find(story.packType(), Optional.empty()));
    return WebTexts.text(language, texts, "page").getBytes(UTF_8);
  }
}
