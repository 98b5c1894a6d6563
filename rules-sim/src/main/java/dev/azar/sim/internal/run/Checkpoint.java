package dev.azar.sim.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.kernel.Names;
import dev.azar.sim.Budget;
import dev.azar.sim.Job;
import dev.azar.sim.Series;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.Totals;
import dev.azar.sim.text.Figures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Keeps the progress of runs in a file, from which an interrupted command resumes. */
public final class Checkpoint implements RunProgress {
  /** Format 1 is that of release 0.1.0, whose trials took their starts in list order. */
  private static final StoredFile<SavedRuns> FORMAT =
      new StoredFile<>(
          "checkpoint",
          SavedRuns.class,
          ImmutableList.of(first -> first.put("listOrder", !first.path("runs").isEmpty())));

  /**
   * The key of a subject that names an embedded pack's version, if it is not the first. It only
   * tells which version to resume under: the hash decides whether a pack is the same.
   */
  public static final String PACK_VERSION = "the pack's version";

  /** JavaScript would round a number of so many digits, so it is stored as text. */
  private static final Pattern LARGE_TOTAL = Pattern.compile("(?<=\\w\":)-?[0-9]{16,}");

  private static final long SHORTEST_GAP_NANOS = 1_000_000_000;

  /** A large file is saved less often, so that saving takes a tenth of the time at most. */
  private static final int GAP_PER_SAVING_TIME = 9;

  /**
   * The runs of one command, in the order in which it makes them.
   *
   * @param listOrder whether their cycles keep the order of their lists
   */
  record SavedRuns(
      ImmutableSortedMap<String, String> subject,
      boolean listOrder,
      ImmutableList<SavedRun> runs) {}

  /**
   * @param layout a hash of the metrics and groups, which say what each cell is
   * @param digest a hash of the totals, which tells a damaged file
   */
  record SavedRun(String layout, String digest, Totals totals) {}

  private final Path file;
  private final ImmutableSortedMap<String, String> subject;
  private final Consumer<String> notes;
  private final List<SavedRun> runs = new ArrayList<>();
  private int current = -1;
  private String layout = "";
  private boolean listOrder;
  private boolean unsaved;
  private boolean warned;
  private volatile long dueAt;

  private Checkpoint(Path file, Map<String, String> subject, Consumer<String> notes) {
    this.file = file;
    this.subject = ImmutableSortedMap.copyOf(subject);
    this.notes = notes;
  }

  public static RunProgress open(Path file, Map<String, String> subject, Consumer<String> notes) {
    Checkpoint checkpoint = new Checkpoint(file, subject, notes);
    if (Files.exists(file)) {
      checkpoint.load();
    } else {
      // A file that cannot be written is better found out before the work than after.
      SafeFiles.write(file, checkpoint.text());
    }
    checkpoint.dueAt = System.nanoTime() + SHORTEST_GAP_NANOS;
    return checkpoint;
  }

  public static boolean beganInListOrder(Path file) {
    return Files.exists(file) && FORMAT.read(InputFile.of(file)).listOrder();
  }

  /** Returns the job, held to the version of its embedded pack that the file's runs began under. */
  public static Job underItsPack(Path file, Job job, PackType<?> type) {
    String name = job.pack().source().orElse(type.embedded().get(0));
    List<EmbeddedPack> versions =
        EmbeddedPack.all(type).stream().filter(pack -> pack.name().equals(name)).toList();
    if (versions.size() < 2
        || !Files.exists(file)
        || PackFiles.find(type, job.pack().source()).folderOf(job.pack()).isPresent()) {
      return job;
    }
    Map<String, String> stored = FORMAT.read(InputFile.of(file)).subject();
    EmbeddedPack began =
        Lists.reverse(versions).stream()
            .filter(pack -> stored.containsValue(pack.origin()))
            .findFirst()
            .orElse(versions.get(0));
    return began.version() == versions.size()
        ? job
        : new Job.Builder()
            .from(job)
            .pack(new PackChoice(began.choice().source(), job.pack().overrides()))
            .build();
  }

  @Override
  public boolean keepsListOrder() {
    return listOrder;
  }

  @Override
  public void begin(Workload workload, Budget budget, Workload.Worker worker) {
    if (runs.isEmpty()) {
      listOrder = workload.isInListOrder();
    } else if (workload.isInListOrder() && !listOrder) {
      throw refusal("it was begun without --list-order.");
    }
    current++;
    layout = hash(workload.layouts().stream().map(Checkpoint::names).collect(joining("\n\n")));
    if (current >= runs.size()) {
      return;
    }
    SavedRun earlier = runs.get(current);
    if (!earlier.layout().equals(layout)) {
      throw refusal("it was made when the scenario had other metrics or groups.");
    }
    if (earlier.totals().trials() > budget.trials()) {
      throw refusal(
          "it holds "
              + Figures.count(earlier.totals().trials())
              + " trials, more than the "
              + Figures.count(budget.trials())
              + " asked for.");
    }
    worker.add(earlier.totals());
  }

  @Override
  public boolean isDue() {
    return System.nanoTime() - dueAt >= 0;
  }

  @Override
  public void note(Workload.Worker worker) {
    Totals totals = worker.totals();
    SavedRun run = new SavedRun(layout, hash(Json.write(totals)), totals);
    if (current < runs.size()) {
      runs.set(current, run);
    } else {
      runs.add(run);
    }
    unsaved = true;
    if (isDue()) {
      save();
    }
  }

  @Override
  public void save() {
    if (!unsaved) {
      return;
    }
    long started = System.nanoTime();
    try {
      SafeFiles.write(file, text());
    } catch (BadInputException e) {
      // The trials are worth more than their copy. A full disk may have room again at the next try.
      if (!warned) {
        notes.accept(
            "warning: the run goes on, but its later trials are not saved in "
                + file
                + ": "
                + e.getMessage());
      }
      warned = true;
    }
    unsaved = false;
    long now = System.nanoTime();
    dueAt = now + Math.max(SHORTEST_GAP_NANOS, GAP_PER_SAVING_TIME * (now - started));
  }

  private String text() {
    String json = Json.write(new SavedRuns(subject, listOrder, ImmutableList.copyOf(runs)));
    return new StoredFile<>(FORMAT.kind(), JsonNode.class, FORMAT.migrations())
        .write(Json.read(LARGE_TOTAL.matcher(json).replaceAll("\"$0\""), JsonNode.class));
  }

  private void load() {
    SavedRuns stored = FORMAT.read(InputFile.of(file));
    List<String> differences =
        Sets.union(stored.subject().keySet(), subject.keySet()).stream()
            .filter(key -> !key.endsWith(PACK_VERSION))
            .filter(key -> !Objects.equals(stored.subject().get(key), subject.get(key)))
            .map(
                key ->
                    key
                        + " was "
                        + stored.subject().getOrDefault(key, "not given")
                        + ", and is now "
                        + subject.getOrDefault(key, "not given"))
            .toList();
    if (!differences.isEmpty()) {
      throw refusal("it is the checkpoint of another run: " + String.join("; ", differences) + ".");
    }
    if (stored.runs().stream()
        .anyMatch(run -> !run.digest().equals(hash(Json.write(run.totals()))))) {
      throw refusal("it is damaged: its totals do not match their digest.");
    }
    runs.addAll(stored.runs());
    listOrder = stored.listOrder();
    long trials = runs.stream().mapToLong(run -> run.totals().trials()).sum();
    notes.accept("Resuming from " + file + ", which holds " + Figures.count(trials) + " trials.");
  }

  private BadInputException refusal(String cause) {
    return new BadInputException(
        file
            + ": "
            + cause
            + "\nIt is left as it is. Name another file, or delete it to start again.");
  }

  private static String names(CellLayout layout) {
    return Streams.concat(
            layout.metrics().stream().map(metric -> metric.name() + " " + Names.of(metric.kind())),
            layout.groups().stream(),
            layout.series().stream().map(Series::toString))
        .collect(joining("\n"));
  }

  private static String hash(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 16);
  }
}
