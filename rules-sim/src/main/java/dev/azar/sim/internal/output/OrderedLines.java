package dev.azar.sim.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Monitor;
import java.util.HashMap;
import java.util.Map;

/**
 * Puts the lines of batches, which threads finish in any order, into a file in trial order. Memory
 * is bounded: a thread that is far ahead waits for its turn.
 */
final class OrderedLines {
  private static final int MOST_WAITING_BYTES = 4 << 20;
  private static final int BYTES_TO_KEEP_A_BATCH = 100;

  /** A batch that has more text than this hands it over before it ends. */
  private static final int MOST_CHARS_IN_HAND = 1 << 17;

  /** No batch starts here, so nothing follows a batch that ends here. */
  private static final long NOWHERE = -1;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Waiting(byte[] lines, long end) {}

  private final LineFile file;
  private final Monitor monitor = new Monitor();
  private final Map<Long, Waiting> waiting = new HashMap<>();
  private long waitingBytes;
  private long next;

  OrderedLines(LineFile file, long firstTrial) {
    this.file = file;
    this.next = firstTrial;
  }

  LineFile file() {
    return file;
  }

  /** One thread's lines for the batch that it is running. */
  final class Batch {
    final StringBuilder text = new StringBuilder();
    private long first;

    void begin(long firstTrial) {
      first = firstTrial;
    }

    /** Call it after each whole line. */
    void lineEnded() {
      if (text.length() >= MOST_CHARS_IN_HAND) {
        // The rest of the batch is still to come, so the turn stays with it.
        add(first, new Waiting(take(), first));
      }
    }

    void end(long endTrial) {
      add(first, new Waiting(take(), endTrial));
    }

    /** Makes this batch the file's last, because one of its trials has failed. */
    void endTheFile() {
      end(NOWHERE);
    }

    private byte[] take() {
      byte[] lines = text.toString().getBytes(UTF_8);
      text.setLength(0);
      return lines;
    }
  }

  private void add(long first, Waiting batch) {
    boolean mayWait = batch.end() != first;
    monitor.enterWhenUninterruptibly(
        monitor.newGuard(
            () ->
                next == first
                    || next == NOWHERE
                    || (mayWait && waitingBytes < MOST_WAITING_BYTES)));
    try {
      if (next != NOWHERE) {
        waiting.put(first, batch);
        waitingBytes += batch.lines().length + BYTES_TO_KEEP_A_BATCH;
      }
      for (Waiting due = waiting.remove(next); due != null; due = waiting.remove(next)) {
        waitingBytes -= due.lines().length + BYTES_TO_KEEP_A_BATCH;
        // If writing throws, the other threads must not wait for ever.
        next = NOWHERE;
        file.append(due.lines());
        next = due.end();
      }
    } finally {
      monitor.leave();
    }
  }
}
