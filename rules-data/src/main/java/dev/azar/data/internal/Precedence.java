package dev.azar.data.internal;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.Plugin;
import java.util.List;

/**
 * Decides who keeps a name. Someone may have given their own game or command a name before Azar
 * used it, so every plugin and command that release 0.1.0 lacked gives way to an outsider's.
 */
public final class Precedence {
  /** The plugins and commands of release 0.1.0. Nothing is ever added to this list. */
  private static final ImmutableSet<String> FIRST_RELEASE =
      ImmutableSet.copyOf(
          Splitter.onPattern("\\s")
              .split(
                  """
                  ArenaPlugin ArenaScenario CampaignPlugin CampaignScenario CardsCommand CheckCommand
                  ChessPlugin ChessScenario ClassicImporter CompareCommand CompletionCommand
                  DealCommand DialPlugin DialScenario DuelPackType DuelPlugin DuelScenario
                  ExactCommand FarmScenario FightPlugin FightScenario FishingPackType
                  FishingScenario GateCommand GraphCommand LimboPlugin LimboScenario ListCommand
                  LobbyPlugin LobbyScenario PackCommand PerftCommand PlayCommand QuestScenario
                  ReplayCommand SeasonPackType SimCommand StoryGenerator StoryPlugin StoryScenario
                  SubtitlesCommand SweepCommand TuneCommand VerifyCommand VoyagePlugin"""));

  private Precedence() {}

  /** Returns whether the class comes from outside Azar. */
  public static boolean isOutsiders(Class<?> type) {
    return !type.getName().startsWith("dev.azar.");
  }

  /** Returns whether this is one of Azar's own that came after release 0.1.0. */
  public static boolean isAddition(Plugin plugin) {
    return !isOutsiders(plugin.getClass())
        && !FIRST_RELEASE.contains(plugin.getClass().getSimpleName());
  }

  /** Returns whether the plugin is an addition whose name an outsider has, among these others. */
  public static boolean yields(Plugin plugin, List<? extends Plugin> others) {
    return isAddition(plugin)
        && others.stream()
            .anyMatch(other -> isOutsiders(other.getClass()) && other.name().equals(plugin.name()));
  }
}
