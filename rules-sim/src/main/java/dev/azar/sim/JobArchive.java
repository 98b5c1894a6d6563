package dev.azar.sim;

import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackRef;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Packs experiments into a ZIP of their jobs, packs and input files, for a machine that cannot read
 * those files.
 */
final class JobArchive {
  private static final String ORDERS = "orders";

  /** A job, and the names of its files. */
  record ArchivedJob(
      String scenario,
      ImmutableMap<String, String> options,
      String seed,
      boolean listOrder,
      Optional<String> packSource,
      String packOrigin,
      PackRef pack,
      ImmutableList<String> packFiles,
      ImmutableList<String> files) {}

  record ArchivedJobs(ImmutableList<ArchivedJob> orders) {}

  private JobArchive() {}

  static byte[] pack(List<Experiment> experiments) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      ImmutableList<ArchivedJob> orders =
          experiments.stream().map(JobArchive::order).collect(toImmutableList());
      put(zip, ORDERS, ByteSource.wrap(Json.write(new ArchivedJobs(orders)).getBytes(UTF_8)));
      for (int i = 0; i < orders.size(); i++) {
        JobInputs inputs = experiments.get(i).inputs();
        for (String name : orders.get(i).packFiles()) {
          put(zip, i + "/pack/" + name, requireNonNull(inputs.pack().files().get(name)));
        }
        for (String name : orders.get(i).files()) {
          put(zip, i + "/file/" + name, inputs.again(name));
        }
      }
    } catch (IOException e) {
      throw BadInputException.cannot("read", "an input of the run", e);
    }
    return bytes.toByteArray();
  }

  static ImmutableList<Experiment> unpack(byte[] archive) {
    Map<String, byte[]> entries = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<ArchivedJob> orders =
        Json.read(new String(requireNonNull(entries.get(ORDERS)), UTF_8), ArchivedJobs.class)
            .orders();
    return IntStream.range(0, orders.size())
        .mapToObj(
            i ->
                prepare(
                    orders.get(i),
                    path -> ByteSource.wrap(requireNonNull(entries.get(i + "/" + path)))))
        .collect(toImmutableList());
  }

  private static ArchivedJob order(Experiment experiment) {
    Job job = experiment.job();
    JobInputs inputs = experiment.inputs();
    // A pack's folder may hold a repository, which is no part of it.
    ImmutableList<String> packFiles =
        inputs.pack().files().keySet().stream()
            .filter(path -> !("/" + path).contains("/."))
            .collect(toImmutableList());
    return new ArchivedJob(
        job.scenario(),
        job.options(),
        job.seed(),
        job.listOrder(),
        job.pack().source(),
        inputs.pack().origin(),
        experiment.pack(),
        packFiles,
        inputs.files().keySet().asList());
  }

  private static Experiment prepare(ArchivedJob order, Function<String, ByteSource> entries) {
    Job job =
        new Job.Builder()
            .scenario(order.scenario())
            .options(order.options())
            .seed(order.seed())
            .listOrder(order.listOrder())
            .pack(new PackChoice(order.packSource(), order.pack().overrides()))
            .build();
    PackFiles pack =
        new PackFiles(
            order.packOrigin(),
            ImmutableSortedMap.copyOf(
                Maps.toMap(order.packFiles(), name -> entries.apply("pack/" + name))));
    Experiment experiment =
        Experiment.prepare(
            Scenarios.named(job.scenario()),
            job,
            pack,
            name -> new InputFile(name, entries.apply("file/" + name)),
            warning -> {});
    checkState(
        experiment.pack().equals(order.pack()),
        "the driver's pack is %s, but this executor's is %s",
        order.pack(),
        experiment.pack());
    return experiment;
  }

  private static void put(ZipOutputStream zip, String name, ByteSource content) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    content.copyTo(zip);
  }
}
