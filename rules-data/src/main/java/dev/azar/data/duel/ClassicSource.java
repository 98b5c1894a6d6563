package dev.azar.data.duel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.kernel.Default;
import dev.azar.kernel.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The files of sg4e/YGOFM-gamedata, and two optional ones, as rows under their published keys. */
final class ClassicSource {
  static final ImmutableList<String> REQUIRED =
      ImmutableList.of(
          "cardinfo.json",
          "droppool.json",
          "duelistinfo.json",
          "equipinfo.json",
          "fusions.json",
          "ritualinfo.json");
  static final String PERSONALITIES = "personalities.json";
  static final String STARTERS = "starter-pools.json";

  /** A password has lost its leading zeros, or is null. */
  record CardRow(
      int cardId,
      String cardName,
      Optional<String> description,
      Optional<String> guardianStar1,
      Optional<String> guardianStar2,
      String type,
      @Default("0") int attack,
      @Default("0") int defense,
      Optional<String> password,
      @Default("0") int starchipCost) {
    boolean isA(String kind) {
      return Names.folded(type).equals(kind);
    }
  }

  /** The tables, in the order of the pack's columns. */
  enum Pool {
    DECK,
    SA_POW,
    BCD,
    SA_TEC
  }

  record DropRow(int duelist, Pool poolType, int cardId, int cardProbability) {}

  record DuelistRow(int duelistId, String duelist, int handSize) {}

  /** The published {@code equipCardId} is only a row number. */
  record EquipRow(int equipId, int cardId) {}

  record FusionRow(int material1, int material2, int result) {}

  record RitualRow(int ritualCardId, int material1, int material2, int material3, int result) {}

  record Personality(
      int id,
      int window,
      int lowLp,
      int lowDeck,
      int comboDepth,
      int improveDepth,
      int spellPercent,
      int blindAttackPercent,
      boolean seesFaceDown,
      OptionalInt restoresTerrainCard,
      ImmutableList<Integer> planOddsDominant,
      ImmutableList<Integer> planOddsOtherwise) {}

  record StarterPool(int pool, int draws, ImmutableSortedMap<Integer, Integer> weights) {}

  private final Path folder;

  private ClassicSource(Path folder) {
    this.folder = folder;
  }

  /** The folder that holds the files: this one, or where they are in a clone of the repository. */
  static Optional<ClassicSource> in(Path source) {
    return Stream.of(source, source.resolve("json"), source.resolve("sqlite").resolve("json"))
        .map(ClassicSource::new)
        .filter(found -> REQUIRED.stream().anyMatch(found::has))
        .findFirst();
  }

  boolean has(String file) {
    return Files.isRegularFile(folder.resolve(file));
  }

  String nameOf(String file) {
    return folder.resolve(file).toString();
  }

  /** The rows by their ids, which must differ. */
  <T> ImmutableSortedMap<Integer, T> byId(String file, Class<T> type, ToIntFunction<T> id) {
    ImmutableList<T> rows = rows(file, type);
    SortedMap<Integer, Integer> places = new TreeMap<>();
    for (int i = 0; i < rows.size(); i++) {
      int own = id.applyAsInt(rows.get(i));
      Integer earlier = places.put(own, i);
      if (earlier != null) {
        throw new BadInputException(
            (nameOf(file) + ": entries " + (earlier + 1) + " and " + (i + 1))
                + (" both have the id " + own + ". Keep one."));
      }
    }
    return ImmutableSortedMap.copyOfSorted(Maps.transformValues(places, rows::get));
  }

  <T> ImmutableList<T> rows(String file, Class<T> row) {
    return Documents.readSomeColumns(InputFile.of(folder.resolve(file)), row);
  }
}
