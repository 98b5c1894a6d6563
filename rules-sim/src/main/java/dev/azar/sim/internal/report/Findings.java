package dev.azar.sim.internal.report;

import dev.azar.sim.cli.Subcommand;
import java.util.List;
import java.util.Map;

/** What a command found, in each form that it can give. */
public interface Findings {
  String table();

  Map<String, Object> json();

  /** The header, and then the rows. */
  List<List<String>> csv();

  HtmlReport page();

  default int status() {
    return Subcommand.DONE;
  }
}
