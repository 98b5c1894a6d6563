package dev.azar.sim.internal.report;

import dev.azar.sim.cli.Subcommand;
import java.util.List;
import java.util.Map;

/** The result of a lab command, in each format that the command can print. */
public interface Findings {
  String table();

  Map<String, Object> json();

  /** Returns the header, and then the rows. */
  List<List<String>> csv();

  HtmlReport page();

  default int status() {
    return Subcommand.DONE;
  }
}
