package dev.azar.sim.internal.run;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Makes jars of this thread's plugins, for Spark to send to its executors. */
final class ShippedPlugins {
  private ShippedPlugins() {}

  /**
   * Returns temporary jars, which last until the JVM ends. Even a jar is copied, since Spark knows
   * it by its file's name alone, and two plugins may share one.
   */
  static ImmutableList<Path> jars() {
    ImmutableList.Builder<Path> jars = ImmutableList.builder();
    if (Thread.currentThread().getContextClassLoader() instanceof PluginSource source) {
      source.pluginPaths().forEach(plugin -> jars.add(jarOf(plugin)));
    }
    return jars.build();
  }

  private static Path jarOf(Path plugin) {
    try {
      Path jar = Files.createTempFile("azar-plugin-", ".jar");
      jar.toFile().deleteOnExit();
      try (var out = Files.newOutputStream(jar)) {
        if (Files.isDirectory(plugin)) {
          archive(plugin, new JarOutputStream(out));
        } else {
          Files.copy(plugin, out);
        }
      }
      return jar;
    } catch (IOException e) {
      throw BadInputException.cannot("copy", "--plugin " + plugin, e);
    }
  }

  /** Folders get entries too, since an embedded pack is found by its folder. */
  private static void archive(Path folder, JarOutputStream jar) throws IOException {
    try (jar;
        Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path path : paths.skip(1).sorted().toList()) {
        String name = Joiner.on('/').join(folder.relativize(path));
        jar.putNextEntry(new JarEntry(Files.isDirectory(path) ? name + "/" : name));
        if (Files.isRegularFile(path)) {
          Files.copy(path, jar);
        }
      }
    }
  }
}
