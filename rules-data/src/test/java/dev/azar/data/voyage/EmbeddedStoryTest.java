package dev.azar.data.voyage;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Generation;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestPack;
import dev.azar.voyage.Voyage;
import dev.azar.voyage.VoyageGame;
import dev.azar.voyage.VoyagePack;
import dev.azar.voyage.VoyageSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.Test;

class EmbeddedStoryTest {
  private static final VoyagePack PACK = Packs.standard(new VoyagePackType());

  @Test
  void theEmbeddedStoryIsGeneratedFromItsSources() {
    List<String> warnings = new ArrayList<>();
    Generation generation =
        Generation.of(PackFiles.embedded(new VoyagePackType(), "default"), warnings::add);

    assertThat(generation.changed().keySet()).isEmpty();
    assertThat(generation.leftOver()).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void twoSourcesThatWouldMakeOneFileAreAFault() {
    var sources =
        ImmutableSortedMap.of(
            "transcripts/eli.TXT", InputFile.ofText("eli.TXT", "Hello."),
            "transcripts/eli.txt", InputFile.ofText("eli.txt", "Good day."));

    assertThatThrownBy(() -> new StoryGenerator().generate(sources, warning -> {}))
        .hasMessage("eli.txt: eli.TXT also makes conversations/eli.yaml. Keep one.");
  }

  @Provide
  Arbitrary<Set<String>> someQuests() {
    List<String> ids = Lists.transform(PACK.questing().quests(), Quest::id);
    return Arbitraries.of(ids)
        .set()
        .ofMaxSize(ids.size() * 9 / 10)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  @Property(seed = "1", tries = 12)
  void whateverIsDisabledTheBotFinishesTheRestOfTheStory(
      @ForAll("someQuests") Set<String> disabled, @ForAll long seed) {
    QuestPack whole = PACK.questing();
    ImmutableList<Quest> quests =
        whole.quests().stream()
            .map(
                q ->
                    new Quest(
                        q.id(),
                        q.title(),
                        q.giver(),
                        q.island(),
                        q.prerequisites(),
                        q.objectives(),
                        q.rewards(),
                        "",
                        "",
                        disabled.contains(q.id())))
            .collect(toImmutableList());
    VoyageGame game =
        new VoyageGame(
            new VoyagePack.Builder()
                .from(PACK)
                .questing(
                    new QuestPack(
                        whole.people(), quests, whole.slots(), whole.items(), whole.crossings()))
                .build());

    Voyage end =
        Playout.run(
            game.rules(),
            game.start(new VoyageSetup(1), Rng.of(1)),
            Rng.of(seed),
            List.of(game.bots().get("greedy")),
            2_000,
            Playout.unwatched());

    assertThat(end.log().done())
        .containsExactlyInAnyOrderElementsOf(
            quests.stream().filter(quest -> !quest.disabled()).map(Quest::id).toList());
  }
}
