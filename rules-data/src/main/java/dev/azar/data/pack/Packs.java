package dev.azar.data.pack;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import dev.azar.data.Registry;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.reader.internal.Binder;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.reader.internal.KeyPath;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.Node;
import dev.azar.data.reader.internal.Reading;
import dev.azar.data.reader.internal.Shape;
import dev.azar.data.reader.internal.YamlReader;
import dev.azar.kernel.Default;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Loads packs.
 *
 * <pre>{@code
 * PurgatoryPack pack = Packs.load(new PurgatoryPackType(), PackChoice.of("ordeal").set("death.steps=2")).content();
 * }</pre>
 *
 * <p>Loading checks everything at once: a {@link BadInputException} lists each fault with its file,
 * line and remedy. What may have been misread, such as a row that was taken for totals, is a
 * warning to the {@link System.Logger} named {@code dev.azar}.
 */
public final class Packs {
  private static final int FORMAT = 1;
  private static final ImmutableSet<String> MANIFEST_KEYS =
      ImmutableSet.of("format", "game", "name", "version", "extends");

  private record Manifest(int format, String game, String name, @Default("1") String version) {}

  private Packs() {}

  /** Returns the content of a type's default pack. */
  public static <P> P standard(PackType<P> type) {
    return load(type, PackChoice.DEFAULT).content();
  }

  /** Loads a folder or an embedded pack, with overrides. */
  public static <P> Pack<P> load(PackType<P> type, PackChoice choice) {
    return load(type, PackFiles.find(type, choice.source()), choice.overrides());
  }

  /** Loads a pack from its files, with overrides, each {@code PATH=VALUE}. */
  public static <P> Pack<P> load(PackType<P> type, PackFiles files, List<String> overrides) {
    Reading reading = new Reading(type.vocabulary());
    if (type.content() == NoPack.class) {
      overrides.forEach(
          override ->
              reading.fault(new Location("--set " + override, 0), "this game has no pack."));
      reading.throwIfFaulty();
      return new Pack<>(
          new PackRef("none", "1", "", ImmutableList.of()), type.content().cast(new NoPack()));
    }
    try {
      return bind(type, read(type, files, ownKeys(type), reading), overrides, reading);
    } finally {
      // A row that was passed over may be the cause of a fault.
      reading.giveWarnings();
    }
  }

  /**
   * Loads the pack that a replay or a save names, by its hash.
   *
   * @param folder where it is, if it is not an embedded pack
   */
  public static <P> Pack<P> find(PackType<P> type, PackRef wanted, Optional<String> folder) {
    if (folder.isPresent() || type.content() == NoPack.class) {
      Pack<P> pack = load(type, new PackChoice(folder, wanted.overrides()));
      if (pack.ref().hash().equals(wanted.hash())) {
        return pack;
      }
    }
    for (EmbeddedPack embedded : EmbeddedPack.all(type)) {
      Optional<Pack<P>> pack =
          embedded
              .tryLoad(type, wanted.overrides())
              .filter(found -> found.ref().hash().equals(wanted.hash()));
      if (pack.isPresent()) {
        return pack.get();
      }
    }
    throw new BadInputException(
        "it was made under the pack "
            + describe(wanted)
            + folder
                .map(given -> ", and " + given + " has other content.")
                .orElse(", which is not embedded.")
            + " Name that pack's folder with --pack.");
  }

  /**
   * Loads and inspects a pack as each type of its family that it has keys for. It returns the lines
   * of a report, with any warnings last.
   */
  public static ImmutableList<String> check(PackFiles files) {
    // The manifest's faults are passed over here, and listed below with those of the other files.
    String game = PackTree.read(files, key -> false, new Reading()).text("game").orElse("");
    List<PackType<?>> types = typesOf(game);
    Reading reading = new Reading(types.stream().findFirst().flatMap(PackType::vocabulary));
    Node.Fields own = PackTree.read(withoutTranslations(files, types), key -> true, reading);
    String family = manifest(own, reading).game();

    if (types.isEmpty()) {
      List<String> known = Lists.transform(Registry.packTypes(), PackType::family);
      throw reading.fatal(
          KeyPath.parse("game").placeIn(own),
          "no game reads packs for \"" + family + "\"." + Names.didYouMean(family, known));
    }
    types.forEach(
        type -> PackTree.checkNoneIsUnread(files, own, Shape.of(type.content()), reading));
    Node.Fields tree = withBase(types.get(0), own, key -> true, reading);
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    Set<String> covered = new HashSet<>();
    for (PackType<?> type : types) {
      List<String> keys = Shape.of(type.content()).names();
      boolean needed =
          covered.isEmpty()
              || keys.stream().anyMatch(key -> !covered.contains(key) && tree.get(key).isPresent());
      if (needed) {
        lines.addAll(inspect(type, tree, reading));
        covered.addAll(keys);
      }
    }
    return lines.addAll(reading.warnings()).build();
  }

  /** Reads the {@code game} of a pack from its manifest alone. */
  static String familyOf(PackFiles files) {
    Reading reading = new Reading();
    return manifest(PackTree.read(files, key -> false, reading), reading).game();
  }

  private static <P> ImmutableList<String> inspect(
      PackType<P> type, Node.Fields tree, Reading reading) {
    Pack<P> pack = bind(type, tree, List.of(), reading);

    ImmutableList.Builder<String> lines = ImmutableList.builder();
    lines.add(type.name() + ": " + describe(pack.ref()) + ": no faults.");
    try {
      lines.addAll(type.inspect(pack.content()));
    } catch (InvalidValueException e) {
      Binder.report(e, tree, reading);
    }
    reading.throwIfFaulty();
    return lines.build();
  }

  private static String describe(PackRef ref) {
    return "\"" + ref.name() + "\", version " + ref.version() + ", hash " + ref.hash();
  }

  static Node.Fields read(
      PackType<?> type, PackFiles files, Predicate<String> wanted, Reading reading) {
    Node.Fields own = PackTree.read(withoutTranslations(files, List.of(type)), wanted, reading);
    String game = manifest(own, reading).game();
    if (!Names.folded(game).equals(Names.folded(type.family()))) {
      throw reading.fatal(
          KeyPath.parse("game").placeIn(own),
          "this pack is for \"" + game + "\", not \"" + type.family() + "\".");
    }
    PackTree.checkNoneIsUnread(files, own, Shape.of(type.content()), reading);
    return withBase(type, own, wanted, reading);
  }

  private static Node.Fields withBase(
      PackType<?> type, Node.Fields own, Predicate<String> wanted, Reading reading) {
    Optional<String> base = own.text("extends");
    if (base.isEmpty()) {
      return own;
    }
    Optional<EmbeddedPack> embedded = EmbeddedPack.extended(type, base.get());
    if (embedded.isEmpty()) {
      throw reading.fatal(
          KeyPath.parse("extends").placeIn(own),
          "a pack can extend only an embedded one: " + EmbeddedPack.listed(type) + ".");
    }
    return PackTree.overlay(read(type, embedded.get().files(), wanted, reading), own, false);
  }

  /** Translations are no part of a pack's content, unless its type has a key of that very name. */
  private static PackFiles withoutTranslations(PackFiles files, List<? extends PackType<?>> types) {
    return files.files().keySet().stream().noneMatch(FileFormats::isTranslation)
            || types.stream()
                .anyMatch(type -> Shape.of(type.content()).nameOf("translations").isPresent())
        ? files
        : new PackFiles(
            files.origin(),
            ImmutableSortedMap.copyOf(
                Maps.filterKeys(files.files(), path -> !FileFormats.isTranslation(path))));
  }

  private static Manifest manifest(Node.Fields tree, Reading reading) {
    reading.throwIfFaulty();
    Node.Fields keys = tree.only(key -> isManifestKey(key) && !Names.folded(key).equals("extends"));
    Manifest manifest = new Binder(reading).bindOrThrow(keys, Manifest.class);
    if (manifest.format() != FORMAT) {
      String fault = "this Azar reads packs of format " + FORMAT + ", not " + manifest.format();
      throw reading.fatal(
          KeyPath.parse("format").placeIn(tree), fault + ". A newer format needs a newer Azar.");
    }
    return manifest;
  }

  private static <P> Pack<P> bind(
      PackType<P> type, Node.Fields tree, List<String> overrides, Reading reading) {
    Manifest manifest = manifest(tree, reading);
    Node content = tree.only(ownKeys(type));
    for (String override : overrides) {
      content = override(content, override, reading);
    }
    Binder binder = new Binder(reading);
    P value = binder.bindOrThrow(content, type.content());
    return new Pack<>(
        new PackRef(
            manifest.name(), manifest.version(), binder.hash(), ImmutableList.copyOf(overrides)),
        value);
  }

  /** Accepts a type's own keys, and also unknown ones so that they are reported as faults. */
  static Predicate<String> ownKeys(PackType<?> type) {
    Supplier<List<PackType<?>>> family = Suppliers.memoize(() -> typesOf(type.family()));
    return key ->
        reads(type, key)
            || !(isManifestKey(key) || family.get().stream().anyMatch(other -> reads(other, key)));
  }

  static Node override(Node content, String override, Reading reading) {
    Location place = new Location("--set " + override, 0);
    int equals = override.indexOf('=');
    KeyPath path = KeyPath.parse(override.substring(0, Math.max(equals, 0)));
    if (path.parts().isEmpty() || path.parts().size() > Limits.NESTING) {
      reading.fault(place, "expected PATH=VALUE, such as death.steps=1.");
      return content;
    }
    String text = override.substring(equals + 1).strip();
    Optional<Node> value =
        text.startsWith("[") || text.startsWith("{")
            ? YamlReader.read(InputFile.ofText(place.file(), text), reading)
            : Optional.of(new Node.Scalar(place, text));
    try {
      return value.map(node -> path.set(content, node)).orElse(content);
    } catch (IllegalArgumentException e) {
      reading.fault(place, Strings.nullToEmpty(e.getMessage()));
      return content;
    }
  }

  /** Returns the types of a family, starting with the one that reads the fewest keys. */
  private static List<PackType<?>> typesOf(String family) {
    return Registry.packTypes().stream()
        .filter(type -> Names.folded(type.family()).equals(Names.folded(family)))
        .sorted(Comparator.comparingInt(type -> Shape.of(type.content()).names().size()))
        .toList();
  }

  private static boolean reads(PackType<?> type, String key) {
    return Shape.of(type.content()).nameOf(key).isPresent();
  }

  private static boolean isManifestKey(String key) {
    return MANIFEST_KEYS.contains(Names.folded(key));
  }
}
