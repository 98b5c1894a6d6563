package dev.azar.voyage;

import static com.google.common.base.Strings.lenientFormat;

import dev.azar.fishing.DialEvent;
import dev.azar.fishing.DialWorld;
import dev.azar.fishing.Landing;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Step;
import dev.azar.season.Board;

/**
 * Every sentence that the live voyage adds to those of the story and the dial: its refusals and its
 * events.
 */
final class LiveVoyageText {
  private final LiveVoyagePack pack;
  private final VoyageText story;
  private final Narrator narrator;

  LiveVoyageText(LiveVoyageRules rules) {
    this.pack = rules.pack();
    this.story = new VoyageText(rules.story());
    this.narrator = new Narrator(rules.story(), story);
  }

  static <S, E> Step<S, E> backInTime(long sent, long now) {
    return Step.refused(
        "voyage.back-in-time",
        lenientFormat("That was at %s ms, but the voyage is already at %s ms.", sent, now));
  }

  static <S, E> Step<S, E> badTime(long sent) {
    return Step.refused(
        "voyage.bad-time", lenientFormat("%s is past the year 9998. Give milliseconds.", sent));
  }

  static <S, E> Step<S, E> badSurroundings(int most) {
    return Step.refused(
        "voyage.bad-surroundings",
        lenientFormat(
            "Give 0 or more friends, and up to %s multipliers of 1 to 1000000 percent.", most));
  }

  static <S, E> Step<S, E> badMail() {
    return Step.refused("voyage.bad-mail", "That mail holds nothing that this game knows.");
  }

  static <S, E> Step<S, E> busy(VoyageTask task) {
    if (task instanceof VoyageTask.AtRest) {
      return Step.refused("dialogue.busy", "You are in a conversation. Pick a choice, or say bye.");
    }
    return Step.refused(
        "voyage.busy",
        task instanceof VoyageTask.UnderSail ? "You are at sea." : "Your line is in the water.");
  }

  static <S, E> Step<S, E> stale() {
    return Step.refused("dialogue.stale", "That answers another point of the conversation.");
  }

  static <S, E> Step<S, E> noFight() {
    return Step.refused("voyage.no-fight", "There is no fish on the line.");
  }

  static <S, E> Step<S, E> noBait() {
    return Step.refused(
        "fishing.no-bait",
        "You have none of that bait, and cannot pay for it. Change to a cheaper one.");
  }

  static <S, E> Step<S, E> notForSale() {
    return Step.refused("voyage.not-for-sale", "That is not for sale. Bait is bought as you cast.");
  }

  static <S, E> Step<S, E> tooPoor(long price, long coins) {
    return Step.refused(
        "fishing.too-poor", lenientFormat("That costs %s coins, and you have %s.", price, coins));
  }

  /** Empty for an event that another tells, as a fish's sentence does its coins. */
  String tell(LiveVoyageEvent event) {
    if (event instanceof LiveVoyageEvent.Narrated narrated) {
      return narrator.tell(narrated.event());
    }
    if (event instanceof LiveVoyageEvent.Remarked remarked) {
      return narrator.tell(new VoyageEvent.Barked(remarked.bark().line()));
    }
    if (event instanceof LiveVoyageEvent.Spent spent) {
      return lenientFormat(paid(spent.sink()), spent.coins());
    }
    if (event instanceof LiveVoyageEvent.Departed departed) {
      return lenientFormat("You set sail for %s.", story.island(departed.island()));
    }
    if (event instanceof LiveVoyageEvent.Arrived arrived) {
      return narrator.tell(new VoyageEvent.Sailed(arrived.island()));
    }
    if (event instanceof LiveVoyageEvent.Baited baited) {
      return lenientFormat(
          "Your bait: %s.", pack.story().fishing().baits().get(baited.bait() - 1).name());
    }
    if (event instanceof LiveVoyageEvent.Bought bought) {
      return lenientFormat("You buy: %s.", ware(bought.item(), bought.level()));
    }
    return event instanceof LiveVoyageEvent.MailOpened opened ? mail(opened.mail()) : ofCast(event);
  }

  private String ofCast(LiveVoyageEvent event) {
    if (event instanceof LiveVoyageEvent.LineCast) {
      return "You cast.";
    }
    if (event instanceof LiveVoyageEvent.ReeledIn reeled) {
      return narrator.one(reeled.caught());
    }
    if (event instanceof LiveVoyageEvent.Hooked hooked) {
      Tug tug = hooked.difficulty().tug();
      return lenientFormat("A bite! It is landed at +%s, and lost at -%s.", tug.win(), tug.lose());
    }
    if (event instanceof LiveVoyageEvent.Fought fought) {
      boolean landed =
          fought.event() instanceof DialEvent.Ended ended && ended.landing() == Landing.LANDED;
      return landed ? "" : new DialWorld().tell(fought.event());
    }
    return event instanceof LiveVoyageEvent.Landed landed ? narrator.one(landed.fish()) : "";
  }

  private static String paid(LiveVoyageEvent.Sink sink) {
    return switch (sink) {
      case BAIT -> "Bait costs %s.";
      case UPKEEP -> "Upkeep costs %s.";
      case FARE -> "The fare is %s.";
      case ROD, BOAT, UPGRADE -> "You pay %s coins.";
    };
  }

  private static String mail(VoyageMail mail) {
    if (mail instanceof VoyageMail.Present present) {
      return lenientFormat("Mail from %s: %s.", present.from(), present.gift());
    }
    VoyageMail.Winnings won = (VoyageMail.Winnings) mail;
    return lenientFormat(
        "Mail: %s coins, for place %s on \"%s\".", won.coins(), won.place(), board(won.board()));
  }

  static String board(Board board) {
    return switch (board) {
      case MOST_FISH -> "Most fish";
      case HEAVIEST_FISH -> "Heaviest fish";
      case MOST_COINS -> "Most coins";
      case MOST_RARE_FISH -> "Most rare fish";
    };
  }

  private String ware(String item, int level) {
    if (item.equals(VoyageAction.ROD)) {
      return pack.story().fishing().rods().get(level - 1).name();
    }
    return pack.sinks().upgrades().stream()
        .filter(upgrade -> upgrade.id().equals(item))
        .map(upgrade -> lenientFormat("%s, level %s", upgrade.name(), level))
        .findFirst()
        .orElse("Boat");
  }
}
