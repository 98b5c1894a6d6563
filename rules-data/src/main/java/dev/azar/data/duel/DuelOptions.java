package dev.azar.data.duel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Rival;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what the duel's command-line options name, or throws a {@link BadInputException}. */
public final class DuelOptions {
  private static final Pattern RANGE = Pattern.compile("([0-9]+) *(?:\\.\\.|[-–]) *([0-9]+)");

  private final Catalog catalog;

  /** For this pack. */
  public DuelOptions(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The rival that {@code --rival} names. */
  public Rival rival(String numberOrName) {
    return named("--rival: ", () -> catalog.rival(numberOrName));
  }

  /**
   * The rivals that {@code --rival} lists, each once and in the order given: {@code all}, or
   * numbers, names and ranges such as {@code 33..38} or {@code 33-38}, between commas.
   */
  public ImmutableList<Rival> rivals(String list) {
    if (Names.folded(list).equals("all")) {
      return catalog.rivals();
    }
    // A name may hold a comma or a dash.
    if (catalog.rivals().stream().anyMatch(rival -> isNamed(rival, list))) {
      return ImmutableList.of(rival(list));
    }
    List<String> items = Splitter.on(',').trimResults().omitEmptyStrings().splitToList(list);
    return items.isEmpty()
        ? ImmutableList.of(rival(list))
        : items.stream().flatMap(this::range).distinct().collect(toImmutableList());
  }

  /** The number of the terrain that {@code --terrain} names. */
  public int terrain(String numberOrName) {
    return named("--terrain: ", () -> catalog.terrain(numberOrName));
  }

  /**
   * The card with this number, name or password. An error starts with the place, such as {@code
   * "--card: "}.
   */
  public Card card(String place, String text) {
    return catalog
        .findCard(text)
        .or(() -> catalog.findByPassword(text))
        .orElseGet(() -> named(place, () -> catalog.card(text)));
  }

  /** The deck in the file, which is read now; or else a fresh starter deck from each generator. */
  public Function<Rng, ImmutableList<Integer>> deck(Optional<InputFile> file) {
    if (file.isEmpty()) {
      return new Decks(catalog)::starter;
    }
    ImmutableList<Integer> deck = DeckFile.read(file.get(), catalog);
    return rng -> deck;
  }

  private static boolean isNamed(Rival rival, String text) {
    return Stream.concat(Stream.of(rival.name()), rival.aliases().stream())
        .anyMatch(name -> Names.folded(name).equals(Names.folded(text)));
  }

  private Stream<Rival> range(String item) {
    Matcher ends = RANGE.matcher(item);
    if (!ends.matches()) {
      return Stream.of(rival(item));
    }
    int first = rival(ends.group(1)).id();
    int last = rival(ends.group(2)).id();
    if (first > last) {
      throw new BadInputException(
          "--rival: " + item + " runs backwards. Write " + last + ".." + first + ".");
    }
    return catalog.rivals().stream().filter(rival -> first <= rival.id() && rival.id() <= last);
  }

  private static <T> T named(String place, Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(place + e.getMessage(), e);
    }
  }
}
