package dev.azar.data.duel;

import com.google.common.base.Suppliers;
import dev.azar.data.SharedData;
import dev.azar.data.pack.Packs;
import dev.azar.duel.DuelPack;
import java.util.List;
import java.util.function.Supplier;

/** The classic pack, imported once in memory from the shared data. */
final class ClassicPack {
  private static final Supplier<DuelPack> PACK =
      Suppliers.memoize(
          () ->
              Packs.load(
                      new DuelPackType(),
                      new ClassicImporter().read(SharedData.path("classic")).files(),
                      List.of())
                  .content());

  private ClassicPack() {}

  static DuelPack get() {
    return PACK.get();
  }
}
