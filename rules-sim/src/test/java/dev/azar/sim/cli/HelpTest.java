package dev.azar.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import dev.azar.sim.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

  static Stream<String> commands() {
    return within(CommandParser.parserFor(List.of()));
  }

  private static Stream<String> within(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(HelpTest::within));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyHelpHasAnExampleOfItsCommandThatParses(String command) {
    String help = Cli.run(arguments(command + " --help").toArray()).ok();

    assertThat(help).contains("--plugin", "\nExample");
    List<String> lines =
        help.substring(help.indexOf("azar", help.indexOf("\nExample")))
            .replace("\\\n", "")
            .lines()
            .toList();
    String example = lines.get(0);
    assertThat(lines.stream().skip(1).limit(1))
        .as("an example that the help wraps cannot be pasted")
        .allMatch(next -> next.isEmpty() || next.contains("azar "));
    assertThat(example).startsWith(command);
    List<String> args = arguments(example);
    assertThat(CommandParser.parserFor(args).parseArgs(args.toArray(String[]::new)).hasSubcommand())
        .isTrue();
  }

  @Test
  void theVersionIsOneLine() {
    assertThat(Cli.run("--version").ok()).matches("azar \\S+\n");
  }

  @Test
  @Tag("external")
  void bashCompletesCommandsGamesAndTheirOptions(@TempDir Path folder) throws Exception {
    Path script = Files.writeString(folder.resolve("completion"), Cli.run("completion").ok());

    assertThat(completions(script, "azar com")).containsExactlyInAnyOrder("compare", "completion");
    assertThat(completions(script, "azar pack ex")).containsExactly("export");
    assertThat(completions(script, "azar sim lo")).containsExactlyInAnyOrder("lobby", "loot");
    assertThat(completions(script, "azar play vo")).containsExactly("voyage");
    assertThat(completions(script, "azar play ch")).containsExactly("chess");
    assertThat(completions(script, "azar play di")).isEmpty();
    assertThat(completions(script, "azar sim lobby --hum")).containsExactly("--humans-per-hour");
    assertThat(completions(script, "azar sim lobby --format j")).containsExactly("json");
  }

  private static List<String> completions(Path script, String line) throws Exception {
    String press =
        "source \"$1\"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " _complete_azar; echo \"${COMPREPLY[@]}\"";
    Process bash = new ProcessBuilder("bash", "-c", press, "bash", script.toString(), line).start();
    String offered = new String(bash.getInputStream().readAllBytes(), UTF_8);
    assertThat(bash.waitFor()).isZero();
    return Splitter.on(' ').trimResults().omitEmptyStrings().splitToList(offered);
  }

  /** The words after "azar", up to a pipe or a redirection. */
  private static List<String> arguments(String line) {
    return WORD.matcher(line)
        .results()
        .skip(1)
        .takeWhile(word -> !List.of(">", "|").contains(word.group()))
        .map(
            word ->
                word.group(3) != null
                    ? word.group(3)
                    : word.group().substring(1, word.group().length() - 1))
        .toList();
  }
}
