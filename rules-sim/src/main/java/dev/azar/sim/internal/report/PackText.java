package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackRef;
import dev.azar.sim.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says which pack a result is of. An edited export keeps the name of the pack that it came from, so
 * a pack on disk is known by its folder and its hash.
 */
public record PackText(PackRef pack, Optional<String> folder) {
  static PackText of(Result result) {
    return new PackText(result.pack(), result.packFolder());
  }

  /**
   * Returns the parts of a heading that name the pack. There are none if the scenario has no pack.
   */
  List<String> heading() {
    return heading(List.of());
  }

  /**
   * Returns those parts for the first of several runs, without the overrides that differ between
   * the runs.
   */
  List<String> heading(List<String> varied) {
    if (pack.hash().isEmpty()) {
      return List.of();
    }
    List<String> fixed = overridesBut(varied);
    ImmutableList.Builder<String> parts = ImmutableList.builder();
    parts.add(folder.map(path -> "pack in " + path).orElse("pack " + pack.name())).addAll(fixed);
    if (folder.isPresent()) {
      // The hash counts the overrides too.
      parts.add(
          "hash " + pack.hash() + (fixed.equals(pack.overrides()) ? "" : " in the first run"));
    }
    return parts.build();
  }

  List<String> overridesBut(List<String> varied) {
    return pack.overrides().stream().filter(override -> !varied.contains(override)).toList();
  }

  /** Returns the pack, the changed settings and the options that all these results have. */
  static Map<String, String> sharedInputs(List<Result> results) {
    Map<String, String> shared = new LinkedHashMap<>(inputsOf(results.get(0)));
    List<String> overrides = new ArrayList<>(results.get(0).pack().overrides());
    for (Result result : results) {
      shared.entrySet().retainAll(inputsOf(result).entrySet());
      overrides.retainAll(result.pack().overrides());
    }
    if (!overrides.isEmpty()) {
      shared.put("Changed settings", String.join("\n", overrides));
    }
    return shared;
  }

  private static Map<String, String> inputsOf(Result result) {
    Map<String, String> inputs = new LinkedHashMap<>();
    if (!result.pack().hash().isEmpty()) {
      inputs.put("Pack", result.packFolder().orElse(result.pack().name()));
    }
    inputs.putAll(result.inputs());
    return inputs;
  }

  Map<String, Object> json() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", pack.name());
    fields.put("version", pack.version());
    fields.put("hash", pack.hash());
    fields.put("overrides", pack.overrides());
    folder.ifPresent(path -> fields.put("folder", path));
    return fields;
  }
}
