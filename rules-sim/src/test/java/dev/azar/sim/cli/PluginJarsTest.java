package dev.azar.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import dev.azar.sim.cli.internal.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;

class PluginJarsTest {
  private static final String SERVICES = "META-INF/services/dev.azar.data.Plugin";

  @TempDir Path folder;

  /** On the class path, but registered only by the jar of a test. */
  @Command(name = "echo", footer = "%nExample: azar echo")
  public static final class Echo implements Subcommand {
    @Override
    public int run(Terminal terminal) {
      terminal.println(Usage.line(List.of("azar", "echo")));
      return DONE;
    }
  }

  @Test
  void aJarIsReadWhereverTheOptionStandsAndOnlyForThatCommand() throws IOException {
    Path jar = jar(SERVICES, Echo.class.getName());

    assertThat(Cli.run("--plugin", jar, "echo").ok())
        .contains("azar echo --plugin ", "my game.jar'");
    assertThat(Cli.run("echo", "--plugin=" + jar).ok()).contains("azar echo --plugin ");
    assertThat(Cli.run("echo").refusal()).contains("there is no command \"echo\"");
  }

  @Test
  void whatIsNoPluginIsRefusedWithItsCause() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "no jar");

    assertThat(Cli.run("list", "--plugin").refusal()).contains("needs a jar");
    assertThat(Cli.run("list", "--plugin", folder.resolve("gone.jar")).refusal())
        .contains("gone.jar: there is no such file");
    assertThat(Cli.run("list", "--plugin", text).refusal())
        .contains("notes.txt: it cannot be read as a jar");
    assertThat(Cli.run("list", "--plugin", folder).refusal()).contains("there is no " + SERVICES);
  }

  @Test
  void aMisspeltClassIsNamed() throws IOException {
    assertThat(Cli.run("list", "--plugin", jar(SERVICES, "org.example.Missing")).refusal())
        .contains("my game.jar", "org.example.Missing");
  }

  private Path jar(String entry, String text) throws IOException {
    Path jar = folder.resolve("my game.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry(entry));
      out.write(text.getBytes(UTF_8));
    }
    return jar;
  }
}
