package com.example.referee;

import io.javalin.Javalin;
import java.nio.file.Path;
import java.time.Clock;
import java.time.InstantSource;

/** Starts the server, and puts its groups of routes together. */
public final class Server {
  private Server() {}

  /**
   * Serves until it is stopped. The properties are {@code host}, {@code port}, {@code db} and
   * {@code module}.
   */
  public static void main(String[] args) {
    String host = System.getProperty("host", "127.0.0.1");
    Store store = new Store(Path.of(System.getProperty("db", "referee.db")));
    Javalin server = start(store, Clock.systemUTC(), host, Integer.getInteger("port", 7070));
    // Closing the database folds its write-ahead log into it, which leaves one whole file.
    Runnable stop =
        () -> {
          server.stop();
          store.close();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop));
    System.out.println("Listening on http://" + host + ":" + server.port());
  }

  static Javalin start(Store store, InstantSource clock, String host, int port) {
    Duels duels = new Duels(store, clock);
    Stories stories = new Stories(store, clock);
    Logins logins = new Logins(store, clock);
    Path module = Path.of(System.getProperty("module", "../../../rules-data/web/target/azar"));
    return Javalin.create(
            config -> {
              Http.answerFailures(config.routes);
              LoginRoutes.add(config.routes, logins, stories);
              StoryRoutes.add(config.routes, logins, stories);
              DuelRoutes.add(config.routes, duels);
              LiveRoutes.add(config, store, clock);
              TextRoutes.add(config.routes);
              PageRoutes.add(config, module);
            })
        .start(host, port);
  }
}
