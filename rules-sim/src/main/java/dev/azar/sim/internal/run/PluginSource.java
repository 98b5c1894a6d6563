package dev.azar.sim.internal.run;

import java.nio.file.Path;
import java.util.List;

/** A class loader of plugins that another machine would lack. */
public interface PluginSource {
  /** Returns its jars and folders of classes. */
  List<Path> pluginPaths();
}
