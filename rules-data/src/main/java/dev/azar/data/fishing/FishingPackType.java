package dev.azar.data.fishing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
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
  public ImmutableList<String> inspect(FishingPack pack) {
    FishingRules rules = new FishingRules(pack);
    rules.checkPrices();
    String prices =
        IntStream.rangeClosed(1, pack.baits().size())
            .mapToObj(bait -> pack.baits().get(bait - 1).name() + " " + rules.baitPrice(bait))
            .collect(joining(", "));
    return ImmutableList.of("Each bait pays best on its own rod, at these prices: " + prices + ".");
  }
}
