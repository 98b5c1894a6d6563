package dev.azar.duel;

import org.jspecify.annotations.Nullable;

/** Which actions the mover may take. Both the step and the legal list ask here. */
record Legality(Catalog catalog) {

  /** Null if the action is legal. */
  @Nullable DuelRefusal refusal(Duel duel, Picks picks, DuelAction action) {
    boolean fromHand = action instanceof DuelAction.Pick || isLanding(action);
    if (fromHand != (duel.phase() == Phase.HAND)) {
      return fromHand ? DuelRefusal.ALREADY_PLAYED : DuelRefusal.PLAY_FIRST;
    }
    if (action instanceof DuelAction.Pick pick) {
      return pick(duel, picks.mask(), pick.slot());
    }
    return fromHand ? landing(duel.side(duel.mover()), picks, action) : onField(duel, action);
  }

  /** The same for a whole play, as if it were taken step by step with nothing picked before. */
  @Nullable DuelRefusal refusal(Duel duel, Play play) {
    if (duel.phase() != Phase.HAND) {
      return DuelRefusal.ALREADY_PLAYED;
    }
    int picked = 0;
    for (int place = 0; place < play.picks().size(); place++) {
      DuelRefusal refusal = pick(duel, picked, play.picks().get(place));
      if (refusal != null) {
        return refusal;
      }
      picked |= 1 << play.picks().get(place);
    }
    return isLanding(play.landing())
        ? landing(duel.side(duel.mover()), play.picks(), play.landing())
        : DuelRefusal.PLAY_FIRST;
  }

  private static boolean isLanding(DuelAction action) {
    return action instanceof DuelAction.Place
        || action instanceof DuelAction.SetCard
        || action instanceof DuelAction.Cast;
  }

  private @Nullable DuelRefusal pick(Duel duel, int picked, int slot) {
    if (slot < 0 || slot >= Visibility.playable(catalog, duel, duel.mover())) {
      return DuelRefusal.NO_SUCH_CARD;
    }
    if ((picked >> slot & 1) != 0) {
      return DuelRefusal.ALREADY_PICKED;
    }
    return Integer.bitCount(picked) >= catalog.limits.hand() ? DuelRefusal.CHAIN_FULL : null;
  }

  private @Nullable DuelRefusal landing(Side side, Picks picks, DuelAction action) {
    if (picks.size() == 0) {
      return DuelRefusal.NOTHING_PICKED;
    }
    if (action instanceof DuelAction.Place place) {
      return place(side, picks, place);
    }
    int card = side.cards().get(picks.get(0));
    CardKind kind = catalog.facts.kind(card);
    if (action instanceof DuelAction.Cast cast) {
      boolean castable = picks.size() == 1 && (kind == CardKind.MAGIC || kind == CardKind.RITUAL);
      return castable ? ritualStar(cast.star(), card, side.field()) : DuelRefusal.CANNOT_CAST;
    }
    DuelAction.SetCard set = (DuelAction.SetCard) action;
    Row backRow = side.field().backRow();
    if (picks.size() > 1 || kind == CardKind.MONSTER) {
      return DuelRefusal.NEEDS_MONSTER_ZONE;
    }
    if (!backRow.has(set.zone())) {
      return DuelRefusal.NO_SUCH_ZONE;
    }
    return set.faceDown() || (kind == CardKind.TRAP && !backRow.holds(set.zone()))
        ? null
        : DuelRefusal.SET_FACE_DOWN;
  }

  private @Nullable DuelRefusal place(Side side, Picks picks, DuelAction.Place place) {
    Row monsters = side.field().monsters();
    if (!monsters.has(place.zone())) {
      return DuelRefusal.NO_SUCH_ZONE;
    }
    boolean chained = picks.size() > 1 || monsters.holds(place.zone());
    if (!chained && !catalog.facts.isMonster(side.cards().get(picks.get(0)))) {
      return DuelRefusal.NOT_A_MONSTER;
    }
    if (chained && place.faceDown() && (picks.size() > 1 || !catalog.consoleRules)) {
      return DuelRefusal.CHAIN_IS_FACE_UP;
    }
    return place.star() == 0
        ? null
        : chainStar(
            place.star(),
            Chain.of(catalog, monsters.get(place.zone()), side.cards(), picks, null),
            side.field());
  }

  private @Nullable DuelRefusal onField(Duel duel, DuelAction action) {
    Field own = duel.side(duel.mover()).field();
    Row opposing = duel.side(Duel.other(duel.mover())).field().monsters();
    if (action instanceof DuelAction.Switch turned) {
      return unspent(own.monsters(), turned.zone());
    }
    if (action instanceof DuelAction.Attack attack) {
      DuelRefusal refusal = attacker(duel.turn(), own, attack.zone());
      return refusal != null || opposing.holds(attack.target()) ? refusal : DuelRefusal.NO_TARGET;
    }
    if (action instanceof DuelAction.AttackDirectly attack) {
      DuelRefusal refusal = attacker(duel.turn(), own, attack.zone());
      return refusal != null || opposing.isEmpty() ? refusal : DuelRefusal.GUARDED;
    }
    if (action instanceof DuelAction.Use use) {
      return use(own, use);
    }
    return action instanceof DuelAction.UseEquip use ? useEquip(own, use) : null;
  }

  static @Nullable DuelRefusal unspent(Row monsters, int zone) {
    if (!monsters.holds(zone)) {
      return DuelRefusal.NO_MONSTER;
    }
    return Zone.is(monsters.get(zone), Zone.SPENT) ? DuelRefusal.SPENT : null;
  }

  private static @Nullable DuelRefusal attacker(int turn, Field own, int zone) {
    if (!Battle.isAllowed(turn, own)) {
      return own.swords() > 0 ? DuelRefusal.SWORDS : DuelRefusal.FIRST_TURN;
    }
    DuelRefusal refusal = unspent(own.monsters(), zone);
    return refusal == null && Zone.is(own.monsters().get(zone), Zone.DEFENDING)
        ? DuelRefusal.DEFENDING
        : refusal;
  }

  private @Nullable DuelRefusal use(Field own, DuelAction.Use use) {
    if (!own.backRow().holds(use.zone())) {
      return DuelRefusal.NOTHING_SET;
    }
    int card = Zone.card(own.backRow().get(use.zone()));
    return catalog.facts.kind(card) == CardKind.EQUIP
        ? DuelRefusal.EQUIP_NEEDS_MONSTER
        : ritualStar(use.star(), card, own);
  }

  private @Nullable DuelRefusal useEquip(Field own, DuelAction.UseEquip use) {
    if (!own.backRow().holds(use.zone())) {
      return DuelRefusal.NOTHING_SET;
    }
    int equip = own.backRow().get(use.zone());
    if (catalog.facts.kind(Zone.card(equip)) != CardKind.EQUIP) {
      return DuelRefusal.NOT_AN_EQUIP;
    }
    if (!own.monsters().holds(use.target())) {
      return DuelRefusal.NO_MONSTER;
    }
    return use.star() == 0
        ? null
        : chainStar(
            use.star(),
            Chain.ofSetEquip(catalog, equip, own.monsters().get(use.target()), null),
            own);
  }

  private @Nullable DuelRefusal chainStar(int star, Chain chain, Field own) {
    return star == 1 && chain.choosesStar()
        ? null
        : ritualStar(star, Zone.card(chain.survivor()), own);
  }

  private @Nullable DuelRefusal ritualStar(int star, int card, Field own) {
    return star == 0 || (star == 1 && Rituals.wouldSucceed(catalog, card, own.monsters()))
        ? null
        : DuelRefusal.NO_STAR;
  }
}
