package dev.azar.data.duel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import dev.azar.data.pack.Documents;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Default;
import dev.azar.kernel.Names;
import java.util.List;

/**
 * What the published data does not say of a classic card: its mark or its effect.
 *
 * @param nameCrc the CRC-32 of its folded name, which tells the classic card from a mod's
 */
record ClassicExtra(
    int card,
    long nameCrc,
    @Default("") String marks,
    @Default("") String kind,
    @Default("") String amount,
    @Default("") String attack,
    @Default("") String type,
    @Default("") String terrain) {

  static ImmutableMap<Integer, ClassicExtra> byCard() {
    return Maps.uniqueIndex(
        Documents.readRows(ClassicImporter.supplied("extras.csv"), ClassicExtra.class),
        ClassicExtra::card);
  }

  static ClassicExtra none(int card) {
    return new ClassicExtra(card, 0, "", "", "", "", "", "");
  }

  /**
   * Whether the pack came from an import, edited or not: most of the marks are where it put them.
   */
  static boolean areIn(Catalog catalog) {
    List<ClassicExtra> marked =
        byCard().values().stream().filter(extra -> !extra.marks.isEmpty()).toList();
    return 2 * marked.stream().filter(extra -> extra.isMarkedIn(catalog)).count() > marked.size();
  }

  boolean isNamed(String name) {
    return Hashing.crc32().hashString(Names.folded(name), UTF_8).padToLong() == nameCrc;
  }

  private boolean isMarkedIn(Catalog catalog) {
    return catalog.findCard(card).stream()
        .flatMap(found -> found.marks().stream())
        .anyMatch(mark -> Names.of(mark).equals(marks));
  }
}
