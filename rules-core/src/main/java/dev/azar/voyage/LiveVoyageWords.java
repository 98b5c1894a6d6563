package dev.azar.voyage;

import dev.azar.fishing.DialEvent;
import dev.azar.fishing.DialWorld;
import dev.azar.fishing.Landing;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;

/** The live voyage's events in the reader's language; see {@code azar/texts/voyage.csv}. */
final class LiveVoyageWords {
  private final LiveVoyagePack pack;
  private final Words words;
  private final VoyageNames names;
  private final VoyageEventWords story;

  LiveVoyageWords(LiveVoyageRules rules, Words words) {
    this.pack = rules.pack();
    this.words = words;
    this.names = new VoyageNames(rules.story(), words);
    this.story = new VoyageEventWords(names);
  }

  /** Empty for an event that another tells, as a fish's sentence does its coins. */
  String tell(LiveVoyageEvent event) {
    if (event instanceof LiveVoyageEvent.Narrated narrated) {
      return story.tell(narrated.event());
    } else if (event instanceof LiveVoyageEvent.Remarked remarked) {
      return story.tell(new VoyageEvent.Barked(remarked.bark().line()));
    } else if (event instanceof LiveVoyageEvent.Spent spent) {
      return switch (spent.sink()) {
        case BAIT, UPKEEP, FARE ->
            words.say("voyage.spent." + Names.of(spent.sink()), "coins", spent.coins());
        case ROD, BOAT, UPGRADE -> words.say("fishing.paid", "coins", names.coins(spent.coins()));
      };
    } else if (event instanceof LiveVoyageEvent.Departed departed) {
      return words.say("voyage.departed", "island", names.island(departed.island()));
    } else if (event instanceof LiveVoyageEvent.Arrived arrived) {
      return story.tell(new VoyageEvent.Sailed(arrived.island()));
    } else if (event instanceof LiveVoyageEvent.Baited baited) {
      return words.say("voyage.baited", "bait", names.bait(baited.bait()));
    } else if (event instanceof LiveVoyageEvent.Bought bought) {
      return words.say("voyage.bought", "ware", ware(bought.item(), bought.level()));
    }
    return event instanceof LiveVoyageEvent.MailOpened opened ? mail(opened.mail()) : ofCast(event);
  }

  private String ofCast(LiveVoyageEvent event) {
    if (event instanceof LiveVoyageEvent.LineCast) {
      return words.say("voyage.cast");
    } else if (event instanceof LiveVoyageEvent.ReeledIn reeled) {
      return story.one(reeled.caught());
    } else if (event instanceof LiveVoyageEvent.Hooked hooked) {
      Tug tug = hooked.difficulty().tug();
      return words.say("voyage.hooked", "win", tug.win(), "lose", tug.lose());
    } else if (event instanceof LiveVoyageEvent.Fought fought) {
      boolean landed =
          fought.event() instanceof DialEvent.Ended ended && ended.landing() == Landing.LANDED;
      return landed ? "" : new DialWorld().tell(fought.event(), words);
    }
    return event instanceof LiveVoyageEvent.Landed landed ? story.one(landed.fish()) : "";
  }

  private String mail(VoyageMail mail) {
    if (mail instanceof VoyageMail.Present present) {
      return words.say(
          "voyage.mail.present", "name", present.from(), "gift", names.gift(present.gift()));
    }
    VoyageMail.Winnings won = (VoyageMail.Winnings) mail;
    return words.say(
        "voyage.mail.winnings",
        "coins",
        names.coins(won.coins()),
        "place",
        won.place(),
        "board",
        words.say("voyage.board." + Names.of(won.board())));
  }

  private String ware(String item, int level) {
    if (item.equals(VoyageAction.ROD)) {
      return names.rod(level);
    }
    return pack.sinks().upgrades().stream()
        .filter(upgrade -> upgrade.id().equals(item))
        .map(
            upgrade ->
                words.say("voyage.upgrade", "upgrade", words.text(upgrade.name()), "level", level))
        .findFirst()
        .orElseGet(() -> words.say("voyage.boat"));
  }
}
