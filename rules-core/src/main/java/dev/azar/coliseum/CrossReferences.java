package dev.azar.coliseum;

import com.google.common.collect.Lists;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Checks the names that a pack's tables use for each other's rows. */
final class CrossReferences {
  private final Faults faults = new Faults();

  private CrossReferences() {}

  static void check(ColiseumPack pack) {
    new CrossReferences().checkTables(pack);
  }

  private void checkTables(ColiseumPack pack) {
    Set<String> types = unique("types", Lists.transform(pack.types(), CreatureType::name));
    Set<String> moves = unique("moves", Lists.transform(pack.moves(), CreatureMove::name));
    Set<String> names = unique("species", Lists.transform(pack.species(), CreatureSpecies::name));
    faults.check(!names.isEmpty(), "species", "needs a species. Add one.");
    for (int i = 0; i < pack.types().size(); i++) {
      CreatureType type = pack.types().get(i);
      known("types[" + i + "].strong", type.strong(), types, "type");
      known("types[" + i + "].weak", type.weak(), types, "type");
      faults.check(
          Collections.disjoint(type.strong(), type.weak()),
          "types[" + i + "].weak",
          "names a type that is also under strong. Keep one.");
    }
    for (int i = 0; i < pack.moves().size(); i++) {
      known("moves[" + i + "].type", List.of(pack.moves().get(i).type()), types, "type");
    }
    int learnable = pack.fight().learnLevels().size();
    for (int i = 0; i < pack.species().size(); i++) {
      CreatureSpecies species = pack.species().get(i);
      known("species[" + i + "].type", List.of(species.type()), types, "type");
      known("species[" + i + "].moves", species.moves(), moves, "move");
      faults.check(
          species.moves().size() <= learnable,
          "species[" + i + "].moves",
          "has %s moves, but fight.learnLevels has %s levels. Add a level or drop a move.",
          species.moves().size(),
          learnable);
    }
    faults.throwIfAny();
  }

  private Set<String> unique(String table, List<String> names) {
    SortedMap<String, Integer> firstPlaces = new TreeMap<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      Integer earlier = firstPlaces.putIfAbsent(name, i);
      if (earlier != null) {
        faults.add(
            table + "[" + i + "].name",
            "\"" + name + "\" is also the name of " + table + "[" + earlier + "]. Rename one.");
      }
    }
    return firstPlaces.keySet();
  }

  private void known(String path, List<String> names, Set<String> known, String what) {
    for (String name : names) {
      if (!known.contains(name)) {
        faults.add(
            path, "there is no " + what + " \"" + name + "\"." + Names.didYouMean(name, known));
      }
    }
  }
}
