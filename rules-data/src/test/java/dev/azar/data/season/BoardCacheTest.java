package dev.azar.data.season;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.azar.season.Board;
import dev.azar.season.Score;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class BoardCacheTest {
  private final AtomicLong millis = new AtomicLong();
  private final AtomicInteger loads = new AtomicInteger();

  private BoardCache cache(BoardCache.Loader loader) {
    return new BoardCache(
        loader,
        BoardCache.USUAL_LIFE,
        new Ticker() {
          @Override
          public long read() {
            return millis.get() * 1_000_000;
          }
        });
  }

  @Test
  void aThousandConcurrentReadersCauseOneLoadEveryThirtySeconds() throws Exception {
    AtomicReference<CountDownLatch> arrived = new AtomicReference<>();
    BoardCache cache =
        cache(
            (season, board) -> {
              int load = loads.incrementAndGet();
              Uninterruptibles.awaitUninterruptibly(
                  arrived.get()); // In flight until every reader has come.
              return List.of(new Score("ana", load, 0));
            });
    Callable<Long> reader =
        () -> {
          arrived.get().countDown();
          return cache.read(1, Board.MOST_FISH).get(0).value();
        };
    ExecutorService threads = Executors.newFixedThreadPool(1_000);
    try {
      for (long at : List.of(0L, 29_999L, 30_000L, 59_999L, 60_000L)) {
        millis.set(at);
        arrived.set(new CountDownLatch(1_000));
        for (Future<Long> seen : threads.invokeAll(Collections.nCopies(1_000, reader))) {
          assertThat(seen.get()).isEqualTo(at / 30_000 + 1);
        }
      }
    } finally {
      threads.shutdownNow();
    }
    assertThat(loads).hasValue(3);
  }

  @Test
  void aFailedLoadIsNotCachedAndEachBoardHasItsOwn() throws IOException {
    BoardCache cache =
        cache(
            (season, board) -> {
              if (loads.incrementAndGet() == 1) {
                throw new IOException("the database is down");
              }
              return List.of(new Score(board.name(), season, 0));
            });

    assertThatThrownBy(() -> cache.read(1, Board.MOST_FISH))
        .isInstanceOf(IOException.class)
        .hasMessage("the database is down");
    assertThat(cache.read(1, Board.MOST_FISH)).containsExactly(new Score("MOST_FISH", 1, 0));
    assertThat(cache.read(2, Board.MOST_FISH)).containsExactly(new Score("MOST_FISH", 2, 0));
    assertThat(cache.read(2, Board.MOST_COINS)).containsExactly(new Score("MOST_COINS", 2, 0));
  }

  @Test
  void anErrorOfTheLoaderIsNotWrapped() {
    Error broken = new LinkageError("no driver");
    BoardCache cache =
        cache(
            (season, board) -> {
              throw broken;
            });

    assertThatThrownBy(() -> cache.read(1, Board.MOST_FISH)).isSameAs(broken);
  }
}
