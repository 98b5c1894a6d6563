package dev.azar.sim.cli;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code --pack} and {@code --set}, as a picocli mixin. */
public final class PackOptions {
  @Option(
      names = "--pack",
      paramLabel = "DIR|NAME",
      description = "A pack's folder, or an embedded pack's name.")
  private Optional<String> source = Optional.empty();

  @Option(
      names = "--set",
      paramLabel = "PATH=VALUE",
      description = "Overrides one value of the pack. May be repeated.")
  private List<String> overrides = new ArrayList<>();

  /** Creates the options with no pack and no override chosen. */
  public PackOptions() {}

  /** Returns the pack and the overrides that the user chose. */
  public PackChoice choice() {
    return new PackChoice(source, ImmutableList.copyOf(overrides));
  }
}
