package dev.azar.data.voyage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.data.profile.Cbor;
import dev.azar.data.profile.Replica;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyageView;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Packets of format 1: a login at the first instant of 2026, and a cast at once. */
class GoldenVoyagePacketsTest {
  private static final long BITE = 1_767_225_600_000L + 6_000;

  private final List<String> lines =
      Resources.readLines(Resources.getResource("golden/voyage-packets-1.jsonl"), UTF_8);

  GoldenVoyagePacketsTest() throws IOException {}

  @Test
  void theyStillBuildTheClientsCopyFromJsonOrCbor() throws IOException {
    byte[] cbor = Resources.toByteArray(Resources.getResource("golden/voyage-packet-1.cbor"));
    Replica atLogin = Replica.EMPTY.with(Json.read(lines.get(0), VoyagePacket.class).update());

    for (VoyagePacket cast :
        List.of(Json.read(lines.get(1), VoyagePacket.class), Cbor.read(cbor, VoyagePacket.class))) {
      assertThat(cast.events()).containsExactly(new LiveVoyageEvent.LineCast(BITE));
      assertThat(atLogin.with(cast.update()).data(LiveVoyageView.class).orElseThrow().untilMillis())
          .hasValue(BITE);
    }
  }

  @Test
  void aPacketOfAnotherFormatIsNotRead() {
    String later = lines.get(1).replace("\"format\":1", "\"format\":2,\"weather\":3");

    assertThatThrownBy(() -> Json.read(later, VoyagePacket.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the packet has format 2");
  }
}
