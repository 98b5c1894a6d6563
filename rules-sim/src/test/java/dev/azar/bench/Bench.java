package dev.azar.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the benchmarks whose class names hold one of the arguments, or all, and prints their table.
 */
public final class Bench {
  private Bench() {}

  public static void main(String[] names) throws Exception {
    Supplier<Double> stockfish =
        Suppliers.memoize(() -> Stockfish.nodesPerSecond(Stockfish.START, 6));
    System.out.println("| work | measured | ratio | target |\n|---|---|---|---|");
    for (Class<?> type : comparisons(names)) {
      Map<String, Double> scores = measure(type);
      Comparison.Scores results =
          new Comparison.Scores() {
            @Override
            public double of(String method) {
              return requireNonNull(scores.get(type.getName() + "." + method), method);
            }

            @Override
            public double stockfish() {
              return stockfish.get();
            }
          };
      for (Comparison.Row row :
          type.asSubclass(Comparison.class).getConstructor().newInstance().rows(results)) {
        System.out.println(
            "| "
                + String.join(" | ", row.work(), row.measured(), row.ratio(), row.target())
                + " |");
      }
    }
  }

  private static List<Class<?>> comparisons(String[] names) throws IOException {
    return ClassPath.from(Bench.class.getClassLoader())
        .getTopLevelClasses(Bench.class.getPackageName())
        .stream()
        .filter(
            type ->
                names.length == 0 || Arrays.stream(names).anyMatch(type.getSimpleName()::contains))
        .sorted(Comparator.comparing(ClassPath.ClassInfo::getName))
        .<Class<?>>map(ClassPath.ClassInfo::load)
        .filter(type -> Comparison.class.isAssignableFrom(type) && !type.isInterface())
        .toList();
  }

  /** Each method's median over the measured seconds, in a JVM of its own. */
  private static Map<String, Double> measure(Class<?> type) throws Exception {
    Map<String, Double> scores = new TreeMap<>();
    if (Arrays.stream(type.getMethods())
        .noneMatch(
            method -> method.isAnnotationPresent(org.openjdk.jmh.annotations.Benchmark.class))) {
      return scores;
    }
    OptionsBuilder options = new OptionsBuilder();
    options
        .include("^" + Pattern.quote(type.getName() + "."))
        .forks(1)
        .warmupIterations(Integer.getInteger("warmup", 3))
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(Integer.getInteger("seconds", 3))
        .measurementTime(TimeValue.seconds(1))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
    for (RunResult result : new Runner(options.build()).run()) {
      scores.put(
          result.getParams().getBenchmark(),
          result.getPrimaryResult().getStatistics().getPercentile(50));
    }
    return scores;
  }
}
