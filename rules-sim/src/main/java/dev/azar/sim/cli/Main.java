package dev.azar.sim.cli;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.internal.Warnings;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.sim.cli.internal.PluginJars;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The {@code azar} program. */
public final class Main {
  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), Arrays.asList(args)));
  }

  /** Runs a command and returns its exit status. */
  public static int run(Terminal terminal, List<String> args) {
    // One command may load a pack many times.
    Set<String> said = ConcurrentHashMap.newKeySet();
    Consumer<String> once =
        warning -> {
          if (said.add(warning)) {
            terminal.warn(warning);
          }
        };
    try {
      return Warnings.sentTo(once, () -> PluginJars.with(args, rest -> execute(terminal, rest)));
    } catch (CommandLine.ParameterException e) {
      terminal.note(explain(e));
    } catch (BadInputException | InvalidValueException e) {
      terminal.note(Strings.nullToEmpty(e.getMessage()));
    }
    return Subcommand.BAD_INPUT;
  }

  private static int execute(Terminal terminal, List<String> args) {
    CommandLine.ParseResult parsed =
        CommandParser.parserFor(args).parseArgs(args.toArray(String[]::new));
    if (parsed.isVersionHelpRequested()) {
      terminal.println(
          "azar "
              + Objects.requireNonNullElse(
                  Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
      return Subcommand.DONE;
    }
    CommandLine chosen = Lists.reverse(parsed.asCommandLineList()).get(0);
    if (chosen.getCommand() instanceof Subcommand command && !chosen.isUsageHelpRequested()) {
      return command.run(terminal);
    }
    terminal.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
    return Subcommand.DONE;
  }

  private static String explain(CommandLine.ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String seeHelp = "\nSee: " + command.qualifiedName() + " --help";
    if (!(failure instanceof CommandLine.UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return failure.getMessage() + seeHelp;
    }
    String word = unmatched.getUnmatched().get(0);
    if (word.startsWith("-")) {
      String name = Splitter.on('=').splitToList(word).get(0);
      return "there is no option "
          + name
          + "."
          + Names.didYouMean(name, Lists.transform(command.options(), OptionSpec::longestName))
          + seeHelp;
    }
    Set<String> commands = command.subcommands().keySet();
    return (commands.isEmpty()
            ? "\"" + word + "\" is one argument too many."
            : "there is no command \"" + word + "\"." + Names.didYouMean(word, commands))
        + seeHelp;
  }
}
