package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * A user's choice of pack: {@code --pack} and {@code --set}.
 *
 * @param source a folder, or the name of an embedded pack; empty for the default
 * @param overrides each {@code PATH=VALUE}, applied in order
 */
public record PackChoice(Optional<String> source, ImmutableList<String> overrides) {
  /** The default pack, with no overrides. */
  public static final PackChoice DEFAULT = new PackChoice(Optional.empty(), ImmutableList.of());

  /** Chooses a folder or an embedded pack, with no overrides. */
  public static PackChoice of(String source) {
    return new PackChoice(Optional.of(source), ImmutableList.of());
  }

  /** Returns this choice with one more override. */
  public PackChoice set(String pathAndValue) {
    return new PackChoice(
        source, ImmutableList.<String>builder().addAll(overrides).add(pathAndValue).build());
  }
}
