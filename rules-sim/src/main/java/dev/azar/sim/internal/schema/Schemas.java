package dev.azar.sim.internal.schema;

import static dev.azar.sim.internal.schema.SchemaParts.DEFINITIONS;
import static dev.azar.sim.internal.schema.SchemaParts.object;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.reflect.TypeToken;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.Plugin;
import dev.azar.data.Registry;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Game;
import dev.azar.kernel.Names;
import dev.azar.kernel.World;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The JSON Schemas of a registered game or world. */
public final class Schemas {
  private static final String PACK = "pack";
  private static final String COMMAND = "command";

  /** A game's commands are the ids of its actions, which are text. */
  private static final String ACTION_ID =
      "The id of one of the seat's legal actions, as the host lists them, or \"concede\".";

  private Schemas() {}

  /**
   * Returns the schema of one part, such as {@code view} or {@code pack}. With no part, it is that
   * of an object with a key for each part that a client meets.
   */
  public static ObjectNode of(String name, Optional<String> part) {
    if (part.filter(PACK::equals).isPresent()) {
      return document(name + " " + PACK, PackSchema.of(packType(name)));
    }
    RulesPlugin<?, ?, ?> plugin = Registry.gameOrWorld(name);
    Map<String, Type> parts = parts(plugin);
    if (part.isPresent() && !parts.containsKey(part.get())) {
      List<String> known = new ArrayList<>(parts.keySet());
      if (plugin.packType().content() != NoPack.class) {
        known.add(PACK);
      }
      throw new BadInputException(
          ("--of: " + name + " has no \"" + part.get() + "\". It has " + String.join(", ", known))
              + ("." + Names.didYouMean(part.get(), known)));
    }
    part.ifPresent(only -> parts.keySet().retainAll(ImmutableList.of(only)));
    SchemaBuilder builder = StoredSchema.generator().buildMultipleSchemaDefinitions();
    ObjectNode keys = object();
    parts.forEach((key, type) -> keys.set(key, builder.createSchemaReference(type)));
    ObjectNode definitions = builder.collectDefinitions(DEFINITIONS);
    if (plugin instanceof GamePlugin && keys.has(COMMAND)) {
      keys.withObjectProperty(COMMAND).put("description", ACTION_ID);
    }
    ObjectNode root = object();
    if (part.isPresent()) {
      root.putArray("allOf").add(keys.get(part.get()));
    } else {
      root.put("type", "object").put("additionalProperties", false).set("properties", keys);
    }
    return document(
        name + part.map(only -> " " + only).orElse(""), root.set(DEFINITIONS, definitions));
  }

  /** A pack that belongs to no game or world, such as the seasons', goes by its own name. */
  private static PackType<?> packType(String name) {
    boolean isRules = Lists.transform(Registry.gamesAndWorlds(), Plugin::name).contains(name);
    PackType<?> type =
        Registry.packTypes().stream()
            .filter(own -> !isRules && own.name().equals(name))
            .findFirst()
            .orElseGet(() -> Registry.gameOrWorld(name).packType());
    if (type.content() == NoPack.class) {
      throw new BadInputException("--of: " + name + " has no pack.");
    }
    return type;
  }

  private static <P> Map<String, Type> parts(RulesPlugin<P, ?, ?> plugin) {
    P pack = Packs.standard(plugin.packType());
    Map<String, Type> parts = new LinkedHashMap<>();
    if (plugin instanceof GamePlugin<P, ?, ?> registered) {
      Game<?, ?, ?, ?, ?> game = registered.game(pack);
      parts.put("setup", argument(game, Game.class, 0));
      parts.put("view", argument(game, Game.class, 4));
      game.spectator().ifPresent(spectator -> parts.put("spectator-view", spectator.viewType()));
      parts.put("event", argument(game, Game.class, 3));
      parts.put(COMMAND, String.class);
    } else if (plugin instanceof WorldPlugin<P, ?, ?> registered) {
      World<?, ?, ?, ?> world = registered.world(pack);
      parts.put("setup", argument(world, World.class, 0));
      registered.viewType().ifPresent(view -> parts.put("view", view));
      parts.put("event", argument(world, World.class, 3));
      parts.put(COMMAND, argument(world, World.class, 2));
    }
    return parts;
  }

  private static Type argument(Object instance, Class<?> generic, int index) {
    return TypeToken.of(instance.getClass())
        .resolveType(generic.getTypeParameters()[index])
        .getType();
  }

  private static ObjectNode document(String title, ObjectNode schema) {
    return object().put("$schema", SchemaParts.DIALECT).put("title", title).setAll(schema);
  }
}
