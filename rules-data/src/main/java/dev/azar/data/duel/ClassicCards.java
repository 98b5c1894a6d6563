package dev.azar.data.duel;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The classic cards and their recipes, as tables of a pack. */
final class ClassicCards {
  private static final String FILE = "cardinfo.json";
  private static final int PASSWORD_DIGITS = 8;
  private static final ImmutableSet<String> NOT_MONSTERS =
      ImmutableSet.of("magic", "trap", "equip", "ritual");

  private final ClassicSource source;
  private final Map<Integer, ClassicSource.CardRow> cards;
  private final ImmutableMap<Integer, ClassicExtra> extras = ClassicExtra.byCard();

  ClassicCards(ClassicSource source) {
    this.source = source;
    this.cards = source.byId(FILE, ClassicSource.CardRow.class, ClassicSource.CardRow::cardId);
  }

  Collection<ClassicSource.CardRow> all() {
    return cards.values();
  }

  /** Some monsters have 0 ATK, so only the type tells. */
  static boolean isMonster(ClassicSource.CardRow card) {
    return NOT_MONSTERS.stream().noneMatch(card::isA);
  }

  ClassicExtra extra(int card) {
    return extras.getOrDefault(card, ClassicExtra.none(card));
  }

  /** A warning for each card that is not the classic one, yet gets its mark or its effect. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (ClassicSource.CardRow card : cards.values()) {
      ClassicExtra extra = extra(card.cardId());
      String taken = extra.isNamed(card.cardName()) ? "" : takenByNumber(card, extra);
      if (!taken.isEmpty()) {
        warnings.add(
            ("Warning: card "
                    + card.cardId()
                    + ", "
                    + card.cardName()
                    + ", is not the classic card")
                + (" of that number, yet got its " + taken + ". Check it in cards.csv."));
      }
    }
    return warnings;
  }

  /** The name of a card that a file refers to. */
  String name(int card, String file) {
    ClassicSource.CardRow row = cards.get(card);
    if (row == null) {
      throw new BadInputException(
          source.nameOf(file) + ": it names card " + card + ", which " + FILE + " does not have.");
    }
    return row.cardName();
  }

  WrittenTable table() {
    WrittenTable table =
        new WrittenTable(
            "id,name,type,attack,defense,stars,tags,marks,password,cost,effect.kind,effect.amount,effect.attack,effect.type,effect.terrain,text");
    for (ClassicSource.CardRow card : cards.values()) {
      boolean monster = isMonster(card);
      ClassicExtra extra = extra(card.cardId());
      table.add(
          card.cardId(),
          card.cardName(),
          monster ? card.type() : "",
          monster ? card.attack() : "",
          monster ? card.defense() : "",
          monster
              ? Stream.concat(card.guardianStar1().stream(), card.guardianStar2().stream()).toList()
              : "",
          "",
          extra.marks(),
          card.password().map(digits -> Strings.padStart(digits, PASSWORD_DIGITS, '0')).orElse(""),
          card.starchipCost(),
          monster ? "" : effectKind(card, extra),
          monster ? "" : extra.amount(),
          monster ? "" : extra.attack(),
          monster ? "" : extra.type(),
          monster ? "" : extra.terrain(),
          CharMatcher.whitespace().trimAndCollapseFrom(card.description().orElse(""), ' '));
    }
    return table;
  }

  /** By number: there are too many to read, and numbers load faster. */
  WrittenTable fusions() {
    WrittenTable table = new WrittenTable("first,second,result");
    for (ClassicSource.FusionRow row : source.rows("fusions.json", ClassicSource.FusionRow.class)) {
      Stream.of(row.material1(), row.material2(), row.result())
          .forEach(card -> name(card, "fusions.json"));
      table.add(row.material1(), row.material2(), row.result());
    }
    return table;
  }

  WrittenTable equips() {
    String file = "equipinfo.json";
    Map<Integer, List<Integer>> fits = new TreeMap<>();
    for (ClassicSource.EquipRow row : source.rows(file, ClassicSource.EquipRow.class)) {
      name(row.cardId(), file);
      fits.computeIfAbsent(row.equipId(), equip -> new ArrayList<>()).add(row.cardId());
    }
    WrittenTable table = new WrittenTable("equip,groups,cards,except");
    fits.forEach((equip, monsters) -> table.add(name(equip, file), "", monsters, ""));
    return table;
  }

  WrittenTable rituals() {
    String file = "ritualinfo.json";
    WrittenTable table = new WrittenTable("ritual,materials,result");
    for (ClassicSource.RitualRow row : source.rows(file, ClassicSource.RitualRow.class)) {
      table.add(
          name(row.ritualCardId(), file),
          Stream.of(row.material1(), row.material2(), row.material3())
              .map(card -> name(card, file))
              .toList(),
          name(row.result(), file));
    }
    return table;
  }

  /** In words; empty if it gets nothing. An equip or a ritual has its kind from the data. */
  private static String takenByNumber(ClassicSource.CardRow card, ClassicExtra extra) {
    if (!extra.marks().isEmpty()) {
      return "mark (" + extra.marks() + ")";
    }
    String kind = card.isA("equip") || card.isA("ritual") ? "" : extra.kind();
    String effect =
        Stream.of(kind, extra.amount(), extra.attack(), extra.type(), extra.terrain())
            .filter(part -> !part.isEmpty())
            .collect(joining(" "));
    return isMonster(card) || effect.isEmpty() ? "" : "effect (" + effect + ")";
  }

  private String effectKind(ClassicSource.CardRow card, ClassicExtra extra) {
    if (card.isA("equip") || card.isA("ritual")) {
      return Names.folded(card.type());
    }
    if (extra.kind().isEmpty()) {
      throw new BadInputException(
          (source.nameOf(FILE)
                  + ": card "
                  + card.cardId()
                  + ", "
                  + card.cardName()
                  + ", is no classic ")
              + (card.type()
                  + " card, so its effect is unknown. Import without it, then add it to cards.csv."));
    }
    return extra.kind();
  }
}
