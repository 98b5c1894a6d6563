package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The mover's legal actions, listed only when they are first read: most bots never read them. */
final class LegalActions extends AbstractList<DuelAction> implements RandomAccess {
  private final Legality legality;
  private final Duel duel;

  /** Threads that race here make equal lists, and an immutable list is safe to publish. */
  private @Nullable ImmutableList<DuelAction> listed;

  LegalActions(Legality legality, Duel duel) {
    this.legality = legality;
    this.duel = duel;
  }

  @Override
  public DuelAction get(int index) {
    return listed().get(index);
  }

  @Override
  public int size() {
    return listed().size();
  }

  private ImmutableList<DuelAction> listed() {
    ImmutableList<DuelAction> known = listed;
    if (known == null) {
      ImmutableList.Builder<DuelAction> legal = ImmutableList.builder();
      Consumer<DuelAction> offer =
          action -> {
            if (legality.refusal(duel, duel.picks(), action) == null) {
              legal.add(action);
            }
          };
      Side side = duel.side(duel.mover());
      if (duel.phase() == Phase.HAND) {
        offerPlays(side, offer);
      } else {
        offerFieldActions(side.field(), offer);
      }
      known = legal.build();
      listed = known;
    }
    return known;
  }

  private void offerPlays(Side side, Consumer<DuelAction> offer) {
    for (int slot = 0; slot < Math.min(side.cards().size(), Rival.WIDEST_WINDOW); slot++) {
      offer.accept(new DuelAction.Pick(slot));
    }
    if (duel.picks().size() == 0) {
      return;
    }
    offer.accept(new DuelAction.Cast(0));
    offer.accept(new DuelAction.Cast(1));
    for (int zone = 0; zone < side.field().monsters().size(); zone++) {
      for (int star = 0; star < 2; star++) {
        offer.accept(new DuelAction.Place(zone, star, false));
        offer.accept(new DuelAction.Place(zone, star, true));
      }
    }
    for (int zone = 0; zone < side.field().backRow().size(); zone++) {
      offer.accept(new DuelAction.SetCard(zone, true));
      offer.accept(new DuelAction.SetCard(zone, false));
    }
  }

  private static void offerFieldActions(Field field, Consumer<DuelAction> offer) {
    int zones = field.monsters().size();
    for (int zone = 0; zone < zones; zone++) {
      if (field.monsters().holds(zone)) {
        for (int target = 0; target < zones; target++) {
          offer.accept(new DuelAction.Attack(zone, target));
        }
        offer.accept(new DuelAction.AttackDirectly(zone));
        offer.accept(new DuelAction.Switch(zone));
      }
    }
    for (int zone = 0; zone < zones; zone++) {
      for (int star = 0; star < 2 && field.backRow().holds(zone); star++) {
        offer.accept(new DuelAction.Use(zone, star));
        for (int target = 0; target < zones; target++) {
          offer.accept(new DuelAction.UseEquip(zone, target, star));
        }
      }
    }
    offer.accept(new DuelAction.End());
  }
}
