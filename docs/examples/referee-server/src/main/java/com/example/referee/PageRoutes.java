package com.example.referee;

import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves the page, and under {@code /azar} the JavaScript module that it plays with. */
final class PageRoutes {
  /** A client needs the server's own release of the rules, so it checks its copy at each load. */
  private static final Map<String, String> HEADERS =
      Map.of(
          "Cache-Control", "no-cache",
          "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");

  private PageRoutes() {}

  static void add(JavalinConfig config, Path module) {
    if (!Files.exists(module.resolve("azar.js"))) {
      String remedy = "The JavaScript module is not built. Start the server with ./play.";
      config.routes.get("/", ctx -> ctx.status(503).result(remedy));
      return;
    }
    serve(config, "/azar", module.toAbsolutePath().normalize().toString(), Location.EXTERNAL);
    serve(config, "/", "/page", Location.CLASSPATH);
  }

  private static void serve(JavalinConfig config, String path, String folder, Location location) {
    config.staticFiles.add(
        files -> {
          files.hostedPath = path;
          files.directory = folder;
          files.location = location;
          files.headers = HEADERS;
        });
  }
}
