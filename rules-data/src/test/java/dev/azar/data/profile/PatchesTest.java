package dev.azar.data.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.BaseEncoding;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.profile.Profile;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchesTest {
  record Purse(BigDecimal savings, double luck) {}

  private static JsonNode json(String text) {
    return Json.read(text.replace('\'', '"'), JsonNode.class);
  }

  private static JsonNode range(int from, int to) {
    return JsonTrees.of(IntStream.range(from, to).boxed().toList());
  }

  @Test
  void aSmallEditOfALongListIsASmallPatch() {
    assertThat(JsonDiff.between(range(0, 100_000), range(0, 100_001)))
        .isEqualTo(json("[{'op':'add','path':'/100000','value':100000}]"));
    assertThat(JsonDiff.between(range(0, 12_000), range(1, 12_001)))
        .isEqualTo(
            json("[{'op':'remove','path':'/0'},{'op':'add','path':'/11999','value':12000}]"));
  }

  @Test
  void aRemoveCarriesNoValue() {
    assertThat(JsonDiff.between(json("{'a/b':7,'c':[1,2]}"), json("{'c':[2]}")))
        .isEqualTo(json("[{'op':'remove','path':'/a~1b'},{'op':'remove','path':'/c/0'}]"));
  }

  @Test
  void anotherLibraryAppliesOurPatches() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2_000; i++) {
      JsonNode before = JsonTrees.of(randomData(random, 3));
      JsonNode after = JsonTrees.of(randomData(random, 3));
      JsonNode patch = JsonDiff.between(before, after);

      assertThat(io.fabric8.zjsonpatch.JsonPatch.apply(patch, before)).isEqualTo(after);
      assertThat(JsonPatch.applied(before, patch)).hasValue(after);
    }
  }

  private static Object randomData(SplittableRandom random, int depth) {
    if (depth == 0 || (depth == 2 && random.nextBoolean())) {
      return random.nextInt(3);
    }
    if (depth == 2) {
      String key = List.of("a", "~1", "/", "0").get(random.nextInt(4));
      return Map.of(key, randomData(random, 1));
    }
    return IntStream.range(0, random.nextInt(7))
        .mapToObj(i -> randomData(random, depth - 1))
        .toList();
  }

  /** The results follow RFC 6902, section 4, and RFC 6901 for the escapes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'a':1}         | {'op':'remove','path':'/b'}                |
          {'a':1}         | {'op':'replace','path':'/b','value':1}     |
          {'a':1}         | {'op':'add','path':'/a/b','value':1}       |
          [1]             | {'op':'add','path':'/2','value':1}         |
          [1,2]           | {'op':'remove','path':'/01'}               |
          {'a':1}         | {'op':'test','path':'/a','value':'1'}      |
          {'a':1}         | {'op':'test','path':'/a','value':1.0}      | {'a':1}
          {'~1':1,'/':2}  | {'op':'replace','path':'/~01','value':3}   | {'~1':3,'/':2}
          {'a':null}      | {'op':'remove','path':'/a'}                | {}
          {}              | {'op':'add','path':'/','value':1}          | {'':1}
          [1]             | {'op':'add','path':'/-','value':2}         | [1,2]
          [1,2,3]         | {'op':'move','from':'/0','path':'/2'}      | [2,3,1]
          {'a':[1]}       | {'op':'copy','from':'/a','path':'/b'}      | {'a':[1],'b':[1]}
          {'a':1}         | {'op':'replace','path':'','value':[]}      | []
          """)
  void aPatchIsAppliedAsTheStandardSays(String data, String operation, String result) {
    assertThat(JsonPatch.applied(json(data), json("[" + operation + "]")).orElse(null))
        .isEqualTo(result == null ? null : json(result));
  }

  @Test
  void aDecimalKeepsItsDigitsOnDiskAndOnTheWire() {
    ProfileFile<Purse> file = ProfileFile.of(Purse.class);
    for (String savings : List.of("12345678901234567.89", "1.50", "1E+400")) {
      Purse purse = new Purse(new BigDecimal(savings), -0.0);
      Profile<Purse> profile = Profile.of("ana", purse);
      Update snapshot = Update.snapshot(profile);

      assertThat(file.read(InputFile.ofText("ana", file.text(profile))).data()).isEqualTo(purse);
      for (Update sent :
          List.of(
              Cbor.read(Cbor.write(snapshot), Update.class),
              Json.read(Json.write(snapshot), Update.class))) {
        assertThat(Replica.EMPTY.with(sent).data(Purse.class)).hasValue(purse);
      }
    }
  }

  /** In RFC 8949, FB opens a double, 50 opens 16 bytes, and BF to FF is a map. */
  @Test
  void cborHasDoublesBinaryUuidsAndIntegerKeys() {
    BaseEncoding hex = BaseEncoding.base16();

    assertThat(hex.encode(Cbor.write(JsonTrees.of(1.1)))).isEqualTo("FB3FF199999999999A");
    assertThat(hex.encode(Cbor.write(new UUID(0, 1)))).isEqualTo("50" + "00".repeat(15) + "01");
    assertThat(hex.encode(Cbor.write(Map.of(7, 1)))).isEqualTo("BF0701FF");
  }
}
