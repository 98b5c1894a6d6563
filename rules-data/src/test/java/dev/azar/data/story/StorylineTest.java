package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.story.Campaign;
import dev.azar.story.StoryPack;
import dev.azar.story.Storyline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorylineTest {
  private static final StoryPackType TYPE = new StoryPackType();

  @TempDir Path folder;

  @Test
  void theEndingIsAlwaysReachableAndExactlySixAndThirtyTwoCanBeMissed() {
    Campaign.Report report = Walker.PACK.campaign().check();

    assertThat(report.missable()).containsExactly(6, 32);
    assertThat(report.unusedScenes()).isEmpty();
  }

  @Test
  void aPlantedDeadEndIsReportedAtItsLineWithThePathThere() throws IOException {
    write(
        """
        start: road
        scenes:
          - id: road
            choices:
              - {id: dig, to: road, effects: set rope}
              - {id: cave, to: troll}
          - id: troll
            duel: {rival: 1, won: end, lost: pit}
          - id: pit
            choices: [{id: climb, to: road, when: rope}]
        """);

    assertThatThrownBy(() -> Packs.check(PackFiles.find(TYPE, Optional.of(folder.toString()))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("story.yaml:9", "road > [cave] > troll > [lost] > pit");
  }

  @Test
  void everyFaultOfAScriptIsListedAtItsLine() throws IOException {
    write(
        """
        start: road
        scenes:
          - id: road
            lines: ["{77}: Halt."]
            effects: [set rope, give 5]
            choices: [{id: on, to: troll, when: ropes}]
          - id: troll
            duel:
              rival: 40
              terrain: see
              won: rode
        """);

    assertThatThrownBy(() -> Packs.load(TYPE, PackChoice.of(folder.toString())))
        .hasMessageContainingAll(
            "story.yaml:4: story.scenes[0].lines[0]: the pack has no rival 77.",
            "story.yaml:5: story.scenes[0].effects: the story has no effect \"give 5\".",
            "story.yaml:6: story.scenes[0].choices[0].when: no effect sets the flag \"ropes\". Did you mean \"rope\"?",
            "story.yaml:9: story.scenes[1].duel.rival: the pack has no rival 40.",
            "story.yaml:10: story.scenes[1].duel.terrain:",
            "story.yaml:11: story.scenes[1].duel.won: there is no scene \"rode\". Did you mean \"road\"?");
  }

  @Test
  void linesNameTheRivalsOfWhicheverCardsThePackHas() {
    StoryPack renamed =
        Packs.load(TYPE, PackChoice.DEFAULT.set("rivals[0].name=Simon $1")).content();

    assertThat(Walker.newGame(renamed).place().lines().get(1)).startsWith("Simon $1: ");
  }

  @Test
  void theGraphInTheDocsIsTheScripts() throws IOException {
    Path page = Path.of(System.getProperty("azar.root"), "docs/games/story.md");

    assertThat(Files.readString(page))
        .contains("```mermaid\n" + Walker.PACK.campaign().chart() + "```\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {id: a, next: a}                                        | story.start: its jumps go round for ever.
          {id: a, shop: true}                                     | story.scenes[0]: nobody can stop here
          {id: a, next: [end if ghost, end]}                      | story.scenes[0].next: no effect sets the flag "ghost".
          {id: a, effects: unlock 40}                             | story.scenes[0].effects: the pack has no rival 40.
          {id: a, choices: [{id: b, to: end, effects: unlock x}]} | story.scenes[0].choices[0].effects: the story has no effect
          {id: a, choices: [{id: b, to: end, text: "{40}"}]}      | story.scenes[0].choices[0].text: the pack has no rival 40.
          {id: a, choices: [{id: b, to: c}], duel: {rival: 1, won: end}}            | story.scenes[0].choices[0].to: there is no scene "c".
          {id: a, choices: [{id: b, to: end}], duel: {rival: 1, won: end, lost: c}} | story.scenes[0].duel.lost: there is no scene "c".
          """)
  void aFaultIsNamedByThePathThatItWasWrittenAt(String scene, String fault) {
    Storyline story =
        Documents.read(
            InputFile.ofText("story.yaml", "{start: a, scenes: [" + scene + "]}"), Storyline.class);

    assertThatThrownBy(() -> new StoryPack.Builder().from(Walker.PACK).story(story).build())
        .hasMessageStartingWith(fault);
  }

  @Test
  void aCounterThatFallsForEverIsTooMuchToCheck() {
    String scene =
        "{id: a, choices: [{id: b, to: a, effects: add n -1}, {id: c, to: end, when: n}]}";
    Storyline story =
        Documents.read(
            InputFile.ofText("story.yaml", "{start: a, scenes: [" + scene + "]}"), Storyline.class);
    Campaign campaign = new StoryPack.Builder().from(Walker.PACK).story(story).build().campaign();

    assertThatThrownBy(campaign::check)
        .hasMessageStartingWith("story.start: the script has over 200000 states");
  }

  private void write(String story) throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"), "{format: 1, game: duel, name: mine, extends: default}");
    Files.writeString(folder.resolve("story.yaml"), story);
  }
}
