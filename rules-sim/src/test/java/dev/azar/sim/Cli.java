package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.azar.data.Json;
import dev.azar.sim.cli.Main;
import dev.azar.sim.cli.Terminal;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What the command line did, run in this JVM. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return typing("", args);
  }

  /** Runs a command, given as one line, with these classes registered by a file in the folder. */
  public static Cli withPlugins(Path folder, List<Class<?>> plugins, String command)
      throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(
        services.resolve("dev.azar.data.Plugin"), plugins.stream().map(Class::getName).toList());
    return run(Splitter.on(' ').splitToList(command + " --plugin " + folder).toArray());
  }

  public static Cli typing(String input, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new Terminal(new StringReader(input), out, err),
            Arrays.stream(args).map(Object::toString).toList());
    return new Cli(status, out.toString(), err.toString());
  }

  /** A file under the shared data folder. Tests that call this carry the tag "external". */
  public static Path sharedData(String path) {
    Path file = Path.of(System.getProperty("azar.shared"), "data", path);
    assertThat(file).exists();
    return file;
  }

  /** The output of a command that must have succeeded. */
  public String ok() {
    assertThat(status).as(err).isZero();
    return out;
  }

  public JsonNode json() {
    return Json.read(ok(), JsonNode.class);
  }

  /** The message of a command that must have been refused as bad input, with no stack trace. */
  public String refusal() {
    assertThat(status).as(out).isEqualTo(2);
    assertThat(err).doesNotContain("Exception", "\tat ");
    return err;
  }
}
