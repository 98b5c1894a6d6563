package com.example.referee;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.referee.Load.Played;
import dev.azar.story.CardCollection;
import dev.azar.story.Reward;
import dev.azar.story.Verdict;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
  private static final int WINS = 120;
  private static final int KILLS = 2;
  private static final int ANSWERS_BEFORE_A_KILL = 30;
  private static final int SIGKILLED = 128 + 9;

  private final Map<Played, Reward> acknowledged = new ConcurrentHashMap<>();

  @Test
  @Timeout(240)
  void aServerKilledUnderLoadLosesNoAcknowledgedRewardAndPaysNoneTwice(@TempDir Path folder)
      throws Exception {
    List<Played> wins;
    try (ServerProcess server = ServerProcess.start(folder)) {
      wins = Load.onThreads(4, nCopies(WINS, server.bot()), Load::win);
      submitUntilKilled(server, wins);
    }
    for (int kills = 1; kills < KILLS; kills++) {
      try (ServerProcess server = ServerProcess.start(folder)) {
        submitUntilKilled(
            server, wins.stream().filter(win -> !acknowledged.containsKey(win)).toList());
      }
    }
    assertThat(acknowledged).hasSizeBetween(KILLS * ANSWERS_BEFORE_A_KILL, WINS - 1);

    try (ServerProcess server = ServerProcess.start(folder)) {
      BotClient bot = server.bot();
      for (Played win : wins) {
        CardCollection before = bot.reload(win.account()).cards();
        int again = bot.submit(win.submission()).statusCode();
        CardCollection after = bot.reload(win.account()).cards();

        Reward reward = acknowledged.get(win);
        if (reward != null) {
          assertThat(before.starchips()).isEqualTo(reward.starchips());
          assertThat(before.trunk()).isEqualTo(Map.of(reward.card(), 1));
        }
        // One whose answer was cut off is either settled and paid, or neither.
        assertThat(again).isEqualTo(before.trunk().isEmpty() ? 200 : 409);
        assertThat(after.trunk().values()).containsExactly(1);
        // The grades from D to S are 0 to 4, and pay 1 to 5 starchips.
        assertThat(after.starchips()).isEqualTo(win.submission().rank() + 1);
      }
      assertThat(bot.ranking().players()).isEqualTo(WINS);
    }
  }

  /** Eight threads submit, and one of them kills the server while the others await answers. */
  private void submitUntilKilled(ServerProcess server, List<Played> wins) throws Exception {
    AtomicInteger answers = new AtomicInteger();
    Load.onThreads(
        8,
        wins,
        win -> {
          if (answers.get() < ANSWERS_BEFORE_A_KILL
              && submit(server.bot(), win)
              && answers.incrementAndGet() == ANSWERS_BEFORE_A_KILL) {
            assertThat(server.kill()).isEqualTo(SIGKILLED);
          }
          return win;
        });
  }

  /** Whether a reward was acknowledged. Any answer but a reward or "already settled" fails. */
  private boolean submit(BotClient bot, Played win) throws IOException, InterruptedException {
    HttpResponse<String> answer;
    try {
      answer = bot.submit(win.submission());
    } catch (IOException cutOff) {
      return false;
    }
    if (answer.statusCode() == 409) {
      return false;
    }
    acknowledged.put(win, BotClient.read(answer, Verdict.class).reward().orElseThrow());
    return true;
  }
}
