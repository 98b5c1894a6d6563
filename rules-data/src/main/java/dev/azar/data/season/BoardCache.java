package dev.azar.data.season;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import dev.azar.season.Board;
import dev.azar.season.Score;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;

/**
 * Boards for many readers at once. They share a load that is in flight, and its result for 30
 * seconds. A load that fails reaches all who waited for it, and is not kept. Safe to share.
 *
 * <pre>{@code
 * BoardCache cache = new BoardCache((season, board) -> seasons.top(database.rows(season, board)));
 * }</pre>
 */
public final class BoardCache {
  static final Duration USUAL_LIFE = Duration.ofSeconds(30);

  /** Fetches a board from the host's database. */
  @FunctionalInterface
  public interface Loader {
    /** The top of the board, best first. */
    List<Score> load(long season, Board board) throws IOException;
  }

  private record SeasonBoard(long season, Board board) {}

  private final LoadingCache<SeasonBoard, ImmutableList<Score>> cache;

  /** A cache that keeps a board for 30 seconds. */
  public BoardCache(Loader loader) {
    this(loader, USUAL_LIFE, Ticker.systemTicker());
  }

  /** A cache that keeps a board for this long, by this clock. */
  public BoardCache(Loader loader, Duration life, Ticker ticker) {
    this.cache =
        CacheBuilder.newBuilder()
            .expireAfterWrite(life)
            .ticker(ticker)
            .build(
                new CacheLoader<>() {
                  @Override
                  public ImmutableList<Score> load(SeasonBoard key) throws IOException {
                    return ImmutableList.copyOf(loader.load(key.season(), key.board()));
                  }
                });
  }

  /** The board, or whatever the loader threw. */
  public ImmutableList<Score> read(long season, Board board) throws IOException {
    try {
      return cache.get(new SeasonBoard(season, board));
    } catch (ExecutionException | UncheckedExecutionException | ExecutionError e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IOException(cause);
    }
  }
}
