package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.FightLines;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Names;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Tells one player their news, in their language. It is immutable. It remembers the fight that the
 * player is in, so as to say "you" and to name the rival.
 *
 * <pre>{@code
 * narrator = narrator.after(event.news());
 * send(narrator.tell(event.news()));
 * }</pre>
 *
 * @param fight the news that opened the player's last fight, if there was one
 */
public record LimboNarrator(Words words, Optional<LimboNews.FightBegan> fight) {
  /** Returns the narrator of a player who has had no news yet. */
  public static LimboNarrator in(Words words) {
    return new LimboNarrator(words, Optional.empty());
  }

  /** Returns the narrator of a player who has had this news too. */
  public LimboNarrator after(LimboNews news) {
    return news instanceof LimboNews.FightBegan began
        ? new LimboNarrator(words, Optional.of(began))
        : this;
  }

  /** Returns the news in sentences. What players wrote is left as they wrote it. */
  public String tell(LimboNews news) {
    if (news instanceof LimboNews.RunBegan began) {
      return words.say("limbo.run-began", "run", began.run());
    } else if (news instanceof LimboNews.RunEnded ended) {
      return words.say(
          ended.died() ? "limbo.run-ended.died" : "limbo.run-ended", "run", ended.run());
    } else if (news instanceof LimboNews.BellRang bell) {
      return words.say("limbo.bell-rang", "name", bell.name(), "circle", bell.circle());
    } else if (news instanceof LimboNews.NodeDrawn node) {
      return words.say("limbo.node." + Names.of(node.kind()), "node", node.node());
    } else if (news instanceof LimboNews.EchoHeard echo) {
      return signed(words.textIfKnown(echo.text()), echo.name());
    } else if (news instanceof LimboNews.VoiceHeard voice) {
      return signed(words.text(voice.text()), words.text(voice.signature()))
          + " "
          + words.text(voice.notice());
    } else if (news instanceof LimboNews.Thanked thanked) {
      return words.say(
          "limbo.thanked", "echo", Long.toString(thanked.echo()), "thanks", thanked.thanks());
    } else if (news instanceof LimboNews.Rewritten rewritten) {
      return words.say("limbo.rewritten", "typed", rewritten.text());
    } else if (news instanceof LimboNews.SoulFound soul) {
      return words.say("limbo.soul-found", "species", species(soul.creature()))
          + " "
          + words.text(soul.epitaph());
    } else if (news instanceof LimboNews.OrphanFound orphan) {
      return words.say("limbo.orphan-found", "species", species(orphan.creature()))
          + " "
          + signed(words.text(orphan.epitaph()), words.text(orphan.signature()));
    } else if (news instanceof LimboNews.Adopted adopted) {
      return words.say("limbo.adopted", "species", species(adopted.creature()));
    } else if (news instanceof LimboNews.LaidToRest rest) {
      return words.say("limbo.laid-to-rest", "reward", rest.reward());
    }
    return ofTheColiseum(news);
  }

  private String ofTheColiseum(LimboNews news) {
    if (news instanceof LimboNews.SpectreOffered spectre) {
      return words.say(
          "limbo.spectre-offered",
          "name",
          spectre.real() ? spectre.name() : words.text(spectre.name()));
    } else if (news instanceof LimboNews.FightBegan began) {
      return words.say("limbo.fight-began", "name", rival(began), "level", began.level());
    } else if (news instanceof LimboNews.Prompted prompt) {
      return words.say(
          "limbo.prompted",
          "actions",
          prompt.legal().stream()
              .map(id -> FightLines.spelled(id, words))
              .collect(Collectors.joining(", ")));
    } else if (news instanceof LimboNews.TimedOut late) {
      return words.say("limbo.timed-out", "action", FightLines.spelled(late.action(), words));
    } else if (news instanceof LimboNews.Narrated told) {
      return told.lines().stream()
          .map(line -> FightLines.retell(line, audience()))
          .collect(Collectors.joining(" "));
    } else if (news instanceof LimboNews.FightEnded end) {
      String key = "limbo.fight-ended." + Names.of(end.ending());
      String why = key + "." + end.reason();
      return words.say(words.has(why) ? why : key)
          + (end.pay() == 0 ? "" : " " + words.say("limbo.paid", "pay", end.pay()));
    }
    // The rest has no parts, and goes by its stored name.
    return words.say("limbo." + Names.of(news.getClass()));
  }

  private Audience audience() {
    ImmutableList.Builder<String> names = ImmutableList.builder();
    for (Seat seat : Seat.upTo(2)) {
      names.add(
          fight
              .filter(began -> !began.seat().equals(seat))
              .map(this::rival)
              .orElseGet(() -> words.say("match.player", "number", seat.number() + 1)));
    }
    return new Audience(words, fight.map(LimboNews.FightBegan::seat), names.build());
  }

  private String rival(LimboNews.FightBegan began) {
    return began.spectre() ? words.textIfKnown(began.rival()) : began.rival();
  }

  private String species(Creature creature) {
    return words.text(creature.species());
  }

  private String signed(String text, String signature) {
    return words.say("limbo.signed", "typed", text, "name", signature);
  }
}
