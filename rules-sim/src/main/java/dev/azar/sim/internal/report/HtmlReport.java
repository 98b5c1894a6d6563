package dev.azar.sim.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import dev.azar.sim.text.TextTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the page that {@code --report} writes, as one HTML file with its styles, scripts and data
 * inside. All text is escaped here.
 *
 * <p>A kind of report states its {@link #finding}, adds a {@link #section} for each piece of
 * evidence with the most telling first, and names its {@link #inputs}. The page ends with those,
 * and with the command that reproduces it.
 */
public final class HtmlReport {
  private static final int MOST_UNFOLDED_ROWS = 16;

  private final String title;
  private final String subtitle;
  private final String command;
  private final Map<String, String> inputs = new LinkedHashMap<>();
  private final StringBuilder finding = new StringBuilder();
  private final List<StringBuilder> sections = new ArrayList<>();
  private final List<Map<String, Object>> charts = new ArrayList<>();

  public HtmlReport(String title, String subtitle, String command) {
    this.title = title;
    this.subtitle = subtitle;
    this.command = command;
  }

  /** States what was found, above all else. The first line is the headline. */
  @CanIgnoreReturnValue
  public HtmlReport finding(String text) {
    text.lines().forEach(line -> finding.append(element("p", line)));
    return this;
  }

  @CanIgnoreReturnValue
  public HtmlReport input(String name, String value) {
    inputs.put(name, value);
    return this;
  }

  /** Lists the pack, the changed settings and the options that a result rests on. */
  @CanIgnoreReturnValue
  public HtmlReport inputs(Result result) {
    return inputs(List.of(result));
  }

  /** Lists the inputs that all these results share. */
  @CanIgnoreReturnValue
  public HtmlReport inputs(List<Result> results) {
    inputs.putAll(PackText.sharedInputs(results));
    return this;
  }

  /** Starts a section, which takes all that is added until the next. */
  @CanIgnoreReturnValue
  public HtmlReport section(String heading) {
    sections.add(new StringBuilder());
    return add(element("h2", heading));
  }

  @CanIgnoreReturnValue
  public HtmlReport paragraph(String text) {
    return add(element("p", text));
  }

  @CanIgnoreReturnValue
  HtmlReport command(String lead, String line) {
    return add(commandLine(lead, line));
  }

  /**
   * Adds the least and the most of a distribution, each with the command that replays its trial.
   */
  @CanIgnoreReturnValue
  HtmlReport extremes(String when, Job job, Estimate mean) {
    Distribution spread = mean.distribution().orElseThrow();
    return command(
            "Least" + when + ": " + Figures.count(spread.least().value()),
            Usage.commandFor(job, spread.least().trial()))
        .command(
            "Most"
                + when
                + (mean.capped().any() ? ": at least " : ": ")
                + Figures.count(spread.most().value()),
            Usage.commandFor(job, spread.most().trial()));
  }

  @CanIgnoreReturnValue
  public HtmlReport chart(Charts.Chart chart) {
    charts.add(chart.fields());
    return add(
        "<figure>"
            + element("figcaption", String.valueOf(chart.fields().get("title")))
            + "<div class=\"chart\"></div></figure>");
  }

  /** Adds the steps of one trial, folded under a heading unless they are few. */
  @CanIgnoreReturnValue
  HtmlReport log(String heading, String replay, TextTable steps) {
    return add(
        (steps.rows().size() <= MOST_UNFOLDED_ROWS
                ? "<details class=\"log\" open>"
                : "<details class=\"log\">")
            + element("summary", heading)
            + html(steps)
            + commandLine("Replay it with", replay)
            + "</details>");
  }

  /** Adds a table that a click opens, for figures that a chart already shows. */
  @CanIgnoreReturnValue
  HtmlReport folded(String summary, TextTable table) {
    return add("<details>" + element("summary", summary) + html(table) + "</details>");
  }

  @CanIgnoreReturnValue
  public HtmlReport table(TextTable table) {
    return add(html(table));
  }

  /** Adds a table, and folds it if it is long enough to push the rest of the page out of sight. */
  @CanIgnoreReturnValue
  public HtmlReport tableOrFolded(String summary, TextTable table) {
    return table.rows().size() > MOST_UNFOLDED_ROWS ? folded(summary, table) : table(table);
  }

  private static String html(TextTable table) {
    StringBuilder html = new StringBuilder("<div class=\"table\"><table>\n");
    String cell = "th";
    for (List<String> row : table.rows()) {
      html.append("<tr>");
      for (int column = 0; column < row.size(); column++) {
        html.append(
            "<"
                + cell
                + (table.isRightAligned(column) ? " class=\"r\">" : ">")
                + escaped(row.get(column))
                + "</"
                + cell
                + ">");
      }
      html.append("</tr>\n");
      cell = "td";
    }
    return html + "</table></div>";
  }

  public String html(boolean interrupted) {
    return String.join(
        "\n",
        "<!DOCTYPE html>",
        "<html lang=\"en\"><head><meta charset=\"utf-8\">",
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">",
        "<link rel=\"icon\" href=\"data:,\">",
        element("title", title),
        "<style>" + resource("report.css") + "</style></head><body>",
        "<header>"
            + element("h1", title)
            + element(
                "p",
                subtitle + (interrupted ? ". Interrupted: this is what was known by then." : ""))
            + "</header>",
        "<div class=\"finding\">" + finding + "</div>",
        sections.stream()
            .map(section -> "<section>\n" + section + "</section>")
            .collect(joining("\n")),
        "<section><h2>What was run</h2><dl>"
            + inputs.entrySet().stream()
                .map(input -> element("dt", input.getKey()) + element("dd", input.getValue()))
                .collect(joining())
            + "</dl>"
            + commandLine("Reproduce it with", command)
            + "</section>",
        "<footer>Made by Azar. Every interval is a 95% confidence interval. Charts by Apache ECharts.</footer>",
        // In JSON a < can only be within a string, where this escape keeps it from closing the
        // element.
        "<script type=\"application/json\" id=\"charts\">"
            + JsonText.of(charts).replace("<", "\\u003c")
            + "</script>",
        "<script>" + echarts() + "</script>",
        "<script>" + resource("report.js") + "</script>",
        "</body></html>\n");
  }

  @CanIgnoreReturnValue
  private HtmlReport add(String html) {
    sections.get(sections.size() - 1).append(html).append('\n');
    return this;
  }

  private static String commandLine(String lead, String line) {
    return "<p class=\"command\">" + element("span", lead) + element("code", line) + "</p>";
  }

  private static String element(String name, String text) {
    return "<" + name + ">" + escaped(text) + "</" + name + ">";
  }

  private static String escaped(String text) {
    return HtmlEscapers.htmlEscaper().escape(Plain.forTerminal(text));
  }

  /** Reads the chart library. Its path holds its version, which is read from its jar. */
  private static String echarts() {
    String version =
        resource("/META-INF/maven/org.webjars.npm/echarts/pom.properties")
            .replaceFirst("(?ms).*^version=(\\S+).*", "$1");
    return resource("/META-INF/resources/webjars/echarts/" + version + "/dist/echarts.min.js");
  }

  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
