package dev.azar.coliseum;

import dev.azar.kernel.Audience;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A fight in the reader's language. Its sentences are in {@code azar/texts/coliseum.csv}. */
final class FightPresenter implements Presenter<FightAction, FightEvent, FightView> {
  private static final String USE = "use ";

  private final PackBestiary bestiary;
  private final Audience audience;
  private final Words words;

  FightPresenter(PackBestiary bestiary, Audience audience) {
    this.bestiary = bestiary;
    this.audience = audience;
    this.words = audience.words();
  }

  @Override
  public String draw(FightView view) {
    List<String> lines = new ArrayList<>();
    lines.add(words.say("coliseum.turn", "turn", view.turn()));
    lines.add(corner(new Seat(1 - view.seat().number()), view.rival()));
    lines.add(corner(view.seat(), FightView.Rival.of(view.own())));
    Creature own = view.own().fighter();
    if (own.isHealthy()) {
      for (int place = 0; place < own.moves().size(); place++) {
        CreatureMove move = bestiary.move(own.moves().get(place).name());
        lines.add("  " + (place + 1) + "  " + move(move, own) + edge(move, view.rival()));
      }
    }
    lines.addAll(bench(view));
    return String.join("\n", lines);
  }

  @Override
  public List<String> narrate(List<FightEvent> events, FightView view) {
    return events.stream().map(event -> tell(event, audience)).toList();
  }

  @Override
  public String explain(FightAction action, FightView view) {
    if (action instanceof FightAction.Switch change) {
      Creature next = view.own().team().get(change.place());
      return words.text(next.species()) + ", " + health(next.hp(), next.maxHp(), next.ailment());
    }
    return action instanceof FightAction.Use use
        ? move(bestiary.move(use.move()), view.own().fighter())
        : words.say("coliseum.last-resort");
  }

  @Override
  public Optional<String> answer(String typed, FightView view) {
    return verbs(words).read(typed).equals("types")
        ? Optional.of(bestiary.chart().stream().map(this::row).collect(Collectors.joining("\n")))
        : Optional.empty();
  }

  @Override
  public List<String> questions(FightView view) {
    return List.of(verbs(words).spelled("types"));
  }

  @Override
  public String spelled(String id, FightView view) {
    return spelled(id, words);
  }

  static String spelled(String id, Words words) {
    return verbs(words)
        .spelled(id.startsWith(USE) ? USE + words.text(id.substring(USE.length())) : id);
  }

  /** Takes a move by its number on the screen, or by its name in the reader's language. */
  @Override
  public List<String> actionsIn(String typed, FightView view) {
    String line = verbs(words).read(typed);
    List<Creature.Known> moves = view.own().fighter().moves();
    for (int place = 0; place < moves.size(); place++) {
      String move = moves.get(place).name();
      for (String name : List.of(Integer.toString(place + 1), words.text(move))) {
        if (Names.folded(typed).equals(Names.folded(name))
            || Names.folded(line).equals(Names.folded(USE + name))) {
          return List.of(USE + move);
        }
      }
    }
    return List.of(line);
  }

  private static CommandWords verbs(Words words) {
    return CommandWords.of(words, "coliseum", "use", "switch", "last-resort", "types");
  }

  private List<String> bench(FightView view) {
    List<String> lines = new ArrayList<>();
    for (int place = 0; place < view.own().team().size(); place++) {
      Creature next = view.own().team().get(place);
      if (place != view.own().out() && next.isHealthy()) {
        lines.add(
            ("  " + spelled("switch " + (place + 1), words) + "  " + typed(next.species()))
                + (", " + health(next.hp(), next.maxHp(), next.ailment())));
      }
    }
    return lines;
  }

  private String row(CreatureType type) {
    return words.say(
        type.strong().isEmpty() && type.weak().isEmpty()
            ? "coliseum.type.neutral"
            : "coliseum.type",
        "type",
        words.text(type.name()),
        "strong",
        types(type.strong()),
        "weak",
        types(type.weak()));
  }

  private String types(List<String> names) {
    return names.isEmpty()
        ? words.say("coliseum.no-type")
        : words.list(names.stream().map(words::text).toList());
  }

  private String edge(CreatureMove move, FightView.Rival rival) {
    int percent = bestiary.effect(move, rival.species());
    return percent == 100 || move.power() == 0
        ? ""
        : ", " + words.say(percent > 100 ? "coliseum.strong" : "coliseum.weak");
  }

  private String typed(String species) {
    return words.text(species) + " (" + words.text(bestiary.typeOf(species)) + ")";
  }

  private String move(CreatureMove move, Creature user) {
    int pp =
        user.moves().stream()
            .filter(known -> known.name().equals(move.name()))
            .mapToInt(Creature.Known::pp)
            .sum();
    return words.say(
            move.power() == 0 ? "coliseum.move.harmless" : "coliseum.move",
            "move",
            words.text(move.name()),
            "type",
            words.text(move.type()),
            "power",
            move.power(),
            "accuracy",
            move.accuracy(),
            "pp",
            pp)
        + move.inflicts()
            .map(
                ailment ->
                    words.say("coliseum.inflicts." + Names.of(ailment), "chance", move.chance()))
            .map(risk -> ", " + risk)
            .orElse("");
  }

  private String corner(Seat seat, FightView.Rival out) {
    String who =
        words.say(
            "coliseum.corner",
            "owner",
            audience.label(seat),
            "species",
            typed(out.species()),
            "level",
            out.level());
    String state =
        words.say(
            "coliseum.corner.health",
            "health",
            health(out.hp(), out.maxHp(), out.ailment()),
            "standing",
            out.standing());
    return who + "\n  " + FightText.bar(out.hp(), out.maxHp()) + " " + state;
  }

  private String health(int hp, int maxHp, Optional<Ailment> ailment) {
    return words.say("coliseum.health", "hp", hp, "max", maxHp)
        + ailment.map(own -> ", " + words.say("coliseum.ailment." + Names.of(own))).orElse("");
  }

  static String tell(FightEvent event, Audience audience) {
    Words words = audience.words();
    if (event instanceof FightEvent.SentOut sent) {
      return audience.about(
          sent.seat(), "coliseum.sent-out", "species", words.text(sent.species()));
    } else if (event instanceof FightEvent.Used used) {
      String creature = creature(audience, used.seat(), used.species());
      return words.say("coliseum.used", "creature", creature, "move", words.text(used.move()));
    } else if (event instanceof FightEvent.Resorted resorted) {
      return does(audience, resorted.seat(), resorted.species(), "coliseum.resorted");
    } else if (event instanceof FightEvent.Missed missed) {
      return does(audience, missed.seat(), missed.species(), "coliseum.missed");
    } else if (event instanceof FightEvent.Stopped stopped) {
      return does(
          audience,
          stopped.seat(),
          stopped.species(),
          "coliseum.stopped." + Names.of(stopped.ailment()));
    } else if (event instanceof FightEvent.Woke woke) {
      return does(audience, woke.seat(), woke.species(), "coliseum.woke");
    } else if (event instanceof FightEvent.Hurt hurt) {
      String creature = creature(audience, hurt.seat(), hurt.species());
      return words.say(
          "coliseum.hurt." + Names.of(hurt.harm()), "creature", creature, "hp", hurt.hp());
    } else if (event instanceof FightEvent.Afflicted ill) {
      return does(
          audience, ill.seat(), ill.species(), "coliseum.afflicted." + Names.of(ill.ailment()));
    } else if (event instanceof FightEvent.Fainted fainted) {
      return does(audience, fainted.seat(), fainted.species(), "coliseum.fainted");
    }
    return "";
  }

  private static String does(Audience audience, Seat seat, String species, String key) {
    return audience.words().say(key, "creature", creature(audience, seat, species));
  }

  private static String creature(Audience audience, Seat seat, String species) {
    return audience.about(seat, "coliseum.creature", "species", audience.words().text(species));
  }
}
