package dev.azar.sim.cli;

import java.util.List;
import java.util.Map;

/** What a command found, in each form that it can give. */
interface Findings {
  String table();

  Map<String, Object> json();

  /** The header, and then the rows. */
  List<List<String>> csv();

  Page page();

  default int status() {
    return Subcommand.DONE;
  }
}
