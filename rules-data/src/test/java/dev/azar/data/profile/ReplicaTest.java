package dev.azar.data.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.io.BaseEncoding;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.lobby.LobbyEvent;
import dev.azar.profile.Profile;
import dev.azar.profile.ProfileRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ReplicaTest {
  record Player(
      long coins,
      Optional<String> title,
      ImmutableList<String> bag,
      ImmutableSortedMap<String, ImmutableList<Integer>> log) {}

  private static final ProfileRules<Player, Update> PROFILES =
      new ProfileRules<>(60_000, Update::between);
  private static final ImmutableList<String> WORDS =
      ImmutableList.of("cod", "a/b", "~0", "", "0", "01", "-", "🐟");
  private static final Profile<Player> START =
      PROFILES.takeOver(Profile.of("ana", holding(0)), "a", 0);

  private static Player holding(long coins) {
    return new Player(coins, Optional.empty(), ImmutableList.of(), ImmutableSortedMap.of());
  }

  @Provide
  Arbitrary<Player> players() {
    Arbitrary<String> words = Arbitraries.of(WORDS);
    Arbitrary<ImmutableList<Integer>> entries =
        Arbitraries.of(0, 1, 2).list().ofMaxSize(5).map(ImmutableList::copyOf);
    return Combinators.combine(
            Arbitraries.longs(),
            words.optional(0.5),
            words.list().ofMaxSize(6),
            Arbitraries.maps(words, entries).ofMaxSize(3))
        .as(
            (coins, title, bag, log) ->
                new Player(coins, title, ImmutableList.copyOf(bag), ImmutableSortedMap.copyOf(log)))
        .withoutEdgeCases();
  }

  /**
   * A write, and what the network does with it: each copy overtakes so many earlier messages. A
   * server that is ousted has sent its change but not stored it.
   */
  record Write(Player data, boolean ousted, List<Integer> overtaken) {}

  @Provide
  Arbitrary<List<Write>> writes() {
    return Combinators.combine(
            players(),
            Arbitraries.frequency(Tuple.of(9, false), Tuple.of(1, true)),
            Arbitraries.of(0, 1, 2)
                .list()
                .ofMaxSize(3)
                .withSizeDistribution(RandomDistribution.uniform()))
        .as(Write::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(6)
        .withSizeDistribution(RandomDistribution.uniform())
        .withoutEdgeCases();
  }

  private static Update sent(Update update) {
    return Cbor.read(Cbor.write(update), Update.class);
  }

  private static Step.Accepted<Profile<Player>, Update> write(
      Profile<Player> profile, Player data) {
    return PROFILES.write(profile, profile.lease().fence(), data, 0).orThrow();
  }

  @Property(seed = "1", tries = 200)
  void aSnapshotPlusTheChangesIsTheServersCopy(
      @ForAll @Size(min = 1, max = 20) List<@From("players") Player> versions) {
    Profile<Player> server = START;
    Replica client = Replica.EMPTY.with(sent(Update.snapshot(server)));
    for (Player version : versions) {
      var step = write(server, version);
      server = step.state();
      for (Update change : step.events()) {
        client = client.with(sent(change)).with(sent(change));
      }
      assertThat(client.needsSnapshot()).isFalse();
      assertThat(client.data(Player.class)).hasValue(server.data());
    }
  }

  @Property(seed = "1", tries = 300)
  void underDuplicatedReorderedAndLostChangesACopyConvergesOrAsksForASnapshot(
      @ForAll("writes") List<Write> writes, @ForAll @IntRange(max = 18) int heartbeat) {
    Profile<Player> server = START;
    List<Player> once = new ArrayList<>(List.of(server.data()));
    List<Update> network = new ArrayList<>();
    for (Write next : writes) {
      var step = write(server, next.data());
      once.add(step.state().data());

      server = next.ousted() ? PROFILES.takeOver(server, "b", 0) : step.state();
      for (int overtaken : next.overtaken()) {
        network.addAll(Math.max(0, network.size() - overtaken), step.events());
      }
    }
    network.add(heartbeat % (network.size() + 1), Update.heartbeat(server));
    Replica client = Replica.EMPTY.with(Update.snapshot(START));
    for (Update update : network) {
      client = client.with(sent(update));
      assertThat(once).contains(client.data(Player.class).orElseThrow());
    }
    if (client.needsSnapshot()) {
      client = client.with(sent(Update.snapshot(server))).with(Update.snapshot(START));
    }

    assertThat(client.needsSnapshot()).isFalse();
    assertThat(client.data(Player.class)).hasValue(server.data());
  }

  @Test
  void aGapOrAPatchThatDoesNotFitAsksForASnapshot() {
    Replica client = Replica.EMPTY.with(Update.snapshot(START));
    Update second = write(write(START, holding(1)).state(), holding(2)).events().get(0);

    assertThat(Replica.EMPTY.needsSnapshot()).isTrue();
    assertThat(client.with(second).needsSnapshot()).isTrue();
    for (String patch :
        List.of(
            "[{\"op\":\"remove\",\"path\":\"/no/such\"}]",
            "[{\"op\":\"fly\",\"path\":\"\"}]",
            "[{\"op\":\"add\",\"path\":\"x\",\"value\":1}]",
            "[{}]",
            "[7]",
            "[{\"op\":5,\"path\":null}]",
            "[{\"op\":\"remove\",\"path\":\"\"}]",
            "[{\"op\":\"remove\",\"path\":\"/bag/0\"}]",
            "[{\"op\":\"add\",\"path\":\"/coins\"}]",
            "[{\"op\":\"add\",\"path\":\"/bag/x\",\"value\":1}]",
            "[{\"op\":\"add\",\"path\":\"/bag/99999999999\",\"value\":1}]",
            "[{\"op\":\"replace\",\"path\":\"/bag/-\",\"value\":1}]",
            "[{\"op\":\"move\",\"from\":\"\",\"path\":\"/log/a\"}]",
            "7")) {
      Replica after = client.with(new Update.Change(1, 1, Json.read(patch, JsonNode.class)));
      assertThat(after.needsSnapshot()).as(patch).isTrue();
      assertThat(after.data(Player.class)).hasValue(holding(0));
    }
  }

  @Test
  void aChangeIsAJsonPatchAndSmallerAsCbor() {
    Update change = write(START, holding(12)).events().get(0);
    String json =
        "{\"@type\":\"change\",\"fence\":1,\"revision\":1,\"patch\":[{\"op\":\"replace\",\"path\":\"/coins\",\"value\":12}]}";

    assertThat(Json.write(change)).isEqualTo(json);
    assertThat(Cbor.write(change).length).isLessThan(json.length());
  }

  /** Spelt out from RFC 8949: a map of three, with text keys and small unsigned numbers. */
  @Test
  void aPacketFromAnotherEncoderIsRead() {
    byte[] packet =
        BaseEncoding.base16()
            .decode(
                "A3"
                    + "654074797065"
                    + "69686561727462656174"
                    + "6566656E6365"
                    + "02"
                    + "687265766973696F6E"
                    + "1864");

    assertThat(Cbor.read(packet, Update.class)).isEqualTo(new Update.Heartbeat(2, 100));
  }

  @Test
  void aGamesEventsTravelAsCborToo() {
    LobbyEvent event = new LobbyEvent.Joined(5, "r", Seat.SECOND, "ana");

    assertThat(Cbor.read(Cbor.write(event), LobbyEvent.class)).isEqualTo(event);
  }

  @Test
  void aPacketThatIsCutShortIsBadInput() {
    byte[] whole = Cbor.write(Update.snapshot(START));
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> Cbor.read(cut, Update.class)).isInstanceOf(BadInputException.class);
    }
  }
}
