package dev.azar.data.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** CBOR that release 0.1.0 wrote for a player who had 12 gold and sold an eel for 8. */
class GoldenPacketsTest {
  record Player(int gold, List<String> bag) {}

  private static Update golden(String name) throws IOException {
    return Cbor.read(Resources.toByteArray(Resources.getResource("golden/" + name)), Update.class);
  }

  @Test
  void aSnapshotAndAChangeStillBuildTheClientsCopy() throws IOException {
    Replica before = Replica.EMPTY.with(golden("snapshot-1.cbor"));
    Replica after = before.with(golden("change-1.cbor"));

    assertThat(before.data(Player.class)).contains(new Player(12, List.of("cod", "eel")));
    assertThat(after.data(Player.class)).contains(new Player(20, List.of("cod")));
  }
}
