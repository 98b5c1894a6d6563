package dev.azar.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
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
    ProcessRace race = ProcessRace.of(PAIRS, azar, hello);
    return List.of(
        new Row(
            "`./azar sim purgatory -n 1000`",
            Figures.fixed(race.seconds(), 2) + " s",
            Figures.fixed(race.ratio(), 2) + "× a picocli and Jackson hello world",
            "2× at most"));
  }
}
