package dev.azar.lobby;

import static dev.azar.lobby.LobbyWorld.FIRST_HOST;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldControls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lobby by hand. The person is the host of the first room, and everyone else is a regular. */
record LobbyControls(LobbyRules rules, LobbyScreen screen, Words words)
    implements WorldControls<Lobby, LobbyCommand> {
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings().trimResults();

  @Override
  public String help() {
    return words.say("play.lobby.help");
  }

  @Override
  public String draw(Lobby lobby, long nowMillis) {
    return screen.draw(lobby, nowMillis);
  }

  @Override
  public List<String> choices(Lobby lobby) {
    List<String> choices = new ArrayList<>(List.of("open", "say", "start", "leave", "board"));
    screen
        .sitting(lobby)
        .ifPresent(
            at -> {
              choices.addAll(List.of("moves", "rules", "auto"));
              choices.addAll(at.match().legal(at.seat()));
            });
    return choices;
  }

  /** The clock runs by itself while a regular thinks. */
  @Override
  public Optional<Frame<LobbyCommand>> frame(Lobby lobby, long nowMillis) {
    return screen
        .sitting(lobby)
        .filter(at -> !at.match().turn().awaits(at.seat()) && rules.nextWake(lobby).isPresent())
        .map(at -> new Frame<>(words.say("play.lobby.thinking"), Optional.empty()));
  }

  @Override
  public Reply<LobbyCommand> read(Lobby lobby, String typed, long nowMillis) {
    List<String> parts = WORDS.limit(2).splitToList(typed);
    String verb = parts.isEmpty() ? "" : Names.folded(parts.get(0));
    String rest = parts.size() > 1 ? parts.get(1) : "";
    Optional<Sitting> sitting = screen.sitting(lobby);
    if (sitting.filter(at -> at.match().legal(at.seat()).contains(typed)).isEmpty()) {
      if (verb.equals("board")) {
        return Reply.show(screen.board(lobby));
      } else if (verb.equals("open")) {
        return open(lobby, WORDS.splitToList(rest), nowMillis);
      }
    }
    Room room = LobbyScreen.roomOf(lobby).orElse(null);
    if (room == null) {
      return Reply.show(words.say("play.lobby.no-room"));
    }
    if (sitting.filter(at -> at.match().legal(at.seat()).contains(typed)).isPresent()) {
      return act(room, sitting.get(), List.of(typed));
    }
    return switch (verb) {
      case "start" -> Reply.send(new LobbyCommand.Start(room.id(), FIRST_HOST));
      case "leave" -> Reply.send(new LobbyCommand.Leave(room.id(), FIRST_HOST));
      case "say" -> {
        int said = room.chair(room.seatOf(FIRST_HOST).orElseThrow()).said();
        yield Reply.send(new LobbyCommand.Say(room.id(), FIRST_HOST, said + 1, rest));
      }
      default ->
          sitting
              .map(at -> inMatch(room, at, typed))
              .orElseGet(() -> Reply.show(words.say("play.not-understood")));
    };
  }

  private Reply<LobbyCommand> inMatch(Room room, Sitting at, String typed) {
    MatchText text = at.match().in(words);
    List<String> legal = at.match().legal(at.seat());
    if (typed.equals("moves")) {
      return Reply.show(words.say("play.lobby.moves", "actions", String.join(", ", legal)));
    } else if (typed.equals("rules")) {
      return Reply.show(text.help().orElseGet(() -> words.say("play.no-help")));
    } else if (typed.equals("auto") && !legal.isEmpty()) {
      return act(
          room, at, List.of(at.match().suggest(at.seat(), at.match().defaultBot(at.seat()))));
    }
    return text.answer(at.seat(), typed)
        .map(Reply::<LobbyCommand>show)
        .orElseGet(() -> act(room, at, text.actionsIn(at.seat(), typed)));
  }

  private static Reply<LobbyCommand> act(Room room, Sitting at, List<String> actions) {
    ImmutableList.Builder<LobbyCommand> commands = ImmutableList.builder();
    int step = at.match().nextStep();
    for (String action : actions) {
      commands.add(new LobbyCommand.Act(room.id(), FIRST_HOST, step++, action));
    }
    return new Reply<>(commands.build(), "");
  }

  private Reply<LobbyCommand> open(Lobby lobby, List<String> asked, long nowMillis) {
    Integer seats = Ints.tryParse(asked.size() > 1 ? asked.get(1) : "2");
    if (asked.isEmpty() || asked.size() > 2 || seats == null) {
      return Reply.show(words.say("play.lobby.which-game"));
    }
    ImmutableList.Builder<LobbyCommand> commands = ImmutableList.builder();
    if (!lobby.players().containsKey(FIRST_HOST)) {
      commands.add(new LobbyCommand.Register(FIRST_HOST, FIRST_HOST));
    }
    // The lobby keeps no seed of its own, so a later room's luck comes from the clock.
    String room = "room-" + nowMillis;
    commands.add(
        new LobbyCommand.Open(
            room, FIRST_HOST, seats, Optional.of(asked.get(0)), Rng.ofText(room)));
    return new Reply<>(commands.build(), "");
  }
}
