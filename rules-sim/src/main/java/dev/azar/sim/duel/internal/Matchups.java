package dev.azar.sim.duel.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.Registry;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.internal.StoryMatchups;
import dev.azar.data.pack.PackType;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rival;
import dev.azar.duel.Terrain;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.stream.Stream;

/** Puts rivals on the terrain that {@code --terrain} names. */
public final class Matchups {
  public static final String HELP = "The terrain at the start; story puts each rival on its own.";
  public static final String LABEL = "ID|NAME|story";

  private static final String STORY = "story";

  /** Loads the run's pack as another type of its family. */
  public interface PackLoader {
    <P> P load(PackType<P> type);
  }

  private Matchups() {}

  /** A rival that the story meets twice is on its first terrain, and one it never meets on none. */
  public static ImmutableList<Matchup> of(
      DuelPack pack, List<Rival> rivals, String terrain, boolean locked, PackLoader loader) {
    if (!meansTheStory(pack, terrain)) {
      int number = new DuelOptions(pack.catalog()).terrain(terrain);
      return rivals.stream()
          .map(rival -> new Matchup(rival.id(), number, locked))
          .collect(toImmutableList());
    }
    List<Matchup> story = read((StoryMatchups<?>) Registry.all(StoryMatchups.class).get(0), loader);
    return rivals.stream()
        .map(
            rival ->
                story.stream()
                    .filter(duel -> duel.rival() == rival.id())
                    .findFirst()
                    .orElse(new Matchup(rival.id(), Terrain.NONE, false)))
        .map(duel -> new Matchup(duel.rival(), duel.terrain(), duel.locked() || locked))
        .collect(toImmutableList());
  }

  /** A pack's own terrain of that name wins. */
  private static boolean meansTheStory(DuelPack pack, String terrain) {
    return Names.folded(terrain).equals(STORY)
        && pack.terrains().stream()
            .flatMap(each -> Stream.concat(Stream.of(each.name()), each.aliases().stream()))
            .noneMatch(name -> Names.folded(name).equals(STORY));
  }

  private static <P> List<Matchup> read(StoryMatchups<P> story, PackLoader loader) {
    try {
      return story.in(loader.load(story.packType()));
    } catch (BadInputException e) {
      throw new BadInputException("--terrain story needs the pack's story.\n" + e.getMessage(), e);
    }
  }
}
