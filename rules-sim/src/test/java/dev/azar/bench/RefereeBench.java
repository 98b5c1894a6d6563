package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.data.pack.Packs;
import dev.azar.data.story.StoryPackType;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelPack;
import dev.azar.kernel.Rng;
import dev.azar.story.Encounter;
import dev.azar.story.Referee;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import dev.azar.story.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Verifying duels against playing the same duels with their fingerprints. */
@State(Scope.Benchmark)
public class RefereeBench implements Comparison {
  private static final int DUELS = 39;

  private final DuelPack pack = Packs.standard(new StoryPackType()).duel();
  private final Referee referee = new Referee(pack, "hash", new byte[16]);
  private final List<Submission> submissions =
      IntStream.rangeClosed(1, DUELS)
          .mapToObj(
              rival ->
                  referee.open(
                      "duel-" + rival,
                      new UUID(0, 1),
                      Encounter.free(rival),
                      new Decks(pack.catalog()).starter(Rng.of(rival)),
                      1))
          .map(this::played)
          .toList();

  @Benchmark
  public List<Submission> play() {
    return submissions.stream().map(sent -> played(sent.ticket())).toList();
  }

  @Benchmark
  public List<Verdict> verify() {
    List<Verdict> verdicts =
        submissions.stream().map(sent -> referee.judge(sent, 0, id -> false)).toList();
    checkState(verdicts.stream().allMatch(Verdict::accepted));
    return verdicts;
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        new Row(
            "Referee: verify a duel",
            String.format(Locale.ROOT, "%,.0f duels/s", DUELS * scores.of("verify")),
            String.format(
                Locale.ROOT,
                "%.2f× playing it with its fingerprints",
                scores.of("play") / scores.of("verify")),
            "at most 3×"));
  }

  private Submission played(Ticket ticket) {
    return TicketDuel.begin(pack, "hash", ticket).playedOutBy("greedy").submission();
  }
}
