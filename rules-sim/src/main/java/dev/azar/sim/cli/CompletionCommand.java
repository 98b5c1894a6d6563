package dev.azar.sim.cli;

import dev.azar.data.BadInputException;
import dev.azar.data.Registry;
import dev.azar.kernel.Names;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.internal.OwnOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
    name = "completion",
    description = {
      "Prints a script that completes commands, games and options in bash and zsh.",
      "Save it, and source that file from ~/.bashrc or ~/.zshrc."
    },
    footer = "%nExample: azar completion > ~/.azar-completion")
final class CompletionCommand implements Subcommand {
  @Override
  public int run(Terminal terminal) {
    SortedSet<String> subjects = new TreeSet<>();
    Scenarios.all().forEach(scenario -> subjects.add(scenario.name()));
    Registry.gamesAndWorlds().forEach(rules -> subjects.add(rules.name()));
    CommandSpec root = outline(CommandParser.parserFor(List.of()).getCommandSpec(), subjects);
    terminal.print(AutoComplete.bash("azar", new CommandLine(root)));
    return DONE;
  }

  /** A game or a scenario becomes a subcommand here, so that its own options complete after it. */
  private static CommandSpec outline(CommandSpec command, Set<String> subjects) {
    CommandSpec outline = optionsOf(command, command.name());
    command
        .subcommands()
        .forEach(
            (name, sub) -> outline.addSubcommand(name, outline(sub.getCommandSpec(), subjects)));
    if (command.userObject() instanceof OwnOptions.Accepting taker) {
      for (String subject : subjects) {
        withOwnOptions(command, taker, subject)
            .ifPresent(spec -> outline.addSubcommand(subject, spec));
      }
    }
    return outline;
  }

  /**
   * Returns nothing if the command does not take this subject. For example, {@code sim} takes no
   * world.
   */
  private static Optional<CommandSpec> withOwnOptions(
      CommandSpec command, OwnOptions.Accepting taker, String subject) {
    try {
      CommandSpec spec = optionsOf(command, command.name());
      new OwnOptions().addTo(spec, taker, subject);
      return taker.suggests(subject) ? Optional.of(spec.name(subject)) : Optional.empty();
    } catch (BadInputException notTaken) {
      return Optional.empty();
    }
  }

  private static CommandSpec optionsOf(CommandSpec command, String name) {
    CommandSpec copy = CommandSpec.create().name(name);
    for (OptionSpec option : command.options()) {
      // The script completes files for a Path, but not for an Optional or a List of them.
      Class<?> type = option.auxiliaryTypes()[0];
      OptionSpec.Builder plain =
          OptionSpec.builder(option.names())
              .type(type)
              .arity(option.arity())
              .paramLabel(option.paramLabel());
      if (type.isEnum()) {
        plain.completionCandidates(
            Arrays.stream(type.getEnumConstants()).map(each -> Names.of((Enum<?>) each)).toList());
      }
      copy.addOption(plain.build());
    }
    return copy;
  }
}
