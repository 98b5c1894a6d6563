package dev.azar.sim.duel.internal;

import dev.azar.duel.Catalog;
import dev.azar.duel.internal.Matchup;
import dev.azar.sim.Group;
import dev.azar.sim.Plan;
import java.util.List;

/** A rival, and the group that its trials count in. */
public record RivalGroup(Matchup matchup, Group group) {
  public static List<RivalGroup> of(List<Matchup> matchups, Catalog catalog, Plan plan) {
    return matchups.stream()
        .map(each -> new RivalGroup(each, plan.group(catalog.rival(each.rival()).label())))
        .toList();
  }
}
