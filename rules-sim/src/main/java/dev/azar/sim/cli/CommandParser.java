package dev.azar.sim.cli;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.Plugin;
import dev.azar.data.Registry;
import dev.azar.data.internal.Precedence;
import dev.azar.kernel.Seat;
import dev.azar.sim.cli.internal.OwnOptions;
import dev.azar.sim.cli.internal.PluginJars;
import dev.azar.sim.cli.internal.lab.CompareCommand;
import dev.azar.sim.cli.internal.lab.ExactCommand;
import dev.azar.sim.cli.internal.lab.GateCommand;
import dev.azar.sim.cli.internal.lab.OptimizeCommand;
import dev.azar.sim.cli.internal.lab.SimCommand;
import dev.azar.sim.cli.internal.lab.SkillCommand;
import dev.azar.sim.cli.internal.lab.SweepCommand;
import dev.azar.sim.cli.internal.lab.TuneCommand;
import dev.azar.sim.cli.internal.pack.PackCommand;
import dev.azar.sim.cli.internal.pack.SchemaCommand;
import dev.azar.sim.cli.internal.play.CheckCommand;
import dev.azar.sim.cli.internal.play.PlayCommand;
import dev.azar.sim.cli.internal.play.ReplayCommand;
import dev.azar.sim.cli.internal.play.VerifyCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Builds the command-line parser. To start quickly, it models only the command that was asked for.
 */
final class CommandParser {
  private CommandParser() {}

  private static ImmutableList<Subcommand> builtIn() {
    return ImmutableList.of(
        new ListCommand(),
        new SimCommand(),
        new ExactCommand(),
        new CompareCommand(),
        new SweepCommand(),
        new TuneCommand(),
        new SkillCommand(),
        new OptimizeCommand(),
        new GateCommand(),
        new PlayCommand(),
        new ReplayCommand(),
        new VerifyCommand(),
        new CheckCommand(),
        new PackCommand(),
        new SchemaCommand(),
        new CompletionCommand());
  }

  static CommandLine parserFor(List<String> args) {
    CommandSpec root = CommandSpec.create().name("azar");
    root.usageMessage()
        .description("Deterministic game rules, and a simulator that runs them.")
        .footer("%nExample: azar sim purgatory");
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Prints the version.")
            .build());
    root.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(CommandLine.ScopeType.INHERIT)
            .description("Shows this help.")
            .build());
    root.addOption(PluginJars.option());
    CommandLine parser = new CommandLine(root);
    for (Subcommand command : candidates(args.isEmpty() ? "" : args.get(0))) {
      CommandLine sub = new CommandLine(command);
      parser.addSubcommand(command.name(), sub);
      if (command instanceof OwnOptions.Accepting taker
          && !args.isEmpty()
          && command.name().equals(args.get(0))) {
        subject(sub.getCommandSpec(), taker, args)
            .ifPresent(name -> taker.ownOptions().addTo(sub.getCommandSpec(), taker, name));
      }
    }
    return parser
        .registerConverter(Seat.class, CommandParser::seat)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(true);
  }

  private static List<Subcommand> candidates(String name) {
    Predicate<Subcommand> wanted = command -> command.name().equals(name);
    List<Subcommand> all = new ArrayList<>(builtIn());
    if (all.stream().filter(wanted).allMatch(Precedence::isAddition)) {
      ImmutableList<Plugin> plugins = Registry.all(Subcommand.class);
      all.removeIf(command -> Precedence.yields(command, plugins));
      plugins.forEach(plugin -> all.add((Subcommand) plugin));
    }
    return all.stream().anyMatch(wanted) ? all.stream().filter(wanted).limit(1).toList() : all;
  }

  /** Returns the first word after the command that is neither an option nor an option's value. */
  private static Optional<String> subject(
      CommandSpec command, OwnOptions.Accepting taker, List<String> args) {
    for (int i = 1; i < args.size(); i++) {
      String word = args.get(i);
      if (!word.startsWith("-")) {
        return Optional.of(word);
      }
      OptionSpec option = command.findOption(word);
      boolean takesNext =
          option == null ? word.startsWith("--") && !word.contains("=") : option.arity().min() > 0;
      // A flag of ours may be replaced by the game's option of that name, which takes a value.
      boolean mayTakeNext =
          OwnOptions.yields(command, word)
              && !word.contains("=")
              && i + 1 < args.size()
              && isValue(args.get(i + 1), taker);
      i += takesNext || mayTakeNext ? 1 : 0;
    }
    return Optional.empty();
  }

  private static boolean isValue(String word, OwnOptions.Accepting taker) {
    try {
      taker.optionsOf(word);
      return false;
    } catch (BadInputException noSuchSubject) {
      return !word.startsWith("-");
    }
  }

  private static Seat seat(String text) {
    try {
      return Seat.parse(text);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }
}
