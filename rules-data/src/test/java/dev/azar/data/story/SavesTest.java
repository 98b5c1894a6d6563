package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.kernel.Rng;
import dev.azar.story.CardCollection;
import dev.azar.story.CloudSave;
import dev.azar.story.Identity;
import dev.azar.story.Progress;
import dev.azar.story.Reward;
import dev.azar.story.Rivalry;
import dev.azar.story.StorySetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

class SavesTest {
  private static final Progress AT_THE_SHOP = Walker.newGame().go("leave", "shop").progress();

  @TempDir Path folder;

  @Test
  void aWrittenSaveResumesWhereItWasMade() {
    Progress progress = Walker.newGame().toTheTournament().act("save").story().saved();
    Path file = folder.resolve("save.json");
    CloudSaveFile.write(file, new CloudSave(1, 1, AT_THE_SHOP));
    CloudSaveFile.write(file, new CloudSave(2, 1, progress));

    Progress read = CloudSaveFile.read(InputFile.of(file), Walker.PACK).progress();

    assertThat(Walker.GAME.start(new StorySetup.Resume(read), Rng.of(5)).progress())
        .isEqualTo(progress);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\": 1 | \"format\": 2 | from a newer Azar",
        "\"slot\": 1, | \"slot\": 1 | line 6",
        "\"starchips\":0 | \"starchips\":-5 | starchips cannot be negative",
        "\"scene\":\"city-shop\", | '' | scene",
        "story-save | replay | it is not an Azar story-save"
      })
  void aCorruptOrNewerSaveGetsAClearErrorAndIsLeftUntouched(String good, String bad, String cause)
      throws IOException {
    CloudSave save = new CloudSave(1, 1, AT_THE_SHOP);
    String text = CloudSaveFile.text(save).replace(good, bad);
    Path file = Files.writeString(folder.resolve("save.json"), text);

    assertThatThrownBy(() -> CloudSaveFile.read(InputFile.of(file), Walker.PACK))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("save.json", cause);
    assertThatThrownBy(() -> CloudSaveFile.write(file, save))
        .hasMessageEndingWith("It is left as it is.");
    assertThat(file).hasContent(text);
  }

  @Test
  void aSaveThatDoesNotFitThePackSaysAllThatIsWrong() {
    CardCollection cards = CardCollection.of(List.of(1, 2)).plus(new Reward("D-POW", 1, 4000));
    Progress stray =
        new Progress(
            AT_THE_SHOP.duelist(), "attic", AT_THE_SHOP.memory(), cards, AT_THE_SHOP.rivals());

    assertThatThrownBy(
            () ->
                CloudSaveFile.read(
                    InputFile.ofText("save.json", CloudSaveFile.text(new CloudSave(1, 1, stray))),
                    Walker.PACK))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no scene \"attic\"", "cards.deck", "no card 4000");
  }

  @Test
  void aSaveAtASceneThatNoLongerStopsIsRefusedRatherThanStuck() {
    Progress stuck =
        new Progress(
            AT_THE_SHOP.duelist(),
            "plaza",
            AT_THE_SHOP.memory(),
            AT_THE_SHOP.cards(),
            AT_THE_SHOP.rivals());

    assertThatThrownBy(() -> Walker.GAME.start(new StorySetup.Resume(stuck), Rng.of(1)))
        .hasMessageContaining("no way on from \"plaza\"");
  }

  @Test
  void loginReturnsACopyOfTheLastSlotWithWhatTheServerOwnsImposed() {
    Progress later = Walker.newGame().toTheTournament().progress();
    List<CloudSave> slots = new ArrayList<>();
    slots.add(CloudSave.next(slots, 3, AT_THE_SHOP));
    slots.add(CloudSave.next(slots, 1, later));
    Identity duelist = new Identity("Ana the True", "C0DE");
    CardCollection owned =
        CardCollection.of(IntStream.rangeClosed(1, 40).boxed().toList())
            .plus(new Reward("S-POW", 5, 9));

    assertThat(CloudSave.atLogin(slots, duelist, owned))
        .contains(
            new CloudSave(
                2, 1, new Progress(duelist, "shop-1", later.memory(), owned, later.rivals())));
    assertThat(CloudSave.atLogin(List.of(), duelist, owned)).isEmpty();
  }

  @Test
  void namesCountsAndSlotsHaveTheirBounds() {
    String forty = "x".repeat(40);
    ImmutableList<Integer> deck = ImmutableList.of();

    assertThat(new Identity(forty, forty).name()).isEqualTo(forty);
    assertThat(
            List.<ThrowingCallable>of(
                () -> new Identity(forty + "x", ""),
                () -> new Identity("Ana", forty + "x"),
                () -> new StorySetup.NewGame(" "),
                () -> new CloudSave(0, 1, AT_THE_SHOP),
                () -> new CloudSave(1, 0, AT_THE_SHOP),
                () -> new Rivalry(true, -1, 0),
                () -> new Rivalry(true, 0, -1),
                () -> new CardCollection(deck, TreePMap.singleton(1, 0), 0, TreePSet.empty())))
        .allSatisfy(bad -> assertThatIllegalArgumentException().isThrownBy(bad));
  }
}
