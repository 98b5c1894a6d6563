package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.DialoguePack;
import dev.azar.dialogue.Layer;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Island;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the parts of a {@link LiveVoyagePack} must agree on. */
final class LiveVoyageChecks {
  static final int MOST_KINDS = 100;

  private static final Pattern LAYER = Pattern.compile("layers\\[(\\d+)](.*)");

  private LiveVoyageChecks() {}

  static void run(LiveVoyagePack pack) {
    Faults faults = new Faults().range("sailMillis", pack.sailMillis(), 1, 3_600_000);
    checkSinks(pack.sinks(), pack.story().fishing(), faults);
    checkVoices(pack, faults);
    checkPlayers(pack.players(), faults);
    try {
      var unused = layered(pack);
    } catch (InvalidValueException e) {
      int own = pack.story().dialogue().layers().size();
      e.faults().forEach(fault -> faults.add(placeOf(fault.path(), own), fault.message()));
    }
    faults.throwIfAny();
  }

  /** The story with the extra layers after its own. */
  static VoyagePack layered(LiveVoyagePack pack) {
    return pack.extraLayers().isEmpty()
        ? pack.story()
        : new VoyagePack.Builder()
            .from(pack.story())
            .dialogue(new DialoguePack(pack.story().dialogue().conversations(), layers(pack)))
            .build();
  }

  private static ImmutableList<Layer> layers(LiveVoyagePack pack) {
    return ImmutableList.copyOf(
        Iterables.concat(pack.story().dialogue().layers(), pack.extraLayers()));
  }

  /** A fault in the joined list of layers is reported where that layer was written. */
  private static String placeOf(String path, int ownLayers) {
    Matcher layer = LAYER.matcher(path);
    int extra = layer.matches() ? Integer.parseInt(layer.group(1)) - ownLayers : -1;
    return extra < 0 ? path : "extraLayers[" + extra + "]" + layer.group(2);
  }

  private static void checkSinks(Sinks sinks, FishingPack fishing, Faults faults) {
    int rods = fishing.rods().size();
    faults.check(
        sinks.upkeep().size() <= rods,
        "sinks.upkeep",
        "has %s costs for %s rods. Keep one for each.",
        sinks.upkeep().size(),
        rods);
    List<String> islands = Lists.transform(fishing.islands(), Island::id);
    for (String island : sinks.fares().keySet()) {
      if (!islands.contains(island)) {
        faults.add(
            "sinks.fares." + island,
            "there is no island \"" + island + "\"." + Names.didYouMean(island, islands));
      }
    }
    for (int i = 0; i < sinks.upgrades().size(); i++) {
      faults.range("sinks.upgrades[" + i + "].rod", sinks.upgrades().get(i).rod(), 1, rods);
    }
  }

  private static void checkPlayers(List<PlayerKind> players, Faults faults) {
    faults.check(
        !players.isEmpty() && players.size() <= MOST_KINDS,
        "players",
        "must list from 1 to %s kinds, but lists %s.",
        MOST_KINDS,
        players.size());
    Set<String> ids = new TreeSet<>();
    for (int i = 0; i < players.size(); i++) {
      String id = players.get(i).id();
      faults.check(ids.add(id), "players[" + i + "].id", "\"%s\" is used twice. Rename one.", id);
    }
  }

  private static void checkVoices(LiveVoyagePack pack, Faults faults) {
    List<String> written =
        Stream.concat(
                Stream.concat(
                        pack.story().dialogue().conversations().stream().map(Conversation::scenes),
                        layers(pack).stream().map(Layer::scenes))
                    .flatMap(List::stream)
                    .flatMap(scene -> scene.lines().stream()),
                pack.story().questing().quests().stream()
                    .flatMap(quest -> Stream.of(quest.offer(), quest.thanks())))
            .toList();
    Set<String> ids = new TreeSet<>();
    Set<String> lines = new TreeSet<>();
    for (int i = 0; i < pack.voices().size(); i++) {
      VoicedLine voice = pack.voices().get(i);
      String path = "voices[" + i + "].";
      String spoken = ": " + voice.line();
      faults
          .check(ids.add(voice.id()), path + "id", "\"%s\" is used twice. Rename one.", voice.id())
          .check(lines.add(voice.line()), path + "line", "already has timings. Keep one set.")
          .check(
              written.stream().anyMatch(line -> line.equals(voice.line()) || line.endsWith(spoken)),
              path + "line",
              "nobody says \"%s\". Copy the line from its conversation, without the speaker.",
              voice.line());
    }
  }
}
