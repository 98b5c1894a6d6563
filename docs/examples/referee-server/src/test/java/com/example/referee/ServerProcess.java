package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The server in a JVM of its own, on a free port of its default host. */
record ServerProcess(Process process, BotClient bot, int port) implements AutoCloseable {
  /** With the quick compiler alone, which starts sooner. */
  static ServerProcess start(Path folder) throws IOException {
    return start(folder, "-XX:TieredStopAtLevel=1");
  }

  static ServerProcess start(Path folder, String jvmOption) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                jvmOption,
                "-cp",
                System.getProperty("java.class.path"),
                "-Dport=0",
                "-Ddb=" + folder.resolve("referee.db"),
                // A killed JVM leaves SQLite's unpacked library behind.
                "-Dorg.sqlite.tmpdir=" + folder,
                Server.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    // However a test ends, its server has two minutes at most.
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
    String line = process.inputReader(UTF_8).readLine();
    if (line == null || !line.startsWith("Listening on http://127.0.0.1:")) {
      process.destroyForcibly();
      throw new IOException("the server did not start on 127.0.0.1: " + line);
    }
    URI address = URI.create(line.substring(line.indexOf("http")));
    return new ServerProcess(process, new BotClient(address), address.getPort());
  }

  /** Sends SIGKILL, and returns the exit code. */
  int kill() {
    return process.destroyForcibly().onExit().join().exitValue();
  }

  @Override
  public void close() {
    kill();
  }
}
