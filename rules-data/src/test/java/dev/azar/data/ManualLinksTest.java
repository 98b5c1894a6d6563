package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows every relative link in the README and the manual. */
class ManualLinksTest {
  private static final Path ROOT = Path.of(System.getProperty("azar.root"));
  private static final Pattern LINK = Pattern.compile("]\\(([^):#\\s]*)(?:#([^)\\s]+))?\\)");

  @Test
  void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
    List<String> broken = brokenLinks(ROOT.resolve("README.md"));
    for (Path page : pages()) {
      broken.addAll(brokenLinks(page));
    }

    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    Path examples = ROOT.resolve("docs/examples");

    assertThat(Files.readString(ROOT.resolve("README.md")))
        .contains(
            pages().stream()
                .filter(page -> !page.startsWith(examples))
                .map(page -> "(" + ROOT.relativize(page).toString().replace('\\', '/') + ")")
                .toList());
  }

  @Test
  void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("a.md"),
            "# A `Seat`'s view\n[1](#a-seats-view) [2](b.md) [3](a.md#b) [4](https://example.com)");

    assertThat(brokenLinks(page)).containsExactly(page + ": ](b.md)", page + ": ](a.md#b)");
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
      return files.filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  private static List<String> brokenLinks(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (MatchResult link : LINK.matcher(prose(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      String anchor = link.group(2);
      if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
        broken.add(page + ": " + link.group());
      }
    }
    return broken;
  }

  private static List<String> anchors(Path page) throws IOException {
    return prose(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\p{L}\\d _-]", ""))
        .map(heading -> heading.replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) throws IOException {
    return Files.readString(page).replaceAll("(?s)```.*?```", "");
  }
}
