package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePVector;

class FingerprintTest {
  record Pair(Object one, Object other) {}

  record Couple(Object one, Object other) {}

  @Test
  void valuesThatDifferInAnyWayDiffer() {
    List<Object> values =
        List.of(
            new Pair("ab", "c"),
            new Pair("a", "bc"),
            new Pair("c", "ab"),
            new Couple("ab", "c"),
            new Pair("Aa", 1),
            new Pair("BB", 1),
            new Pair("abcde", 1),
            new Pair("abcdf", 1),
            new Pair(List.of(1, 2), List.of()),
            new Pair(List.of(1), List.of(2)),
            new Pair(Optional.empty(), Optional.of(0)),
            new Pair(Optional.of(0), Optional.empty()),
            new Pair(OptionalInt.of(3), true),
            new Pair(OptionalInt.of(3), false),
            new Pair(OptionalLong.of(4), true),
            new Pair(ImmutableMap.of(1, 2), Law.SAVING),
            new Pair(ImmutableMap.of(2, 1), Law.SAVING),
            new Pair(ImmutableMap.of(2, 1), Law.SECRECY),
            new Pair(ImmutableMap.of(2, 2), Law.SECRECY),
            new Pair(ImmutableMap.of(3, 2), Law.SECRECY),
            new Pair(ImmutableMap.of(1, 1), ImmutableMap.of()),
            new Pair(ImmutableMap.of(), ImmutableMap.of(1, 1)),
            new Pair(OptionalInt.of(5), true),
            new Pair(OptionalLong.of(6), true),
            new Pair("abcd", "efgh"),
            new Pair("abcdefgh", ""),
            new Pair("xbcd", "efgh"),
            new Pair(0.5, 'x'),
            new Pair(0.25, 'x'),
            new Pair(0.25, 'y'));

    assertThat(values.stream().map(Fingerprint::of))
        .doesNotHaveDuplicates()
        .allMatch(text -> text.matches("[0-9a-f]{16}"));
  }

  @Test
  void theKindOfListDoesNotMatter() {
    assertThat(Fingerprint.of(ImmutableList.of(1, 2)))
        .isEqualTo(Fingerprint.of(TreePVector.from(List.of(1, 2))));
  }

  @Test
  void anArrayIsRefusedWithTheRemedy() {
    assertThatThrownBy(() -> Fingerprint.of(new Pair(new int[1], 1)))
        .hasMessageContaining("Make it a record or a list");
  }
}
