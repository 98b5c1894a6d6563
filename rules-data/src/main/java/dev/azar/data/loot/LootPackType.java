package dev.azar.data.loot;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Vocabulary;
import dev.azar.data.pack.PackType;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootOdds;
import dev.azar.loot.LootPack;
import dev.azar.loot.LootTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** A drop table or a banner: {@code pack.yaml}, and {@code items.csv} if it has items. */
public final class LootPackType implements PackType<LootPack> {
  /** The type. */
  public LootPackType() {}

  @Override
  public String name() {
    return "loot";
  }

  @Override
  public Class<LootPack> content() {
    return LootPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of("tiers.id", "items.id");
  }

  @Override
  public Optional<Vocabulary> vocabulary() {
    return Optional.of(Vocabulary.NONE);
  }

  /** Gives each tier's long-run share, which shows a chance that lacks its % sign at once. */
  @Override
  public ImmutableList<String> inspect(LootPack pack) {
    Optional<LootOdds> odds = LootAnalysis.quick(new LootTable(pack)).longRun();
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    odds.ifPresent(
        longRun -> longRun.tiers().forEach((tier, share) -> lines.add(describe(tier, share))));
    return lines.build();
  }

  private static String describe(String tier, double share) {
    BigDecimal percent = BigDecimal.valueOf(100 * share).round(new MathContext(4));
    return share == 0
        ? "In the long run, " + tier + " never drops."
        : ("In the long run, " + tier + " takes ")
            + (percent.stripTrailingZeros().toPlainString() + "% of the pulls.");
  }
}
