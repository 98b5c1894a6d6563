package dev.azar.limbo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TextFilterTest {
  private static final TextFilter FILTER = TestServer.RULES.filter();
  private static final String FAMILY = "👨\u200D👩\u200D👧";

  private static String epitaph(String typed) {
    return outcome(FILTER.epitaph(typed));
  }

  private static String outcome(Filtered filtered) {
    return filtered instanceof Filtered.Rejected rejected
        ? rejected.code()
        : filtered.orThrow().text();
  }

  @Test
  void theBlacklistTakesWholeWordsInAnyCaseAndAccentButKnowsItsEnye() {

    assertThat(List.of("Caí en el círculo 3", "un cono de helado"))
        .allSatisfy(text -> assertThat(epitaph(text)).isEqualTo(text));
    assertThat(List.of("¡CÚLO!", "el COÑO", "con\u0303o", "cu\u200Blo", "ｃｕｌｏ", "mi-culo"))
        .allSatisfy(text -> assertThat(epitaph(text)).isEqualTo("limbo.blacklisted"));
  }

  @Test
  void fourHundredCharactersMayBeSentAndAHundredAndTwentyAreKept() {
    assertThat(epitaph("ab".repeat(60))).isEqualTo("ab".repeat(60));
    assertThat(epitaph("ab".repeat(60) + "c")).isEqualTo("ab".repeat(60));
    assertThat(epitaph("ab".repeat(200))).isEqualTo("ab".repeat(60));
    assertThat(epitaph("ab".repeat(200) + "c")).isEqualTo("limbo.too-long");
  }

  @Test
  void eachOtherNumberHoldsOnBothSides() {
    assertThat(epitaph("no")).isEqualTo("no");
    assertThat(epitaph("n")).isEqualTo("limbo.too-short");
    assertThat(epitaph("aaa bbbb")).isEqualTo("aaa bbb");
    assertThat(epitaph("ABCD EFGH")).isEqualTo("ABCD EFGH");
    assertThat(epitaph("ABCD EFGHI")).isEqualTo("abcd efghi");
    assertThat(epitaph("ABCD EFGHIj")).isEqualTo("ABCD EFGHIj");
    assertThat(epitaph("ax" + "\u0301".repeat(15))).isEqualTo("ax" + "\u0301".repeat(15));
    assertThat(epitaph("ax" + "\u0301".repeat(16))).isEqualTo("limbo.oversized-character");
    assertThat(outcome(FILTER.name("Al"))).isEqualTo("limbo.too-short");
    assertThat(outcome(FILTER.name("Ali"))).isEqualTo("Ali");
  }

  @Test
  void breaksBecomeSpacesAndEachKindOfUrlGoes() {
    assertThat(epitaph("one\r\ntwo\tthree\u2028four")).isEqualTo("one two three four");
    assertThat(epitaph("see ftp://x (WWW.Spam) spam.COM/x .com www. now"))
        .isEqualTo("see .com www. now");
  }

  @Test
  void aMegabyteOrAPileOfMarksIsRefused() {
    assertThat(epitaph("ab".repeat(500_000))).isEqualTo("limbo.too-long");
    assertThat(epitaph("a" + "\u0301\u0316".repeat(500_000))).isEqualTo("limbo.too-long");
    assertThat(epitaph("a" + "\u0301\u0316".repeat(6_000))).isEqualTo("limbo.oversized-character");
  }

  @Provide
  Arbitrary<String> awkward() {
    Arbitrary<String> known =
        Arbitraries.of(
            "a",
            "aaa",
            "J",
            "İ",
            "Σ",
            "ß",
            " ",
            "\n",
            ".",
            ".com",
            "www",
            "://",
            "…",
            "ﬁ",
            "ﷺ",
            "\u0301",
            "\u030C",
            "\u200B",
            "\u200C",
            "\u200D",
            "\u3164",
            "\uFE0F",
            "\uD83D",
            "م",
            "ᄀ",
            "ᅡ",
            "🇪",
            FAMILY,
            "ABCDEFGH",
            "xy".repeat(25));
    Arbitrary<String> any = Arbitraries.integers().between(0, 0x1FFFF).map(Character::toString);
    return Arbitraries.oneOf(known, known, known, any)
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 1000)
  void cleaningTwiceEqualsCleaningOnce(@ForAll("awkward") String typed) {
    Filtered once = FILTER.epitaph(typed);
    Assume.that(once instanceof Filtered.Passed);

    assertThat(FILTER.epitaph(once.orThrow().text())).isEqualTo(once);
    assertThat(UTF_8.newEncoder().canEncode(once.orThrow().text())).isTrue();
  }

  @Property(seed = "1", tries = 100)
  void cleaningSplitsNoCharacter(
      @ForAll @Size(min = 110, max = 400) List<@IntRange(min = 1, max = 6) Integer> strides) {
    List<String> whole = List.of(FAMILY, "🇪🇸", "👍🏽", "x\u0301", "한", "𝄞", "é");

    List<String> characters = new ArrayList<>();
    int pick = 0;
    // No stride is a whole turn, so no character repeats and none is squeezed out as a run.
    for (int stride : strides) {
      pick = (pick + stride) % whole.size();
      characters.add(whole.get(pick));
    }

    assertThat(epitaph(String.join("", characters)))
        .isEqualTo(String.join("", Iterables.limit(characters, 120)));
  }

  @Test
  void aJoinerStaysOnlyBetweenTwoVisibleCodePointsFromArabicOn() {
    assertThat(epitaph("\u0645\u200C\u0645")).isEqualTo("\u0645\u200C\u0645");
    assertThat(List.of("\u200C\u0645\u0645", "\u0645\u0645\u200C", "\u0645\u034F\u0645"))
        .allSatisfy(text -> assertThat(epitaph(text)).isEqualTo("\u0645\u0645"));
    assertThat(epitaph("a\u200C\u0645")).isEqualTo("a\u0645");
    assertThat(epitaph("\u0645\u200Ca")).isEqualTo("\u0645a");
  }
}
