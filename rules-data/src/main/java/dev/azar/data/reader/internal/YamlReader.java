package dev.azar.data.reader.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Reads YAML from the parser's events, so that nothing in a file can ever build an object. */
public final class YamlReader {
  private static final ImmutableSet<String> NOTHING = ImmutableSet.of("", "~", "null");
  private static final Pattern PLAIN_TAG =
      Pattern.compile("!|tag:yaml\\.org,2002:(str|int|float|bool|seq|map)");
  private static final String MERGE = "<<";

  /** Lines are limited because the parser's time grows with the square of their length. */
  private static final int LONGEST_LINE = 10 * Limits.TEXT;

  private record Anchored(Optional<Node> node, long values) {}

  private final String file;
  private final Parser parser;
  private final Reading reading;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int aliases;

  private YamlReader(String file, String text, Reading reading) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.file = file;
    this.parser = new ParserImpl(new StreamReader(text), options);
    this.reading = reading;
  }

  public static Optional<Node> read(InputFile file, Reading reading) {
    String text = reading.limits().admit(file);
    ReadLimits.require(
        text.length() <= Limits.YAML_CHARACTERS,
        new Location(file.name(), 0),
        "it is larger than",
        Limits.YAML_CHARACTERS >> 20,
        "MB for YAML");
    int number = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      ReadLimits.require(
          ReadLimits.fits(line, LONGEST_LINE),
          new Location(file.name(), ++number),
          "the line is longer than",
          LONGEST_LINE,
          "characters");
    }
    try {
      return new YamlReader(file.name(), text, reading).onlyDocument();
    } catch (MarkedYAMLException e) {
      reading.fault(new Location(file.name(), e.getProblemMark().getLine() + 1), explain(e));
    } catch (YAMLException | NumberFormatException e) {
      reading.fault(new Location(file.name(), 0), "it is not YAML text: " + e.getMessage() + ".");
    }
    return Optional.empty();
  }

  private Optional<Node> onlyDocument() {
    Optional<Node> found = Optional.empty();
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.getEvent().is(Event.ID.DocumentStart)) {
        Optional<Node> document = value(0);
        if (found.isPresent() && document.isPresent()) {
          reading.fault(
              document.get().place(),
              "a second document starts here. Remove the line of --- above it.");
        }
        found = found.or(() -> document);
      }
    }
    return found;
  }

  private Optional<Node> value(int depth) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    Location place = new Location(file, event.getStartMark().getLine() + 1);
    ReadLimits.admitDepth(depth, place);
    if (event instanceof AliasEvent) {
      return alias(event.getAnchor(), place);
    }
    String tag =
        event instanceof ScalarEvent scalar
            ? scalar.getTag()
            : ((CollectionStartEvent) event).getTag();
    if (tag != null && !PLAIN_TAG.matcher(tag).matches()) {
      reading.fault(
          place,
          "the tag "
              + tag.replace("tag:yaml.org,2002:", "!!")
              + " is not allowed: a file holds plain data. If it is text, put it in quotes.");
    }
    long before = reading.limits().values();
    reading.limits().admitValues(1, place);
    Optional<Node> node;
    if (event instanceof ScalarEvent scalar) {
      boolean nothing = scalar.isPlain() && NOTHING.contains(scalar.getValue());
      node =
          nothing
              ? Optional.empty()
              : Optional.of(new Node.Scalar(place, ReadLimits.admitText(scalar.getValue(), place)));
    } else {
      node =
          Optional.of(
              event instanceof MappingStartEvent start
                  ? fields(place, start.isFlow(), depth)
                  : items(place, depth));
    }
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchored(node, reading.limits().values() - before));
    }
    return node;
  }

  private Optional<Node> alias(String name, Location place) {
    ReadLimits.require(
        ++aliases <= Limits.ALIASES, place, "the file has more than", Limits.ALIASES, "aliases");
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      reading.fault(
          place, "*" + name + " has no &" + name + " before it. If it is text, put it in quotes.");
      return Optional.empty();
    }
    reading.limits().admitValues(anchored.values(), place);
    return anchored.node();
  }

  private Node fields(Location place, boolean inBraces, int depth) {
    Map<String, Node> fields = new LinkedHashMap<>();
    List<Node> merged = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Optional<Node> key = value(depth + 1);
      Optional<Node> value = value(depth + 1);
      if (!(key.orElse(null) instanceof Node.Scalar name)) {
        reading.fault(
            key.map(Node::place).orElse(place),
            "a key must be a name. If this is text, put it in quotes.");
      } else if (name.text().equals(MERGE)) {
        value.map(Node::entries).ifPresent(merged::addAll);
      } else if (value.isPresent()) {
        Node earlier = fields.putIfAbsent(name.text(), value.get());
        if (earlier != null) {
          reading.duplicate(name.text(), name.place(), earlier.place());
        }
      } else if (inBraces) {
        reading.fault(
            name.place(),
            "\""
                + name.text()
                + "\" has no value. Between braces, text with a comma needs quotes.");
      }
    }
    parser.getEvent();
    for (Node other : merged) {
      if (other instanceof Node.Fields inherited) {
        inherited.fields().forEach(fields::putIfAbsent);
      } else {
        reading.fault(other.place(), "<< merges keys, and these are none.");
      }
    }
    return new Node.Fields(place, ImmutableMap.copyOf(fields));
  }

  private Node items(Location place, int depth) {
    ImmutableList.Builder<Node> items = ImmutableList.builder();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      Location at = new Location(file, parser.peekEvent().getStartMark().getLine() + 1);
      value(depth + 1)
          .ifPresentOrElse(
              items::add,
              () -> reading.fault(at, "an entry of this list is empty. Fill it in or remove it."));
    }
    parser.getEvent();
    return new Node.Items(place, items.build());
  }

  private static String explain(MarkedYAMLException failure) {
    String problem = failure.getProblem();
    if (problem.contains("TAB")) {
      return "YAML is indented with spaces, and this line has a tab.";
    }
    if (problem.contains("mapping values are not allowed")) {
      return "a colon is out of place. Check the indentation, and put text that holds \": \" in quotes.";
    }
    Mark start = failure.getContextMark();
    String context =
        start == null
            ? ""
            : " (" + failure.getContext() + " from line " + (start.getLine() + 1) + ")";
    return "it is not valid YAML: " + problem + context + ".";
  }
}
