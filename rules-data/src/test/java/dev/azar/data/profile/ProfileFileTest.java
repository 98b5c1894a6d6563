package dev.azar.data.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.profile.Lease;
import dev.azar.profile.Mailbox;
import dev.azar.profile.Profile;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePSet;

class ProfileFileTest {
  record First(int gold, ImmutableList<String> bag) {}

  record Third(int coins, ImmutableList<String> bag) {}

  record Gift(int coins) {}

  private static final ProfileFile<First> OLD = ProfileFile.of(First.class);

  /** The second migration would do harm if it ran twice. */
  private static final ProfileFile<Third> NEW =
      ProfileFile.of(Third.class)
          .then(data -> data.set("coins", data.remove("gold")))
          .then(data -> data.put("coins", data.get("coins").asInt() * 100));

  private static InputFile golden(String name) {
    return new InputFile(name, Resources.asByteSource(Resources.getResource("golden/" + name)));
  }

  private static InputFile row(String text) {
    return InputFile.ofText("profile ana", text);
  }

  @Test
  void theFirstFormatOpensAndIsMigrated() {
    assertThat(NEW.read(golden("profile-1.json")))
        .isEqualTo(
            new Profile<>(
                "ana",
                new Lease("eu-1", 3, 60_000),
                7,
                TreePSet.singleton("welcome"),
                new Third(1_200, ImmutableList.of("cod"))));
    assertThat(OLD.text(OLD.read(golden("profile-1.json"))))
        .isEqualTo(golden("profile-1.json").readText());
  }

  @Property(seed = "1", tries = 50)
  void migratingTwiceEqualsMigratingOnce(@ForAll short gold) {
    Profile<Third> once =
        NEW.read(row(OLD.text(Profile.of("ana", new First(gold, ImmutableList.of())))));

    assertThat(once.data().coins()).isEqualTo(gold * 100);
    assertThat(NEW.read(row(NEW.text(once)))).isEqualTo(once);
  }

  @Test
  void aProfileFromANewerVersionIsRefused() {
    String newer = NEW.text(NEW.read(golden("profile-1.json")));

    assertThatThrownBy(() -> OLD.read(row(newer)))
        .isInstanceOf(BadInputException.class)
        .hasMessage(
            "profile ana: it is of version 3, and this server reads up to 1. Use a newer server.");
  }

  @Test
  void dataThatAMigrationWasForgottenForIsRefusedAndNotDropped() {
    assertThatThrownBy(() -> ProfileFile.of(Third.class).read(golden("profile-1.json")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("profile-1.json: its data");
  }

  @Test
  void aProfileAndAMailboxThatAreWrittenToFilesAreReadBack(@TempDir Path folder) {
    Profile<Third> profile = Profile.of("ana", new Third(3, ImmutableList.of("cod")));
    Mailbox<Gift> mailbox = Mailbox.<Gift>empty().send("from-ben", new Gift(5));

    NEW.write(folder.resolve("ana.json"), profile);
    MailboxFile.write(folder.resolve("mail.json"), mailbox);

    assertThat(NEW.read(InputFile.of(folder.resolve("ana.json")))).isEqualTo(profile);
    assertThat(MailboxFile.read(InputFile.of(folder.resolve("mail.json")), Gift.class))
        .isEqualTo(mailbox);
  }

  @Test
  void aVersionBelowOneAndAGiftOfAnotherKindAreNamed() {
    String zero = golden("profile-1.json").readText().replace("\"version\": 1", "\"version\": 0");

    assertThatThrownBy(() -> OLD.read(row(zero)))
        .hasMessage("profile ana: \"version\" must be a whole number from 1.");
    assertThatThrownBy(() -> MailboxFile.read(golden("mailbox-1.json"), First.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mailbox-1.json: gift from-ben: ");
  }

  @Test
  void theFirstFormatOfMailboxOpensAndIsWhatIsWritten() {
    Mailbox<Gift> mailbox =
        Mailbox.<Gift>empty().send("from-ben", new Gift(5)).send("from-ben", new Gift(99));

    assertThat(MailboxFile.read(golden("mailbox-1.json"), Gift.class)).isEqualTo(mailbox);
    assertThat(MailboxFile.text(mailbox)).isEqualTo(golden("mailbox-1.json").readText());
  }
}
