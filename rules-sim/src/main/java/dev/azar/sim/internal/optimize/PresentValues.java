package dev.azar.sim.internal.optimize;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Names;
import dev.azar.sim.Job;
import dev.azar.sim.Scenario;
import dev.azar.sim.Scenarios;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.TypedNumber;
import dev.azar.sim.text.Figures;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Finds what a setting is before any change. It asks the loaded values, since files leave defaults
 * out.
 */
final class PresentValues {
  private PresentValues() {}

  /** Returns nothing if the setting has no value, or if the job cannot run without the changes. */
  static Optional<String> of(Job job, Setting setting) {
    return setting.inPercent()
        ? inPercent(job, setting.at(1))
        : Optional.ofNullable(job.options().get(Names.hyphenated(setting.key())))
            .or(() -> loaded(job, setting.key()));
  }

  /** A pack may keep 1% as 1, 0.01 or 10,000, so a sample is loaded to learn the scale. */
  private static Optional<String> inPercent(Job job, JobChange sample) {
    double percent = 100 * TypedNumber.parse(sample.value()).orElseThrow();
    Optional<Double> kept =
        loaded(JobChange.applied(job, List.of(sample)), sample.key())
            .flatMap(TypedNumber::parse)
            .filter(number -> number > 0);
    return loaded(job, sample.key())
        .flatMap(TypedNumber::parse)
        .flatMap(present -> kept.map(number -> Figures.plain(percent * present / number) + "%"));
  }

  private static Optional<String> loaded(Job job, String key) {
    Scenario<?, ?> scenario = Scenarios.named(job.scenario());
    try {
      if (Options.describe(scenario.options()).stream()
          .anyMatch(option -> same(option.name(), key))) {
        return child(Options.bind(scenario.options(), job.options(), InputFile::named), key)
            .map(PresentValues::text);
      }
      if (key.equals("pack")) {
        return job.pack().source().or(() -> scenario.packType().embedded().stream().findFirst());
      }
      Optional<Object> value = Optional.of(Packs.load(scenario.packType(), job.pack()).content());
      for (String part : key.split("\\.|(?=\\[)", -1)) {
        value = part.isBlank() ? value : value.flatMap(parent -> child(parent, part.strip()));
      }
      return value.map(PresentValues::text);
    } catch (BadInputException incomplete) {
      return Optional.empty();
    }
  }

  private static Optional<Object> child(Object parent, String part) {
    if (parent instanceof List<?> list) {
      Stream<?> found =
          part.matches("\\[[0-9]{1,9}]")
              ? list.stream().skip(Integer.parseInt(part.substring(1, part.length() - 1)))
              : list.stream()
                  .filter(
                      entry ->
                          Stream.of("id", "name")
                              .flatMap(label -> child(entry, label).stream())
                              .anyMatch(label -> same(label, part)));
      return found.findFirst().flatMap(PresentValues::unwrapped);
    }
    if (parent instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .filter(entry -> same(entry.getKey(), part))
          .findFirst()
          .flatMap(entry -> unwrapped(entry.getValue()));
    }
    return Arrays.stream(parent.getClass().getMethods())
        .filter(
            method ->
                method.getParameterCount() == 0
                    && same(method.getName(), part)
                    && method.trySetAccessible())
        .findFirst()
        .flatMap(method -> read(method, parent));
  }

  private static Optional<Object> read(Method accessor, Object parent) {
    try {
      return Optional.ofNullable(accessor.invoke(parent)).flatMap(PresentValues::unwrapped);
    } catch (ReflectiveOperationException unreadable) {
      return Optional.empty();
    }
  }

  private static Optional<Object> unwrapped(Object value) {
    Stream<?> content =
        value instanceof Optional<?> optional
            ? optional.stream()
            : value instanceof OptionalInt whole
                ? whole.stream().boxed()
                : value instanceof OptionalLong large
                    ? large.stream().boxed()
                    : value instanceof OptionalDouble fraction
                        ? fraction.stream().boxed()
                        : Stream.of(value);
    return content.<Object>map(each -> each).findFirst();
  }

  private static String text(Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? Figures.plain(number)
        : value instanceof Enum<?> constant ? Names.of(constant) : value.toString();
  }

  private static boolean same(Object name, String other) {
    return Names.folded(name.toString()).equals(Names.folded(other));
  }
}
