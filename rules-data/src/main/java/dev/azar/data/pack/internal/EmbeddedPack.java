package dev.azar.data.pack.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.internal.Precedence;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.data.reader.internal.FileFormats;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of an embedded pack, written {@code default@2}. A released version never changes.
 *
 * <p>Version 1 is the resource folder {@code azar/packs/FAMILY/NAME}. Version 2 is the folder
 * {@code NAME@2} beside it, which holds its {@code pack.yaml} and the files that are new or have
 * changed; the others are those of the version before. Nothing else declares a version.
 *
 * @param version from 1
 */
public record EmbeddedPack(PackType<?> type, String name, int version) {
  /** Checks the version. */
  public EmbeddedPack {
    checkArgument(version >= 1, "version must be 1 or more, but was %s", version);
  }

  /** Lists every version of each of a type's packs, the default pack first and oldest first. */
  public static ImmutableList<EmbeddedPack> all(PackType<?> type) {
    return type.content() == NoPack.class
        ? ImmutableList.of()
        : type.embedded().stream()
            .flatMap(name -> new EmbeddedPack(type, name, 1).andLater())
            .collect(toImmutableList());
  }

  /** Finds what {@code --pack} names: {@code default@1}, or the newest for a bare name. */
  public static Optional<EmbeddedPack> named(PackType<?> type, String text) {
    return all(type).stream().filter(pack -> pack.isCalled(text)).reduce((older, newer) -> newer);
  }

  /**
   * Loads the versions before an embedded pack, newest first, with the same overrides. A pack that
   * is not embedded has none.
   */
  public static <P> ImmutableList<Pack<P>> earlierVersions(PackType<P> type, PackRef pack) {
    ImmutableList.Builder<Pack<P>> earlier = ImmutableList.builder();
    for (EmbeddedPack version : all(type)) {
      if (version.name.equals(pack.name())) {
        Optional<Pack<P>> loaded = version.tryLoad(type, pack.overrides());
        if (loaded.map(Pack::ref).equals(Optional.of(pack))) {
          return earlier.build().reverse();
        }
        loaded.ifPresent(earlier::add);
      }
    }
    return ImmutableList.of();
  }

  /** Finds what {@code extends} names. A bare name is version 1, so no pack changes by itself. */
  public static Optional<EmbeddedPack> extended(PackType<?> type, String text) {
    return all(type).stream().filter(pack -> pack.isCalled(text)).findFirst();
  }

  /** Lists a type's packs for a message, with the versions of any that has several. */
  public static String listed(PackType<?> type) {
    Stream<String> versions =
        all(type).stream()
            .filter(pack -> pack.version > 1 || pack.next().exists())
            .map(EmbeddedPack::toString);
    return String.join(", ", Stream.concat(type.embedded().stream(), versions).toList());
  }

  /** Returns the choice of exactly this version. */
  public PackChoice choice() {
    return PackChoice.of(toString());
  }

  /** Lists its files, with those that it keeps from earlier versions. */
  public PackFiles files() {
    Map<String, ByteSource> files = new TreeMap<>();
    for (int each = 1; each <= version; each++) {
      files.putAll(new EmbeddedPack(type, name, each).ownFiles());
    }
    return new PackFiles(origin(), ImmutableSortedMap.copyOf(files));
  }

  /** Loads it, unless the overrides do not fit this version. */
  public <P> Optional<Pack<P>> tryLoad(PackType<P> as, List<String> overrides) {
    try {
      return Optional.of(Packs.load(as, files(), overrides));
    } catch (BadInputException overridesDoNotFit) {
      return Optional.empty();
    }
  }

  /** Returns the {@link PackFiles#origin} of its files, such as {@code lobby:default@2}. */
  public String origin() {
    return type.family() + ":" + folder();
  }

  @Override
  public String toString() {
    return name + "@" + version;
  }

  private boolean isCalled(String text) {
    return name.equals(text) || toString().equals(text);
  }

  private Stream<EmbeddedPack> andLater() {
    return Stream.iterate(
        this, pack -> pack.version == version || pack.exists(), EmbeddedPack::next);
  }

  /** A later version lies beside the first, so an outsider's pack never gains one of ours. */
  private boolean exists() {
    Optional<String> root = root();
    return root.isPresent() && root.equals(new EmbeddedPack(type, name, 1).root());
  }

  private Optional<String> root() {
    return manifest().map(url -> url.toString().replaceFirst("(.*)azar/packs/.*", "$1"));
  }

  private EmbeddedPack next() {
    return new EmbeddedPack(type, name, version + 1);
  }

  private String folder() {
    return version == 1 ? name : toString();
  }

  private String prefix() {
    return "azar/packs/" + type.family() + "/" + folder() + "/";
  }

  private Optional<URL> manifest() {
    String path = prefix() + FileFormats.MANIFEST;
    // A host's pooled thread may have a context class loader that knows nothing of the game.
    return Optional.ofNullable(resourceOf(type.content(), path))
        .or(
            () ->
                Optional.ofNullable(Thread.currentThread().getContextClassLoader())
                    .map(context -> context.getResource(path)));
  }

  /** Finds a resource. An outsider's own copy wins over one of Azar's that has the same path. */
  private static @Nullable URL resourceOf(Class<?> content, String path) {
    CodeSource source = content.getProtectionDomain().getCodeSource();
    if (!Precedence.isOutsiders(content) || source == null || content.getClassLoader() == null) {
      return content.getResource("/" + path);
    }
    try {
      List<URL> copies = Collections.list(content.getClassLoader().getResources(path));
      return copies.stream()
          .filter(copy -> copy.toString().contains(String.valueOf(source.getLocation())))
          .findFirst()
          .orElseGet(() -> content.getResource("/" + path));
    } catch (IOException e) {
      throw BadInputException.cannot("read", path, e);
    }
  }

  private ImmutableSortedMap<String, ByteSource> ownFiles() {
    String prefix = prefix();
    URL manifest =
        manifest()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "the embedded pack " + prefix + " is not on the class path."));
    try {
      if (!(manifest.openConnection() instanceof JarURLConnection jar)) {
        return PackFiles.folder(requireNonNull(Path.of(manifest.toURI()).getParent())).files();
      }
      Map<String, ByteSource> files = new TreeMap<>();
      JarFile archive = jar.getJarFile();
      for (JarEntry entry : Collections.list(archive.entries())) {
        if (entry.getName().startsWith(prefix) && !entry.isDirectory()) {
          try (InputStream in = archive.getInputStream(entry)) {
            files.put(
                entry.getName().substring(prefix.length()), ByteSource.wrap(in.readAllBytes()));
          }
        }
      }
      return ImmutableSortedMap.copyOf(files);
    } catch (IOException | URISyntaxException e) {
      throw new BadInputException(
          origin() + ": cannot read the embedded pack: " + e.getMessage(), e);
    }
  }
}
