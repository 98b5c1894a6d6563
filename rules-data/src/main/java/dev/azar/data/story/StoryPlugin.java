package dev.azar.data.story;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Rng;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StorySetup;
import java.util.Optional;

/** Registers the campaign as the game {@code story}. */
public final class StoryPlugin implements GamePlugin<StoryPack, StoryPlugin.Choices, StorySetup> {
  /** The options. */
  public record Choices(
      @Help(value = "Your name in a new game.", label = "NAME") @Default("Prince") String name,
      @Help(value = "A host's story save to start from.", label = "FILE")
          Optional<InputFile> load) {}

  /** The registration. */
  public StoryPlugin() {}

  @Override
  public String name() {
    return "story";
  }

  @Override
  public String summary() {
    return "The duel campaign in seven stages, with shops, saves and Free Duel.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("story", "duel", "script", "referee");
  }

  @Override
  public PackType<StoryPack> packType() {
    return new StoryPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public StoryGame game(StoryPack pack) {
    return new StoryGame(pack);
  }

  @Override
  public StorySetup setup(StoryPack pack, Choices options, Rng rng) {
    if (options.load().isPresent()) {
      return new StorySetup.Resume(CloudSaveFile.read(options.load().get(), pack).progress());
    }
    try {
      return new StorySetup.NewGame(options.name());
    } catch (InvalidValueException e) {
      throw new BadInputException("--" + e.getMessage(), e);
    }
  }
}
