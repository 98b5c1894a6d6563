package dev.azar.sim.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The calls that take no language give what they gave. The digests are from 0.1.0's own jar. */
class ReleasedWordsTest {
  private static final int STEPS = 1_200;

  @ParameterizedTest
  @CsvSource({
    "chess, '', cb4338784d6a5422",
    "coliseum, default@1, 91ff35c6fae892b1",
    "duel, default@1, f36f5b926e9a8bc7",
    "fishing, default@1, 98580e41e8fe8d04",
    "purgatory, default@1, 4295d8bb6f7c6a84",
    "purgatory-duel, default@1, c4f998498babafe8",
    "story, default@1, 5de0f7415a3abcf6"
  })
  void drawTellAndExplainKeepTheirWords(String game, String pack, String digest) {
    assertThat(digestOf(game, pack)).isEqualTo(digest);
  }

  /** Every seventh action is any legal one, so that play also goes where no bot would. */
  private static String digestOf(String name, String pack) {
    LoadedGame game =
        LoadedGame.of(
            Registry.game(name), pack.isEmpty() ? PackChoice.DEFAULT : PackChoice.of(pack));
    Hasher text = Hashing.sha256().newHasher();
    Match match = game.start(Map.of(), Rng.of(0));
    for (int step = 1; step <= STEPS; step++) {
      if (!(match.turn() instanceof Turn.ToAct toAct)) {
        text.putString(match.draw(Seat.FIRST), UTF_8);
        match = game.start(Map.of(), Rng.of(step));
        continue;
      }
      Seat seat = toAct.seats().get(0);
      List<String> legal = match.legal(seat);
      text.putString(match.draw(seat) + match.explain(seat), UTF_8);
      String action =
          step % 7 == 0 || name.matches("chess|purgatory")
              ? Rng.of(step).draws().pick(legal)
              : match.suggest(seat, match.defaultBot(seat));
      match = match.play(match.nextStep(), seat, action).orThrow().state();
      text.putString(match.tell(Seat.FIRST) + "\n" + match.tellAll(), UTF_8);
    }
    return text.hash().toString().substring(0, 16);
  }
}
