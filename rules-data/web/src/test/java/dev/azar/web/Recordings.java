package dev.azar.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.story.StoryPackType;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelSetup;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Game;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.story.Encounter;
import dev.azar.story.Referee;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StorySetup;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays matches on the JVM and writes them down, a line each, for the module to match. */
public final class Recordings {
  static final Pack<StoryPack> PACK = Packs.load(new StoryPackType(), PackChoice.DEFAULT);
  static final Catalog CATALOG = PACK.content().duel().catalog();
  static final DuelGame DUELS = new DuelGame(PACK.content().duel());
  static final Referee REFEREE =
      new Referee(PACK.content().duel(), PACK.ref().hash(), new byte[16]);

  private static final ObjectMapper MAPPER = Json.newMapper();

  /** Views are large, so only every so many steps keeps one, with its legal actions. */
  private static final int STEPS_TO_A_VIEW = 16;

  record Sight(Object view, List<String> legal, String drawn) {}

  record Played(
      String id,
      Optional<String> fingerprint,
      List<JsonNode> events,
      List<String> text,
      Optional<Sight> after) {}

  record Refereed(Submission submission, List<Played> steps) {}

  record Local(JsonNode setup, String seed, List<Played> steps) {}

  private Recordings() {}

  /** The argument is the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    StoryGame story = new StoryGame(PACK.content());
    write(
        folder.resolve("tickets.jsonl"), IntStream.range(0, 1_000).mapToObj(Recordings::refereed));
    write(
        folder.resolve("stories.jsonl"),
        IntStream.range(0, 10)
            .mapToObj(i -> local(story, new StorySetup.NewGame("Año " + i), "ñ🂡".repeat(6 * i))));
    write(
        folder.resolve("duels.jsonl"),
        IntStream.range(0, 39).mapToObj(i -> local(DUELS, setup(i), "" + i)));
    write(folder.resolve("samples.jsonl"), Samples.all().stream());
  }

  /** The tickets go through every rival and terrain, and half of them have any cards at all. */
  static Ticket ticket(int number) {
    Encounter encounter = new Encounter(1 + number % 39, number % 7, number % 5 == 0);
    return REFEREE.open("duel-" + number, new UUID(1, number), encounter, deck(number), 1);
  }

  /** In a field of type Object, a family's member would be written without its kind. */
  static JsonNode stored(Object value) {
    return MAPPER.valueToTree(value);
  }

  static TicketDuel begin(Ticket ticket) {
    return TicketDuel.begin(PACK.content().duel(), PACK.ref().hash(), ticket);
  }

  private static ImmutableList<Integer> deck(int number) {
    List<Integer> every = CATALOG.cards().stream().map(card -> card.id()).toList();
    return number % 2 == 0
        ? new Decks(CATALOG).starter(Rng.of(number))
        : Rng.of(number).draws().shuffled(every).subList(0, 40);
  }

  private static DuelSetup setup(int number) {
    return switch (number % 3) {
      case 0 -> DuelSetup.against(1 + number, deck(number));
      case 1 -> DuelSetup.against(1 + number, deck(number)).dealtByConsole(0xF0000000L + number);
      default -> DuelSetup.between(deck(number), deck(number + 1));
    };
  }

  private static Refereed refereed(int number) {
    TicketDuel duel = begin(ticket(number));
    String bot = List.of("greedy", "greedy", "random").get(number % 3);
    Submission submission = duel.playedOutBy(bot).submission();
    List<Played> steps = new ArrayList<>();
    for (String id : submission.actions()) {
      var step = duel.play(id).orThrow();
      duel = step.state();
      steps.add(
          new Played(
              id,
              Optional.empty(),
              step.events().stream().map(Recordings::stored).toList(),
              told(DUELS.narrate(step.events(), duel.view())),
              steps.size() % STEPS_TO_A_VIEW == 0
                  ? Optional.of(new Sight(duel.view(), duel.legal(), DUELS.draw(duel.view())))
                  : Optional.empty()));
    }
    return new Refereed(submission, steps);
  }

  private static <U, S, A, E, V> Local local(Game<U, S, A, E, V> game, U setup, String seed) {
    var rules = game.rules();
    S state = game.start(setup, Rng.parse(seed));
    List<Played> steps = new ArrayList<>();
    while (rules.turn(state) instanceof Turn.ToAct turn) {
      Seat seat = turn.seats().get(0);
      A action =
          Bots.named(game, game.defaultBot(setup, seat))
              .choose(rules.view(state, seat), rules.legal(state, seat), Rng.of(steps.size()));
      var step = rules.step(state, seat, action).orThrow();
      state = step.state();
      List<E> shown =
          step.events().stream().flatMap(each -> rules.shown(each, Seat.FIRST).stream()).toList();
      V view = rules.view(state, Seat.FIRST);
      Optional<Sight> sight = Optional.empty();
      if (steps.size() % STEPS_TO_A_VIEW == 0 && rules.turn(state) instanceof Turn.ToAct next) {
        var legal = rules.legal(state, next.seats().get(0)).stream().map(game::write).toList();
        sight = Optional.of(new Sight(view, legal, game.draw(view)));
      }
      steps.add(
          new Played(
              game.write(action),
              Optional.of(Fingerprint.of(state)),
              shown.stream().map(Recordings::stored).toList(),
              told(game.narrate(shown, view)),
              sight));
    }
    return new Local(stored(setup), seed, steps);
  }

  private static List<String> told(List<String> sentences) {
    return sentences.stream().filter(sentence -> !sentence.isEmpty()).toList();
  }

  private static void write(Path file, Stream<?> lines) throws IOException {
    Files.write(file, lines.map(Json::write).toList());
  }
}
