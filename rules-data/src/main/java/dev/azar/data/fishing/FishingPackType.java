package dev.azar.data.fishing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.fishing.Bait;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Island;
import java.util.List;
import java.util.stream.IntStream;

/** The packs of fishing. Checking one also proves that its derived bait prices work. */
public final class FishingPackType implements PackType<FishingPack> {
  /** The type. */
  public FishingPackType() {}

  @Override
  public String name() {
    return "fishing";
  }

  @Override
  public Class<FishingPack> content() {
    return FishingPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "rods.name", "baits.name", "islands.name", "islands.treasure", "species.name");
  }

  @Override
  public ImmutableList<String> embedded() {
    return ImmutableList.of("default", "voyage");
  }

  @Override
  public ImmutableList<String> inspect(FishingPack pack) {
    FishingRules rules = new FishingRules(pack);
    rules.checkPrices();
    if (pack.priceTiming().isEmpty()) {
      return ImmutableList.of(
          "Each bait pays best on its own rod, at these prices: "
              + prices(rules, pack.islands().get(0)));
    }
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    lines.add(
        "Each bait pays best on its own rod for a timing of "
            + pack.priceTiming().getAsInt()
            + " ms, at these prices:");
    pack.islands()
        .forEach(island -> lines.add("  " + island.name() + ": " + prices(rules, island)));
    return lines.build();
  }

  private static String prices(FishingRules rules, Island island) {
    List<Bait> baits = rules.pack().baits();
    return IntStream.rangeClosed(1, baits.size())
        .mapToObj(bait -> baits.get(bait - 1).name() + " " + rules.baitPrice(island.id(), bait))
        .collect(joining(", ", "", "."));
  }
}
