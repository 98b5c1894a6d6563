package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** What Limbo says when nobody real does. */
@Value.Immutable
public interface LimboLines {
  /** The Echo of a player who wrote no epitaph. */
  String defaultEpitaph();

  /** What the ownerless voices say. */
  ImmutableList<String> voices();

  /** Who signs a voice. */
  String voiceSignature();

  /** The warning, shown with a voice, that nobody is behind it. */
  String voiceNotice();

  /** A lost soul's epitaph, with {@code {circle}} and, if wanted, {@code {name}} to fill in. */
  String soulEpitaph();

  /** The epitaphs of orphans. */
  ImmutableList<String> orphanEpitaphs();

  /** Who signs an orphan's epitaph. */
  String orphanSignature();

  /** The names of a spectre when nobody real fell near. */
  ImmutableList<String> spectreNames();

  /** Checks the lines as they are built. */
  @Value.Check
  default void check() {
    new Faults()
        .check(!voices().isEmpty(), "voices", "needs a line. Add one.")
        .check(!orphanEpitaphs().isEmpty(), "orphanEpitaphs", "needs a line. Add one.")
        .check(!spectreNames().isEmpty(), "spectreNames", "needs a name. Add one.")
        .check(
            soulEpitaph().contains("{circle}"),
            "soulEpitaph",
            "must say where the soul fell. Add {circle}.")
        .throwIfAny();
  }

  /** Builds the lines; {@code from(lines)} starts from others. */
  final class Builder extends ImmutableLimboLines.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
