package dev.azar.sim.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A target that refused everything would be fuzzed in vain. */
class ParsersTest {
  static Stream<Arguments> samples() {
    return Stream.of(
        arguments("fen", "4k3/8/8/8/8/8/8/4K3 w - -"),
        arguments("san", "exd6"),
        arguments("pgn", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"),
        arguments(
            "deck", IntStream.range(100, 140).mapToObj(Integer::toString).collect(joining(" "))),
        arguments("transcript", "Ana: Hi.\n* Bye. -> end"),
        arguments("set", "death.steps=1"),
        arguments("table", "id,name,type,stars\n1,Ox,Beast,Sun|Mars"),
        arguments(
            "replay",
            """
            {"azar": "replay", "format": 1, "rules": {"name": "purgatory-duel", "version": 1},
             "pack": {"name": "default", "version": "1", "hash": "", "overrides": []},
             "setup": {"player": "Bg6"}, "seed": "1", "steps": []}"""));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void eachTargetAcceptsASampleAndRefusesItSpoilt(String parser, String sample) {
    assertThat(Parsers.feed(parser, sample.getBytes(UTF_8))).isTrue();
    assertThat(Parsers.feed(parser, ("[\"z " + sample.replace('3', '9')).getBytes(UTF_8)))
        .isFalse();
  }
}
