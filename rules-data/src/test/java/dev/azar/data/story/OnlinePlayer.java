package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.kernel.Rng;
import dev.azar.story.DuelRecord;
import dev.azar.story.OnlineStory;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryReferee;
import dev.azar.story.StoryRequest;
import dev.azar.story.StoryView;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** A client and its server. Requests travel as JSON, and the account is kept as its file's text. */
final class OnlinePlayer {
  static final long TICKET_LIFE = 1_000;
  static final StoryReferee REFEREE =
      new StoryReferee(Walker.PACK, "hash", new byte[16], TICKET_LIFE);

  final List<DuelRecord> records = new ArrayList<>();
  final List<StoryEvent> events = new ArrayList<>();
  StoryAccount account;
  OnlineStory client;
  long now;
  private int steps;

  OnlinePlayer(int number) {
    account = REFEREE.signUp(new UUID(0, number), "Ana");
    client = OnlineStory.of(Walker.GAME, "hash", account);
  }

  /** Plays these actions, and sends each request as it arises. */
  OnlinePlayer act(String... actions) {
    for (String action : actions) {
      offline(action).sync();
    }
    return this;
  }

  OnlinePlayer offline(String... actions) {
    for (String action : actions) {
      var step = client.play(action).orThrow();
      client = step.state();
      events.addAll(step.events());
    }
    return this;
  }

  OnlinePlayer sync() {
    while (client.request().isPresent()) {
      StoryAnswer answer = send(client.request().get());
      assertThat(answer.refusal()).isEmpty();
      events.addAll(answer.events());
      client = client.from(answer.account());
    }
    return this;
  }

  StoryAnswer send(StoryRequest request) {
    StoryRequest sent = Json.read(Json.write(request), StoryRequest.class);
    StoryAnswer answer = REFEREE.answer(account, sent, now);
    String row = StoryAccountFile.text(answer.account());
    account = StoryAccountFile.read(InputFile.ofText("account", row));
    answer.record().ifPresent(records::add);
    return answer;
  }

  /** Plays the open duel to its end, and sends nothing. */
  StoryRequest.Result playOut() {
    while (client.request().isEmpty()) {
      offline(botAction());
    }
    return (StoryRequest.Result) client.request().get();
  }

  OnlinePlayer playUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      assertThat(steps).as("steps to get there").isLessThan(50_000);
      act(botAction());
    }
    return this;
  }

  /** The first new player who wins the duel at the palace; the win is not sent yet. */
  static OnlinePlayer aboutToWin() {
    for (int number = 1; number < 50; number++) {
      OnlinePlayer player = new OnlinePlayer(number).act("go leave", "go palace", "duel");
      if (player.playOut().submission().won()) {
        return player;
      }
    }
    throw new AssertionError("nobody beat the first rival");
  }

  private String botAction() {
    StoryView view = client.view();
    List<StoryAction> legal =
        client.legal().stream().map(id -> Walker.GAME.read(id, view).orElseThrow()).toList();
    return Walker.GAME.write(Walker.GAME.bots().get("story").choose(view, legal, Rng.of(steps++)));
  }
}
