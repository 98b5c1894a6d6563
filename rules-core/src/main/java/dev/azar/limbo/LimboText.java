package dev.azar.limbo;

import dev.azar.kernel.Names;

/** Limbo's news in words, for a replay. A host words it for its own players. */
final class LimboText {
  private LimboText() {}

  static String tell(LimboNews news) {
    if (news instanceof LimboNews.SignedIn) {
      return "You are signed in.";
    } else if (news instanceof LimboNews.SessionExpired) {
      return "Your session has expired.";
    } else if (news instanceof LimboNews.RunBegan began) {
      return "Run " + began.run() + " begins.";
    } else if (news instanceof LimboNews.RunEnded ended) {
      return "Run " + ended.run() + (ended.died() ? " ends in death." : " is abandoned.");
    } else if (news instanceof LimboNews.BellRang bell) {
      return "The bell rings for " + bell.name() + ", in circle " + bell.circle() + ".";
    } else if (news instanceof LimboNews.NodeDrawn node) {
      return "Node " + node.node() + ": " + Names.of(node.kind()) + ".";
    } else if (news instanceof LimboNews.EchoHeard echo) {
      return signed(echo.text(), echo.name());
    } else if (news instanceof LimboNews.VoiceHeard voice) {
      return signed(voice.text(), voice.signature()) + " " + voice.notice();
    } else if (news instanceof LimboNews.Thanked thanked) {
      return "Echo " + thanked.echo() + " now has " + thanked.thanks() + " thanks.";
    } else if (news instanceof LimboNews.Rewritten rewritten) {
      return "Your epitaph is now \"" + rewritten.text() + "\"";
    } else if (news instanceof LimboNews.SoulFound soul) {
      return "A lost " + soul.creature().species() + ". " + soul.epitaph();
    } else if (news instanceof LimboNews.OrphanFound orphan) {
      return "An orphan "
          + orphan.creature().species()
          + ". "
          + signed(orphan.epitaph(), orphan.signature());
    } else if (news instanceof LimboNews.Adopted adopted) {
      return adopted.creature().species() + " joins you.";
    } else if (news instanceof LimboNews.LaidToRest rest) {
      return "It is at rest. You gain " + rest.reward() + ".";
    } else if (news instanceof LimboNews.SoulLeft) {
      return "You leave it to wander.";
    }
    return ofTheColiseum(news);
  }

  private static String ofTheColiseum(LimboNews news) {
    if (news instanceof LimboNews.Queued) {
      return "You join the queue.";
    } else if (news instanceof LimboNews.LeftQueue) {
      return "You leave the queue.";
    } else if (news instanceof LimboNews.SpectreOffered spectre) {
      return "Nobody has come. A spectre will fight you: " + spectre.name() + ".";
    } else if (news instanceof LimboNews.FightBegan fight) {
      return "You fight "
          + fight.rival()
          + " at level "
          + fight.level()
          + ", from seat "
          + fight.seat()
          + ".";
    } else if (news instanceof LimboNews.Prompted prompt) {
      return "Choose: " + String.join(", ", prompt.legal()) + ".";
    } else if (news instanceof LimboNews.TimedOut late) {
      return "Time is up: " + late.action() + ".";
    } else if (news instanceof LimboNews.Narrated told) {
      return String.join(" ", told.lines());
    }
    LimboNews.FightEnded end = (LimboNews.FightEnded) news;
    return "The fight is "
        + Names.of(end.ending())
        + " ("
        + end.reason()
        + "). You gain "
        + end.pay()
        + ".";
  }

  private static String signed(String text, String signature) {
    return "\"" + text + "\" (" + signature + ")";
  }
}
