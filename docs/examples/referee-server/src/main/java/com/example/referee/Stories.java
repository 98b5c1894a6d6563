package com.example.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.story.StoryPackType;
import dev.azar.story.Ranking;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryReferee;
import dev.azar.story.StoryRequest;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/** The story online, and all of its calls to Azar. The referee decides, and this stores. */
final class Stories {
  static final Pack<StoryPack> PACK = Packs.load(new StoryPackType(), PackChoice.DEFAULT);
  static final Duration TICKET_LIFE = Duration.ofDays(1);
  private static final int PAGE_SIZE = 20;

  record Views(
      Ranking.Page page,
      List<Ranking.Standing> week,
      List<Ranking.Streak> streaks,
      List<Ranking.RivalCount> mostBeaten,
      List<Ranking.RivalCount> mostFeared) {}

  private final StoryTables tables;
  private final InstantSource clock;
  private final StoryReferee referee;

  Stories(Store store, InstantSource clock) {
    this.tables = new StoryTables(store);
    this.clock = clock;
    // With a key of its own, a story's ticket is worth nothing on the routes of single duels.
    byte[] key = Hashing.hmacSha256(store.secret()).hashString("story", UTF_8).asBytes();
    this.referee = new StoryReferee(PACK.content(), PACK.ref().hash(), key, TICKET_LIFE.toMillis());
  }

  void create(UUID player, String name) {
    tables.insert(referee.signUp(player, name));
  }

  void signIn(UUID player) {
    decide(player, account -> referee.signIn(account, clock.millis()));
  }

  StoryAnswer refresh(UUID player) {
    return decide(player, account -> referee.refresh(account, clock.millis()));
  }

  StoryAnswer answer(UUID player, StoryRequest request) {
    return decide(player, account -> referee.answer(account, request, clock.millis()));
  }

  Views ranking(int page) {
    long now = clock.millis();
    // Walking away from a duel loses it, even if the player never comes back.
    tables.withExpiredDuel(now).forEach(this::refresh);
    int rivals = PACK.content().duel().catalog().rivals().size();
    Ranking ranking = Ranking.of(tables.duels(), rivals, now, tables::name);
    return new Views(
        ranking.page(page, PAGE_SIZE),
        ranking.week(),
        ranking.streaks(),
        ranking.mostBeaten(),
        ranking.mostFeared());
  }

  /** No lock is held while a duel is replayed. A request that loses a race is decided again. */
  private StoryAnswer decide(UUID player, Function<StoryAccount, StoryAnswer> decision) {
    while (true) {
      StoryAccount account = tables.account(player);
      StoryAnswer answer = decision.apply(account);
      if (answer.account().equals(account) || tables.replace(account.revision(), answer)) {
        return answer;
      }
    }
  }
}
