package com.example.referee;

import dev.azar.story.Submission;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Duels that are played and ready to submit, and threads to submit them on. */
final class Load {
  record Played(Account account, Submission submission) {}

  interface Job<A, B> {
    B run(A input) throws Exception;
  }

  private Load() {}

  /** A new account's first duel, won or lost. */
  static Played duel(BotClient bot) throws IOException, InterruptedException {
    Account account = bot.signUp("Ana");
    return new Played(account, BotClient.play(bot.ticket(account, 1)));
  }

  /** The server's secret decides the deals, so this takes new accounts until one wins. */
  static Played win(BotClient bot) throws IOException, InterruptedException {
    for (int tries = 0; tries < 100; tries++) {
      Played played = duel(bot);
      if (played.submission().won()) {
        return played;
      }
    }
    throw new AssertionError("the bot lost 100 duels in a row to the first rival");
  }

  static <A, B> List<B> onThreads(int threads, List<A> inputs, Job<A, B> job)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      var calls = inputs.stream().<Callable<B>>map(input -> () -> job.run(input)).toList();
      List<B> results = new ArrayList<>();
      for (Future<B> result : pool.invokeAll(calls, 60, TimeUnit.SECONDS)) {
        results.add(result.get());
      }
      return results;
    } finally {
      pool.shutdownNow();
    }
  }
}
