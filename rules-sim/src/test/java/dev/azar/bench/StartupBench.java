package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.math.Quantiles;
import dev.azar.sim.text.Figures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The launcher's whole run, against the least that a picocli and Jackson program can do. */
public class StartupBench implements Comparison {
  private static final int PAIRS = 9;

  /** The peer. */
  @Command(name = "hello")
  public static class Hello implements Callable<Integer> {
    @Option(names = "-n")
    int number;

    public static void main(String[] args) {
      System.exit(new CommandLine(new Hello()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
      System.out.println(new ObjectMapper().writeValueAsString(Map.of("hello", number)));
      return 0;
    }
  }

  @Override
  public List<Row> rows(Scores scores) throws Exception {
    String libraries =
        Splitter.on(File.pathSeparatorChar)
            .splitToStream(System.getProperty("java.class.path"))
            .filter(
                entry ->
                    entry.matches(".*(test-classes|picocli|jackson-(core|databind|annotations)).*"))
            .collect(joining(File.pathSeparator));
    List<String> hello = List.of("java", "-cp", libraries, Hello.class.getName(), "-n", "1000");
    List<String> azar =
        List.of(
            Path.of(System.getProperty("azar.root"), "azar").toString(),
            "sim",
            "purgatory",
            "-n",
            "1000");
    seconds(azar);
    double[] ours = new double[PAIRS];
    double[] ratios = new double[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
      ours[pair] = seconds(azar);
      ratios[pair] = ours[pair] / seconds(hello);
    }
    return List.of(
        new Row(
            "`./azar sim purgatory -n 1000`",
            Figures.fixed(Quantiles.median().compute(ours), 2) + " s",
            Figures.fixed(Quantiles.median().compute(ratios), 2)
                + "× a picocli and Jackson hello world",
            "2× at most"));
  }

  private static double seconds(List<String> command) throws Exception {
    long started = System.nanoTime();
    int status =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    checkState(status == 0, "%s exited with %s", command, status);
    return (System.nanoTime() - started) / 1e9;
  }
}
