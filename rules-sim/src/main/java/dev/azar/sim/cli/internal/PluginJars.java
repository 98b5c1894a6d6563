package dev.azar.sim.cli.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.azar.data.BadInputException;
import dev.azar.data.Plugin;
import dev.azar.sim.internal.run.PluginSource;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.ToIntFunction;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Loads the jars that {@code --plugin} names. That option is read before the parser is built,
 * because a plugin may supply the command, or the game whose options the command takes.
 */
public final class PluginJars extends URLClassLoader implements PluginSource {
  private static final String OPTION = "--plugin";
  private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

  private final ImmutableList<String> paths;

  private PluginJars(List<String> paths, ClassLoader parent) {
    super(paths.stream().map(PluginJars::url).toArray(URL[]::new), parent);
    this.paths = ImmutableList.copyOf(paths);
  }

  /** Returns the option as help and completion show it. */
  public static OptionSpec option() {
    return OptionSpec.builder(OPTION)
        .type(Path.class)
        .paramLabel("JAR")
        .scopeType(CommandLine.ScopeType.INHERIT)
        .description("Adds the games of a jar, or of a folder of classes. May be repeated.")
        .build();
  }

  /** Runs a command on the other arguments, with the plugins on the context class path. */
  public static int with(List<String> args, ToIntFunction<List<String>> command) {
    List<String> paths = new ArrayList<>();
    List<String> rest = new ArrayList<>();
    for (Iterator<String> words = args.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (rest.contains("--") || !(word.equals(OPTION) || word.startsWith(OPTION + "="))) {
        rest.add(word);
      } else {
        paths.add(
            word.equals(OPTION)
                ? Iterators.getNext(words, "")
                : word.substring(OPTION.length() + 1));
      }
    }
    if (paths.isEmpty()) {
      return command.applyAsInt(rest);
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (PluginJars loader = new PluginJars(paths, before)) {
      loader.checkPlugins();
      thread.setContextClassLoader(loader);
      return command.applyAsInt(rest);
    } catch (IOException e) {
      throw BadInputException.cannot("close", String.join(", ", paths), e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** Returns the arguments that would give another command the same plugins. */
  public static List<String> words() {
    return Thread.currentThread().getContextClassLoader() instanceof PluginJars loader
        ? loader.paths.stream().flatMap(path -> Stream.of(OPTION, path)).toList()
        : List.of();
  }

  @Override
  public List<Path> pluginPaths() {
    return paths.stream().map(Path::of).toList();
  }

  private void checkPlugins() {
    String given = OPTION + " " + String.join(", ", paths);
    // One is enough: the others may be the libraries that it needs.
    if (findResource(SERVICES) == null) {
      throw new BadInputException(
          given
              + ": there is no "
              + SERVICES
              + " in it. Add that file, with the name of your plugin's class.");
    }
    try {
      ServiceLoader.load(Plugin.class, this).forEach(Plugin::name);
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause().getMessage() + ")";
      throw new BadInputException(
          given
              + ": a plugin cannot be loaded: "
              + e.getMessage()
              + cause
              + ". Check the names in "
              + SERVICES
              + ", and give each library that it needs with another "
              + OPTION
              + ".",
          e);
    }
  }

  private static URL url(String given) {
    if (given.isEmpty()) {
      throw new BadInputException(OPTION + " needs a jar, or a folder of classes.");
    }
    try {
      Path path = Path.of(given);
      if (!Files.exists(path)) {
        throw new BadInputException(OPTION + " " + given + ": there is no such file or folder.");
      }
      if (!Files.isDirectory(path)) {
        new JarFile(path.toFile()).close();
      }
      return path.toUri().toURL();
    } catch (IOException | InvalidPathException e) {
      throw new BadInputException(
          OPTION + " " + given + ": it cannot be read as a jar: " + e.getMessage() + ".", e);
    }
  }
}
