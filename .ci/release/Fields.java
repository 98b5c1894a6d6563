import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;

/** Fails if a JSON file in one folder has a field that its namesake in the other lacks. */
final class Fields {
  private Fields() {}

  public static void main(String[] folders) throws IOException {
    ObjectMapper json = new ObjectMapper();
    boolean whole = true;
    for (File old : new File(folders[0]).listFiles()) {
      Set<String> lost = fields(json.readTree(old), "");
      lost.removeAll(fields(json.readTree(new File(folders[1], old.getName())), ""));
      lost.forEach(field -> System.out.println(old.getName() + " has lost " + field));
      whole &= lost.isEmpty();
    }
    System.exit(whole ? 0 : 1);
  }

  /**
   * Each field's path and type. The items of a list count as one, as its length may change. So do
   * the groups, since luck decides which of them a short run meets, and what it measures there.
   */
  private static Set<String> fields(JsonNode node, String path) {
    Set<String> found = new TreeSet<>(Set.of(path + ", " + node.getNodeType()));
    if (node.isArray()) {
      node.forEach(item -> found.addAll(fields(item, path + "[]")));
    }
    node.forEachEntry(
        (key, value) ->
            found.addAll(fields(value, path + "/" + (path.endsWith("/groups") ? "*" : key))));
    return found;
  }
}
