package dev.azar.quest;

import com.google.common.collect.Iterables;
import dev.azar.fishing.Island;
import dev.azar.script.Mermaid;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws the quest graph as a Mermaid flowchart. */
public final class QuestChart {
  private QuestChart() {}

  /**
   * The quests of these islands, a box for each island. A prerequisite is a solid arrow, a quest
   * that opens an island has a dotted one to it, and a disabled quest has a dashed border.
   */
  public static String of(Quests quests, Collection<String> islands) {
    QuestIndex setting = quests.setting();
    // Nodes are numbered, since Mermaid reserves words that are fine as ids.
    Map<String, String> nodes = new LinkedHashMap<>();
    StringBuilder chart = new StringBuilder("flowchart TD\n");
    List<Island> shown =
        setting.islands.values().stream().filter(island -> islands.contains(island.id())).toList();
    for (int i = 0; i < shown.size(); i++) {
      chart.append("  subgraph i" + i + "[" + Mermaid.quoted(shown.get(i).name()) + "]\n");
      for (Quest quest : setting.pack.quests()) {
        if (quest.island().equals(shown.get(i).id())) {
          nodes.put(quest.id(), "q" + nodes.size());
          chart.append(
              "    " + nodes.get(quest.id()) + "[" + Mermaid.quoted(quest.title()) + "]\n");
        }
      }
      chart.append("  end\n");
    }
    nodes.forEach(
        (id, node) -> {
          for (String earlier :
              Iterables.filter(setting.quest(id).prerequisites(), nodes::containsKey)) {
            chart.append("  " + nodes.get(earlier) + " --> " + node + "\n");
          }
          if (!quests.isEnabled(id)) {
            chart.append("  style " + node + " stroke-dasharray: 4\n");
          }
        });
    for (int i = 0; i < shown.size(); i++) {
      for (String key : Iterables.filter(setting.crossing(shown.get(i).id()), nodes::containsKey)) {
        chart.append("  " + nodes.get(key) + " -.-> i" + i + "\n");
      }
    }
    return chart.toString();
  }
}
