package dev.azar.web;

import dev.azar.data.Json;
import dev.azar.story.Submission;
import dev.azar.story.TicketDuel;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The JVM's half of the benchmark. It prints its time and its duels, for the module to play. */
public final class Timing {
  private static final int WARM_UP = 400;
  private static final int ROUNDS = 100;

  record Result(double micros, int sentences, List<Submission> duels) {}

  private Timing() {}

  /** A duel against each rival; an action includes the reply, the fingerprint and the text. */
  public static void main(String[] args) {
    List<Submission> duels =
        IntStream.range(0, 39)
            .mapToObj(i -> Recordings.begin(Recordings.ticket(2 * i)))
            .map(duel -> duel.playedOutBy("greedy").submission())
            .toList();
    List<TicketDuel> dealt = duels.stream().map(duel -> Recordings.begin(duel.ticket())).toList();
    int actions = duels.stream().mapToInt(duel -> duel.actions().size()).sum();
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    double[] micros = new double[WARM_UP + ROUNDS];
    int sentences = 0;
    for (int round = 0; round < micros.length; round++) {
      long start = clock.getCurrentThreadCpuTime();
      sentences = 0;
      for (int i = 0; i < duels.size(); i++) {
        sentences += play(dealt.get(i), duels.get(i).actions());
      }
      micros[round] = (clock.getCurrentThreadCpuTime() - start) / 1e3 / actions;
    }
    double[] warm = Arrays.stream(micros).skip(WARM_UP).sorted().toArray();
    System.out.println(Json.write(new Result(warm[ROUNDS / 2], sentences, duels)));
  }

  private static int play(TicketDuel start, List<String> actions) {
    TicketDuel duel = start;
    int sentences = 0;
    for (String action : actions) {
      var step = duel.play(action).orThrow();
      duel = step.state();
      for (String sentence : Recordings.DUELS.narrate(step.events(), duel.view())) {
        sentences += sentence.isEmpty() ? 0 : 1;
      }
    }
    return sentences;
  }
}
