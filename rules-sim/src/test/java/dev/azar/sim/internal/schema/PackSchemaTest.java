package dev.azar.sim.internal.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.networknt.schema.Schema;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.internal.EmbeddedPack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads packs as an editor would, with none of the loader's code, and validates each file. */
class PackSchemaTest {
  private static final YAMLMapper YAML = new YAMLMapper();
  private static final String HEAD = "format: 1\ngame: purgatory\nname: mine\nextends: default\n";

  static List<String> packTypes() {
    return Registry.packTypes().stream().map(PackType::name).toList();
  }

  @ParameterizedTest
  @MethodSource("packTypes")
  void everyFileOfEveryEmbeddedPackValidates(String name) throws IOException {
    PackType<?> type = Registry.named("pack", name, Registry.packTypes());
    Schema schema = SchemasTest.compile(PackSchema.of(type));
    assertThat(EmbeddedPack.all(type)).isNotEmpty();

    for (EmbeddedPack pack : EmbeddedPack.all(type)) {
      PackFiles files = pack.files();
      for (String path : files.files().keySet()) {
        if (!path.startsWith("sources/")) {
          JsonNode keys = asKeys(path, files.files().get(path).asCharSource(UTF_8).read(), type);
          assertThat(schema.validate(keys)).as("%s of %s", path, pack).isEmpty();
        }
      }
    }
  }

  @Test
  void aWrongPackDoesNotValidate() throws IOException {
    Schema schema = SchemasTest.compile(Schemas.of("purgatory", Optional.of("pack")));
    String right = HEAD + "death: {steps: 1, waryPercent: 20%}";
    assertThat(schema.validate(YAML.readTree(right))).isEmpty();

    for (String wrong :
        List.of(
            right.replace("steps", "stepz"),
            right.replace("steps: 1", "steps: many"),
            right.replace("steps: 1", "steps: 5%"),
            right.replace("game: purgatory", "game: duel"),
            right.replace("format: 1\n", ""),
            right.replace("extends: default", "extends: nothing"),
            HEAD + "collapse: [{}]")) {
      assertThat(schema.validate(YAML.readTree(wrong))).as(wrong).isNotEmpty();
    }
  }

  /** Puts a file's content under the key that its name or its folder gives it. */
  private static JsonNode asKeys(String path, String text, PackType<?> type) throws IOException {
    JsonNode content = path.endsWith(".csv") ? rows(text) : YAML.readTree(text);
    if (path.equals("pack.yaml")) {
      return content;
    }
    ObjectNode keys = JsonNodeFactory.instance.objectNode();
    keys.put("format", 1).put("game", type.family()).put("name", "part");
    String name = path.replaceFirst("^(authored|generated)/", "").replaceFirst("[./].*", "");
    String key =
        name.contains("-") ? CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, name) : name;
    return key.equals("pack") ? keys.setAll((ObjectNode) content) : keys.set(key, content);
  }

  private static JsonNode rows(String table) throws IOException {
    var rows = JsonNodeFactory.instance.arrayNode();
    List<Map<String, String>> lines =
        new CsvMapper()
            .readerForMapOf(String.class)
            .with(CsvSchema.emptySchema().withHeader().withComments())
            .<Map<String, String>>readValues(table)
            .readAll();
    for (Map<String, String> line : lines) {
      ObjectNode row = rows.addObject();
      line.forEach((column, cell) -> put(row, column, cell));
    }
    return rows;
  }

  private static void put(ObjectNode row, String column, String cell) {
    if (cell.isEmpty() || column.startsWith("#")) {
      return;
    }
    List<String> path = Splitter.on('.').splitToList(column);
    ObjectNode owner = row;
    for (String key : path.subList(0, path.size() - 1)) {
      owner = owner.withObjectProperty(key);
    }
    String key = Iterables.getLast(path);
    if (cell.matches("-?[0-9]+(\\.[0-9]+)?")) {
      owner.put(key, Double.parseDouble(cell));
    } else if (cell.matches("true|false|yes|no")) {
      owner.put(key, cell.matches("true|yes"));
    } else {
      owner.put(key, cell);
    }
  }
}
