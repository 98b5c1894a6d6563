package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Plugin;
import dev.azar.data.Vocabulary;
import dev.azar.data.pack.internal.EmbeddedPack;
import java.util.Optional;

/**
 * A kind of pack. Its embedded packs are the resource folders {@code azar/packs/FAMILY/NAME},
 * beside the class of its content. Each may have later {@linkplain EmbeddedPack versions}.
 *
 * <pre>{@code
 * PackType<DicePack> type = PackType.of("dice", DicePack.class);
 * }</pre>
 *
 * @param <P> a record, or an Immutables interface with a nested {@code Builder}
 */
public interface PackType<P> extends Plugin {
  /** Returns a type with one embedded pack, {@code default}. */
  static <P> PackType<P> of(String name, Class<P> content) {
    return new SimplePackType<>(name, content, Optional.empty());
  }

  /** Returns such a type with a {@link #vocabulary} of its own. */
  static <P> PackType<P> of(String name, Class<P> content, Vocabulary vocabulary) {
    return new SimplePackType<>(name, content, Optional.of(vocabulary));
  }

  /** Returns the class that a pack is loaded as. */
  Class<P> content();

  /** Returns the {@code game} in {@code pack.yaml}. Types of one family share a folder. */
  default String family() {
    return name();
  }

  /** Names the embedded packs, the default first. A released pack must never be removed. */
  default ImmutableList<String> embedded() {
    return ImmutableList.of("default");
  }

  /**
   * Returns the game's own words; the types of one family must agree on them. A type that declares
   * none is read as in release 0.1.0, with the digit key {@code password} and the unit {@code
   * starchips}, and {@code pack check} warns of each text that this changes.
   */
  default Optional<Vocabulary> vocabulary() {
    return Optional.empty();
  }

  /**
   * Returns where the pack holds text that players read, for {@code pack texts}. Each is the end of
   * a path, with no list indices: {@code cards.name}, or {@code lines} for that key at any depth.
   */
  default ImmutableList<String> texts() {
    return ImmutableList.of();
  }

  /**
   * Runs the checks that are too slow for every load, for {@code pack check}. It returns lines to
   * print, and throws {@link dev.azar.kernel.InvalidValueException} at faults.
   */
  default ImmutableList<String> inspect(P pack) {
    return ImmutableList.of();
  }
}
