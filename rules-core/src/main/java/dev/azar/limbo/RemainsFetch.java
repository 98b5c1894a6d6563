package dev.azar.limbo;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the remains that one step will look at. For a draw it makes the same draw beforehand, on
 * the store's rows, and keeps those that decide it. No timer changes the remains, so the step draws
 * the same.
 */
final class RemainsFetch {
  private static final int FIRST_PAGE = 16;
  private static final int LARGEST_PAGE = 512;

  private final LimboPack pack;
  private final LimboDecisions decisions;
  private final LimboRows rows;
  private Remains remains = Remains.NONE;

  RemainsFetch(LimboPack pack, LimboDecisions decisions, LimboRows rows) {
    this.pack = pack;
    this.decisions = decisions;
    this.rows = rows;
  }

  Remains fetched() {
    return remains;
  }

  void echo(long id) {
    rows.echo(id).ifPresent(echo -> remains = remains.with(echo));
  }

  void thanks(Thanks thanks) {
    echo(thanks.echo());
    if (rows.has(thanks)) {
      remains = remains.with(thanks);
    }
  }

  void soul(Encounter.AtSoul at) {
    rows.soulsFrom(at.circle(), at.soul(), true, 1).forEach(soul -> remains = remains.with(soul));
  }

  void leaderboard(int entries) {
    for (Descent descent : rows.bestDescents(entries)) {
      remains = remains.with(descent);
      echo(descent.run());
    }
  }

  void node(LimboCommand.EnterNode enter, Rng world) {
    int circle = enter.report().circle();
    if (circle < 1 || circle > pack.circles() || enter.report().nodes() < 0) {
      return;
    }
    Rng luck = Runs.luckOf(world, enter.run(), enter.report().nodes());
    NodeKind kind = decisions.nodes(circle, enter.shovel()).draw(luck.draws());
    if (kind == NodeKind.ECHO) {
      heardEcho(enter.account(), circle, luck.fork(Echoes.DRAW));
    } else if (kind == NodeKind.SOUL) {
      // A step picks one soul at most, and among that one alone it picks the same.
      decisions
          .souls(enter.account(), circle)
          .pick(
              shelves(circle, pack.soulReach(), rows::soulsFrom, LostSoul::id),
              luck.fork(Souls.DRAW))
          .ifPresent(soul -> remains = remains.with(soul));
    }
  }

  /** Several spectres can be due in one step, so every row that a pick has read must stay. */
  void spectreName(String account, LimboRun run, Rng world) {
    List<Echo> read = new ArrayList<>();
    Query<Echo> noting =
        (circle, id, rising, most) -> {
          List<Echo> page = rows.echoesFrom(circle, id, rising, most);
          read.addAll(page);
          return page;
        };
    decisions
        .spectres(account, run.circle())
        .pick(
            shelves(run.circle(), pack.queue().spectreReach(), noting, Echo::id),
            Runs.luckOf(world, run.id(), run.node()).fork(ColiseumGate.NAME));
    read.forEach(echo -> remains = remains.with(echo));
  }

  /** The winner among all wins among any few. */
  private void heardEcho(String account, int circle, Rng luck) {
    EchoDraw draw = decisions.echoDraw(account, circle, luck);
    for (int near : near(circle, pack.echoReach()).toArray()) {
      draw.considerRanked(
          RemainsFetch.<Echo>paged((read, most) -> rows.favouriteEchoes(near, read.size(), most)));
    }
    draw.winner().ifPresent(echo -> remains = remains.with(echo));
  }

  private interface Query<T> {
    List<T> from(int circle, long id, boolean rising, int most);
  }

  private static <T> List<RowPicker.Shelf<T>> shelves(
      int circle, int reach, Query<T> query, ToLongFunction<T> id) {
    Function<Integer, RowPicker.Shelf<T>> shelf =
        near ->
            (from, rising) ->
                paged(
                    (read, most) ->
                        query.from(
                            near,
                            read.isEmpty()
                                ? from
                                : id.applyAsLong(Iterables.getLast(read)) + (rising ? 1 : -1),
                            rising,
                            most));
    return near(circle, reach).boxed().map(shelf).toList();
  }

  private static IntStream near(int circle, int reach) {
    return IntStream.rangeClosed(Math.max(1, circle - reach), circle + reach);
  }

  /**
   * Rows in ever larger pages, each asked for with the rows so far, and only when it is reached.
   */
  private static <T> Iterable<T> paged(BiFunction<List<T>, Integer, List<T>> nextPage) {
    return () -> pages(nextPage);
  }

  private static <T> Iterator<T> pages(BiFunction<List<T>, Integer, List<T>> nextPage) {
    return new AbstractIterator<T>() {
      private final List<T> read = new ArrayList<>();
      private int next;
      private boolean more = true;

      @Override
      protected @Nullable T computeNext() {
        if (next == read.size() && more) {
          int most = Math.min(FIRST_PAGE + read.size(), LARGEST_PAGE);
          List<T> page = nextPage.apply(read, most);
          more = page.size() >= most;
          read.addAll(page);
        }
        return next < read.size() ? read.get(next++) : endOfData();
      }
    };
  }
}
