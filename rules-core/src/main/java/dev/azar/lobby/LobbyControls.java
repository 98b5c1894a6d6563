package dev.azar.lobby;

import static dev.azar.lobby.LobbyWorld.FIRST_HOST;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldControls;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lobby by hand. The person is the host of the first room, and everyone else is a regular. */
record LobbyControls(LobbyRules rules, LobbyScreen screen, Words words)
    implements WorldControls<Lobby, LobbyCommand> {
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings().trimResults();

  @Override
  public String help() {
    return words.say("lobby.help");
  }

  @Override
  public String draw(Lobby lobby, long nowMillis) {
    return screen.draw(lobby, nowMillis);
  }

  @Override
  public List<String> choices(Lobby lobby) {
    List<String> choices = new ArrayList<>();
    Optional<Sitting> sitting = screen.sitting(lobby);
    sitting.ifPresent(at -> choices.addAll(at.match().in(words).choices(at.seat()).keySet()));
    List<String> ids =
        sitting.isPresent()
            ? List.of("rules", "hint", "auto", "say", "leave", "board")
            : LobbyScreen.roomOf(lobby).isPresent()
                ? List.of("start", "say", "leave", "board")
                : List.of("open", "board");
    ids.forEach(id -> choices.add(verbs().spelled(id)));
    return choices;
  }

  private CommandWords verbs() {
    return CommandWords.of(
        words, "lobby", "open", "start", "say", "leave", "board", "rules", "hint", "auto");
  }

  /** The clock runs by itself while a regular thinks. */
  @Override
  public Optional<Frame<LobbyCommand>> frame(Lobby lobby, long nowMillis) {
    return screen
        .sitting(lobby)
        .filter(at -> !at.match().turn().awaits(at.seat()) && rules.nextWake(lobby).isPresent())
        .map(at -> new Frame<>(words.say("lobby.by-hand.thinking"), Optional.empty()));
  }

  @Override
  public Reply<LobbyCommand> read(Lobby lobby, String typed, long nowMillis) {
    Room room = LobbyScreen.roomOf(lobby).orElse(null);
    Sitting at = screen.sitting(lobby).orElse(null);
    // A game's own words come first: the fishing game has a "say" too.
    if (room != null && at != null) {
      List<String> actions = at.match().in(words).actionsIn(at.seat(), typed);
      if (at.match().legal(at.seat()).contains(actions.get(0))) {
        return act(room, at, actions);
      }
    }
    List<String> parts = WORDS.limit(2).splitToList(verbs().read(typed));
    String verb = parts.isEmpty() ? "" : parts.get(0);
    String rest = parts.size() > 1 ? parts.get(1) : "";
    if (verb.equals("board")) {
      return Reply.show(screen.board(lobby));
    } else if (verb.equals("open")) {
      return open(lobby, WORDS.splitToList(rest), nowMillis);
    } else if (room == null) {
      return Reply.show(words.say("lobby.by-hand.no-room"));
    }
    return switch (verb) {
      case "start" -> Reply.send(new LobbyCommand.Start(room.id(), FIRST_HOST));
      case "leave" -> Reply.send(new LobbyCommand.Leave(room.id(), FIRST_HOST));
      case "say" -> {
        int said = room.chair(room.seatOf(FIRST_HOST).orElseThrow()).said();
        yield Reply.send(new LobbyCommand.Say(room.id(), FIRST_HOST, said + 1, rest));
      }
      default ->
          at == null
              ? Reply.show(words.say("play.not-understood"))
              : inMatch(room, at, verb, typed);
    };
  }

  private Reply<LobbyCommand> inMatch(Room room, Sitting at, String verb, String typed) {
    Match match = at.match();
    MatchText text = match.in(words);
    if (verb.equals("rules")) {
      return Reply.show(text.help().orElseGet(() -> words.say("play.no-help")));
    } else if ((verb.equals("hint") || verb.equals("auto")) && match.turn().awaits(at.seat())) {
      String hint = match.suggest(at.seat(), match.defaultBot(at.seat()));
      return verb.equals("hint")
          ? Reply.show(text.spelled(at.seat(), hint))
          : act(room, at, List.of(hint));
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
      return Reply.show(words.say("lobby.by-hand.which-game"));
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
