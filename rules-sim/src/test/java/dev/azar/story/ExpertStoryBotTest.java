package dev.azar.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.story.StoryPackType;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelView;
import dev.azar.duel.Duelist;
import dev.azar.duel.Play;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpertStoryBotTest {
  private int imagined;

  @Test
  @Tag("external")
  void itFinishesTheClassicStoryWithinItsAllowanceOfImaginedDuels(@TempDir Path folder) {
    Path classic = folder.resolve("classic");
    Cli.run("pack", "import", Cli.sharedData("classic"), classic).ok();
    StoryPack pack = Packs.load(new StoryPackType(), PackChoice.of(classic.toString())).content();
    StoryRules rules = new StoryRules(pack);
    DuelGame duels = rules.solo().game();
    Duelist expert = (Duelist) duels.bots().get("expert");
    Duelist tec = (Duelist) duels.bots().get("tec");
    CardWorth worth = new CardWorth(pack.duel().catalog());
    ExpertStoryBot bot =
        new ExpertStoryBot(
            pack.campaign(),
            new StoryCoach(pack.duel(), duels, counted(expert), counted(tec)),
            new StoryBot(pack, worth, expert),
            new StoryBot(pack, worth, tec));

    Story story = rules.start(new StorySetup.NewGame("Ana"), Rng.of(0));
    for (int step = 0; step < 200_000 && rules.turn(story).awaits(Seat.FIRST); step++) {
      StoryAction action =
          bot.choose(rules.view(story, Seat.FIRST), rules.legal(story, Seat.FIRST), Rng.of(step));
      story = rules.step(story, Seat.FIRST, action).orThrow().state();
    }

    assertThat(story.progress().scene()).isEqualTo("end");
    assertThat(story.duels()).isLessThanOrEqualTo(1_000);
    assertThat(story.progress().cards().bought()).isNotEmpty();
    assertThat(imagined).isBetween(1, 200_000);
  }

  private Duelist counted(Duelist duelist) {
    return new Duelist() {
      @Override
      public Play play(DuelView view) {
        imagined += view.turn() == 1 ? 1 : 0;
        return duelist.play(view);
      }

      @Override
      public DuelAction act(DuelView view) {
        return duelist.act(view);
      }
    };
  }
}
