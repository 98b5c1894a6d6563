package dev.azar.sim;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.internal.output.RunOutput;
import dev.azar.sim.internal.run.Workload;
import dev.azar.sim.internal.stats.CellLayout;
import java.util.List;
import java.util.Optional;

/** Lets the engines, which lie in another package, run experiments. */
record ExperimentWorkload(List<Experiment> experiments, Optional<RunOutput> output)
    implements Workload {
  ExperimentWorkload(List<Experiment> experiments) {
    this(experiments, Optional.empty());
  }

  /** Opens a {@link JobArchive}. It is an enum so that Spark can send it to an executor. */
  enum FromArchive implements Opener {
    INSTANCE;

    @Override
    public Workload open(byte[] archive) {
      return new ExperimentWorkload(JobArchive.unpack(archive));
    }
  }

  @Override
  public TrialWorker newWorker() {
    TrialWorker worker = new TrialWorker(experiments);
    output.ifPresent(open -> worker.reportTo(open.newWorker()));
    return worker;
  }

  @Override
  public ImmutableList<CellLayout> layouts() {
    return experiments.stream().map(Experiment::layout).collect(toImmutableList());
  }

  @Override
  public boolean isInListOrder() {
    return experiments.stream().anyMatch(experiment -> experiment.job().listOrder());
  }

  @Override
  public byte[] archive() {
    return JobArchive.pack(experiments);
  }

  @Override
  public TrialFailedException failure(long trial, Throwable cause) {
    return new TrialFailedException(experiments.get(0).job(), trial, cause);
  }
}
