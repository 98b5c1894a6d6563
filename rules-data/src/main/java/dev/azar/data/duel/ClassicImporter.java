package dev.azar.data.duel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackImporter;
import dev.azar.data.pack.internal.EmbeddedPack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Imports the card data of <i>Forbidden Memories</i> that sg4e/YGOFM-gamedata publishes. That data
 * has no effects, terrains or score table, so those are supplied here.
 */
public final class ClassicImporter implements PackImporter {
  private static final ImmutableList<String> SUPPLIED =
      ImmutableList.of("terrains.csv", "score-bands.csv", "ranks.csv");

  /** The registration. */
  public ClassicImporter() {}

  @Override
  public String name() {
    return "classic-duel";
  }

  @Override
  public String expects() {
    return "the duel's classic cards from a folder with "
        + String.join(", ", ClassicSource.REQUIRED);
  }

  @Override
  public boolean recognises(Path source) {
    return ClassicSource.in(source).isPresent();
  }

  @Override
  public Imported read(Path folder) {
    ClassicSource source =
        ClassicSource.in(folder)
            .orElseThrow(() -> new BadInputException(folder + ": expected " + expects() + "."));
    List<String> missing =
        ClassicSource.REQUIRED.stream().filter(file -> !source.has(file)).toList();
    if (!missing.isEmpty()) {
      throw new BadInputException(
          folder
              + ": it lacks "
              + String.join(", ", missing)
              + ". Copy all of sqlite/json from sg4e/YGOFM-gamedata.");
    }
    List<String> notes = new ArrayList<>();
    notes.add(
        "Supplied what the data never holds: card effects, terrains, stars and the score table.");
    ClassicCards cards = new ClassicCards(source);
    notes.addAll(cards.warnings());
    ClassicRivals rivals = new ClassicRivals(source, cards);
    List<ClassicSource.StarterPool> starters = ClassicStarters.of(source, cards, notes);
    ImmutableSortedMap.Builder<String, ByteSource> files = ImmutableSortedMap.naturalOrder();
    SUPPLIED.forEach(name -> files.put(name, supplied(name).bytes()));
    String manifest =
        supplied("pack.yaml").readText()
            + ("extends: " + EmbeddedPack.named(new DuelPackType(), "default").orElseThrow() + "\n")
            + "starterDraws: "
            + Lists.transform(starters, ClassicSource.StarterPool::draws)
            + "\n";
    files
        .put("pack.yaml", ByteSource.wrap(manifest.getBytes(UTF_8)))
        .put("cards.csv", cards.table().bytes())
        .put("fusion-rules.csv", new WrittenTable("first,second,below,result").bytes())
        .put("fusions.csv", cards.fusions().bytes())
        .put("equips.csv", cards.equips().bytes())
        .put("rituals.csv", cards.rituals().bytes())
        .put("rivals.csv", rivals.table(notes).bytes())
        .put("pools.csv", rivals.pools().bytes())
        .put("starters.csv", ClassicStarters.table(starters, cards).bytes());
    return new Imported(
        new PackFiles("(made from " + folder + ")", files.buildOrThrow()),
        ImmutableList.copyOf(notes));
  }

  static InputFile supplied(String name) {
    return new InputFile(
        name,
        Resources.asByteSource(Resources.getResource(ClassicImporter.class, "classic/" + name)));
  }
}
