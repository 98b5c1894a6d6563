package dev.azar.data.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.reader.internal.Node;
import dev.azar.data.reader.internal.Reading;
import dev.azar.kernel.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a pack and its overrides into the files of a pack that needs none.
 *
 * <pre>{@code
 * EditedPack.of(type, PackChoice.of("ordeal").set("death.steps=2"), "harder").export(Path.of("harder"));
 * }</pre>
 */
public final class EditedPack {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
          .enable(
              YAMLGenerator.Feature.MINIMIZE_QUOTES,
              YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
          .build();

  /** Matches a key at the top of a YAML file, with the lines that belong to it. */
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?m)^[\"']?(\\w[\\w -]*)[\"']?:.*+(?:(?:\\R(?:#.*+)?)++(?:[ \\t\\]}]|- ).*+)*+\\R?");

  private EditedPack() {}

  /**
   * Returns files that load with the same hash as the choice does. If the choice is an embedded
   * pack, they extend it. If it is a folder, they are a copy in which each top-level key that
   * changed stands whole in {@code pack.yaml}.
   *
   * @param name what to call a pack that extends an embedded one; a copy keeps its name
   */
  public static PackFiles of(PackType<?> type, PackChoice choice, String name) {
    PackFiles files = PackFiles.find(type, choice.source());
    String hash = Packs.load(type, files, choice.overrides()).ref().hash();
    Reading reading = new Reading(type.vocabulary());
    Node.Fields before = Packs.read(type, files, Packs.ownKeys(type), reading);
    Node.Fields after = before;
    for (String override : choice.overrides()) {
      after = (Node.Fields) Packs.override(after, override, reading);
    }
    Map<String, Object> changes = changes(before, after);
    List<PackFiles> drafts;
    if (files.folderOf(choice).isEmpty()) {
      String base =
          EmbeddedPack.named(type, choice.source().orElse(type.embedded().get(0)))
              .orElseThrow()
              .toString();
      String heading =
          yaml(ImmutableMap.of("format", 1, "game", type.family(), "name", name, "extends", base));
      drafts = List.of(withManifest(name, Map.of(), heading, changes));
    } else {
      Map<String, Object> whole =
          Maps.transformValues(after.only(changes::containsKey).fields(), EditedPack::plain);
      // A generated list whose entries have no ids would be added to, so then it has to go.
      drafts =
          List.of(
              copy(files, whole, "(authored/)?"), copy(files, whole, "(authored/|generated/)?"));
    }
    return drafts.stream()
        .filter(draft -> loadsAs(type, draft, hash))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    files.origin()
                        + ": a copy with the changes would not mean the same, so none is written. Make them by hand: "
                        + String.join(", ", choice.overrides())));
  }

  private static PackFiles copy(PackFiles files, Map<String, Object> changed, String layers) {
    Set<String> keys = Set.copyOf(changed.keySet().stream().map(Names::folded).toList());
    Pattern ofKey = Pattern.compile(layers + "([^/]+)(/.*|\\.\\w+)");
    Map<String, ByteSource> kept =
        Maps.filterKeys(
            files.files(),
            path -> {
              Matcher parts = ofKey.matcher(path);
              return !(FileFormats.isReadable(path)
                  && parts.matches()
                  && keys.contains(Names.folded(parts.group(2))));
            });
    String rest =
        BLOCK
            .matcher(files.file(PackFiles.MANIFEST).readText())
            .replaceAll(block -> unless(keys, block));
    return withManifest(files.origin(), kept, rest.stripTrailing() + "\n", changed);
  }

  private static String unless(Set<String> keys, MatchResult block) {
    return keys.contains(Names.folded(block.group(1)))
        ? ""
        : Matcher.quoteReplacement(block.group());
  }

  private static PackFiles withManifest(
      String origin, Map<String, ByteSource> others, String heading, Map<String, Object> keys) {
    SortedMap<String, ByteSource> files = new TreeMap<>(others);
    String text = keys.isEmpty() ? heading : heading + "\n" + yaml(keys);
    files.put(PackFiles.MANIFEST, ByteSource.wrap(text.getBytes(UTF_8)));
    return new PackFiles(origin, ImmutableSortedMap.copyOfSorted(files));
  }

  private static boolean loadsAs(PackType<?> type, PackFiles draft, String hash) {
    try {
      return Packs.load(type, draft, List.of()).ref().hash().equals(hash);
    } catch (BadInputException faulty) {
      return false;
    }
  }

  /** A list that changed is given whole, because a pack's list replaces that of its base. */
  private static Map<String, Object> changes(Node.Fields before, Node.Fields after) {
    Map<String, Object> changes = new LinkedHashMap<>();
    after
        .fields()
        .forEach(
            (key, now) -> {
              Optional<Node> old = before.get(key);
              if (!old.map(EditedPack::plain).equals(Optional.of(plain(now)))) {
                changes.put(
                    key,
                    old.orElse(null) instanceof Node.Fields under && now instanceof Node.Fields over
                        ? changes(under, over)
                        : plain(now));
              }
            });
    return changes;
  }

  private static Object plain(Node node) {
    if (node instanceof Node.Fields fields) {
      return Maps.transformValues(fields.fields(), EditedPack::plain);
    }
    return node instanceof Node.Scalar scalar
        ? withPoint(scalar)
        : Lists.transform(node.entries(), EditedPack::plain);
  }

  /** A table may have written its numbers as 1.234,5, and YAML's decimal mark is the point. */
  private static String withPoint(Node.Scalar cell) {
    boolean withComma =
        cell.style().decimalMark().equals(Optional.of(','))
            && cell.text().matches("-?[0-9]+(\\.[0-9]{3})*(,[0-9]+)?( ?%)?");
    return withComma ? cell.text().replace(".", "").replace(',', '.') : cell.text();
  }

  private static String yaml(Map<String, ?> keys) {
    try {
      return YAML.writeValueAsString(keys);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("maps, lists and text are always YAML", e);
    }
  }
}
