package dev.azar.sim.voyage;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.pack.Packs;
import dev.azar.data.voyage.VoyagePackType;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.Layer;
import dev.azar.fishing.Island;
import dev.azar.kernel.Names;
import dev.azar.quest.QuestChart;
import dev.azar.quest.Quests;
import dev.azar.script.Mermaid;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.voyage.VoyagePack;
import dev.azar.voyage.VoyageRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code azar graph}: the quests, or one conversation, as a Mermaid flowchart. */
@Command(
    name = "graph",
    description = "Prints the fishing game's quests, or a conversation, as a Mermaid flowchart.",
    footer = "%nExample: azar graph dialogue marta --layer marta-lit")
public final class GraphCommand implements Subcommand {
  private static final int LONGEST_LINE = 48;

  @Parameters(index = "0", paramLabel = "GRAPH", description = "quests or dialogue.")
  private String graph = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ID",
      description = "For quests, an island (default: all). For dialogue, a person.")
  private Optional<String> id = Optional.empty();

  @Option(
      names = "--layer",
      paramLabel = "ID",
      description = "Lays a layer over the conversation. May be repeated.")
  private List<String> layers = new ArrayList<>();

  @Mixin private PackOptions choice = new PackOptions();

  /** The registration. */
  public GraphCommand() {}

  @Override
  public int run(Terminal terminal) {
    known("graph", graph, List.of("quests", "dialogue"));
    VoyagePack pack = Packs.load(new VoyagePackType(), choice.choice()).content();
    terminal.println((graph.equals("quests") ? quests(pack) : dialogue(pack)).stripTrailing());
    return DONE;
  }

  private String quests(VoyagePack pack) {
    if (!layers.isEmpty()) {
      throw new BadInputException("--layer: only a conversation has layers.");
    }
    List<String> islands = Lists.transform(pack.fishing().islands(), Island::id);
    id.ifPresent(island -> known("island", island, islands));
    return QuestChart.of(
        Quests.of(pack.questing(), pack.fishing()), id.map(List::of).orElse(islands));
  }

  private String dialogue(VoyagePack pack) {
    List<String> people = Lists.transform(pack.dialogue().conversations(), Conversation::id);
    String person =
        id.orElseThrow(
            () -> new BadInputException("name a conversation: " + String.join(", ", people) + "."));
    known("conversation", person, people);
    List<String> own =
        pack.dialogue().layers().stream()
            .filter(layer -> layer.conversation().equals(person))
            .map(Layer::id)
            .toList();
    layers.forEach(layer -> known("layer of " + person + " called", layer, own));
    return Mermaid.of(
        new VoyageRules(pack).dialogues().script(person, layers).orElseThrow(),
        scene ->
            scene.lines().isEmpty()
                ? scene.id()
                : scene.id() + " - " + Ascii.truncate(scene.lines().get(0), LONGEST_LINE, "..."));
  }

  private static void known(String kind, String name, List<String> names) {
    if (!names.contains(name)) {
      throw new BadInputException(
          "there is no " + kind + " \"" + name + "\"." + Names.didYouMean(name, names));
    }
  }
}
