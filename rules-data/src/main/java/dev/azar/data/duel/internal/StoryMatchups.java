package dev.azar.data.duel.internal;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Plugin;
import dev.azar.data.pack.PackType;
import dev.azar.duel.internal.Matchup;

/**
 * Tells where the story meets each rival, for {@code --terrain story}.
 *
 * @param <P> the pack that holds the story
 */
public interface StoryMatchups<P> extends Plugin {
  PackType<P> packType();

  /** Every duel of the story, in the order written. */
  ImmutableList<Matchup> in(P pack);
}
