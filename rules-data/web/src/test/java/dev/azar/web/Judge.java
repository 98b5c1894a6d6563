package dev.azar.web;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.data.Json;
import dev.azar.story.Submission;
import dev.azar.story.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Has the JVM's referee judge a file of submissions that the module made, one on each line. */
public final class Judge {
  private Judge() {}

  /** Prints how many it accepted, and fails at the first that it does not. */
  public static void main(String[] args) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(args[0]));
    for (String line : lines) {
      Submission submission = Json.read(line, Submission.class);
      Verdict verdict = Recordings.REFEREE.judge(submission, 0, id -> false);
      checkState(verdict.accepted(), "%s: %s", submission.ticket().id(), verdict);
    }
    System.out.println("accepted " + lines.size());
  }
}
