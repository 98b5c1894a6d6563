package dev.azar.data.cue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.cue.Subtitles;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class WhisperFileTest {
  private final List<String> warnings = new ArrayList<>();

  @Test
  void whatOtherToolsAndEditorsLeaveInAFileDoesNoHarm() {
    Subtitles read =
        segment(
            """
            // checked by ear
            {'avg_logprob': NaN, 'words': [
              {'word': ' Cafe\u0301', 'start': '0.5', 'end': '1'},
              {'word': ' 42'},
              {'word': ' opens', 'start': 2, 'end': 3},
            ]}""");

    assertThat(read.wordsAt(499)).isEmpty();
    assertThat(read.wordsAt(999)).isEqualTo("Café");
    assertThat(read.wordsAt(1000)).isEqualTo("Café 42");
    assertThat(read.wordsAt(2000)).isEqualTo("Café 42 opens");
  }

  private Subtitles shared(String name) {
    return WhisperFile.read(InputFile.of(SharedData.path("subtitles/" + name)), warnings::add);
  }

  private Subtitles segment(String json) {
    return WhisperFile.read(
        InputFile.ofText("take.json", "{\"segments\": [" + json.replace('\'', '"') + "]}"),
        warnings::add);
  }

  @Test
  @Tag("external")
  void wordsAppearAtTheirTimesAndPiecesJoinTheirWord() {
    Subtitles gossos = shared("gossos-words.json");

    assertThat(gossos.wordsAt(1179)).isEmpty();
    assertThat(gossos.wordsAt(1180)).isEqualTo("Igual");
    assertThat(gossos.wordsAt(2240)).isEqualTo("Igual que la majoria");
    assertThat(gossos.wordsAt(15_999)).endsWith("estripar les preses.");
    assertThat(gossos.wordsAt(16_000)).isEqualTo("L'esquelet");
    assertThat(gossos.wordsAt(24_420)).endsWith("potes s'han desenvolupat per impulsar-los");
    assertThat(gossos.wordsAt(32_240)).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  @Tag("external")
  void theWordsSpellTheTranscriptAndTypingNeverTakesALetterBack() throws IOException {
    Subtitles gossos = shared("gossos-words.json");
    JsonNode file =
        Json.read(Files.readString(SharedData.path("subtitles/gossos-words.json")), JsonNode.class);

    assertThat(gossos.text()).isEqualTo(file.get("text").asText().strip());
    for (int millis = 16_010; millis < 32_000; millis += 10) {
      assertThat(gossos.typedAt(millis)).startsWith(gossos.typedAt(millis - 10));
    }
  }

  @Test
  @Tag("external")
  void aFileWithoutWordTimingsIsSpreadEvenlyWithAWarning() {
    // 34 words in 16 s: the third starts at 941 ms.
    Subtitles gossos = shared("gossos-no-words.json");

    assertThat(gossos.wordsAt(940)).isEqualTo("Igual que");
    assertThat(gossos.wordsAt(941)).isEqualTo("Igual que la");
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("2 of 2 segments have no word timings");
  }

  @Test
  void aWordOfZeroLengthShowsWholeAtItsInstantEvenAsTheLast() {
    Subtitles take =
        segment(
            "{'words': [{'word':' Fish','start':1,'end':1.4}, {'word':' on','start':1.4,'end':1.4}, {'word':' deck','start':2,'end':2}]}");

    assertThat(take.typedAt(1000)).isEqualTo("F");
    assertThat(take.typedAt(1200)).isEqualTo("Fis");
    assertThat(take.typedAt(1400)).isEqualTo("Fish on");
    assertThat(take.typedAt(2000)).isEqualTo("Fish on deck");
    assertThat(take.wordsAt(1999)).isEqualTo("Fish on");
  }

  @Test
  void trimmedWordsGetTheirSpacesBackFromTheText() {
    Subtitles take =
        segment(
            "{'text':' a half-hitch', 'words': [{'word':'a','start':0,'end':1}, {'word':'half','start':1,'end':2}, {'word':'-hitch','start':2,'end':3}]}");

    assertThat(take.wordsAt(0)).isEqualTo("a");
    assertThat(take.wordsAt(1000)).isEqualTo("a half-hitch");
  }

  @Test
  void aScriptWithoutSpacesStillComesPieceByPiece() {
    Subtitles take =
        segment(
            "{'text':'魚です', 'words': [{'word':'魚','start':0,'end':1}, {'word':'です','start':1,'end':2}]}");

    assertThat(take.wordsAt(0)).isEqualTo("魚");
    assertThat(take.wordsAt(1000)).isEqualTo("魚です");
  }

  @Test
  void aFaultNamesTheFileAndTheSegment() {
    assertThatThrownBy(() -> segment("{'words': [{'start':1,'end':2}]}"))
        .hasMessage("take.json: segments[0]: expected text under \"word\".");
    assertThatThrownBy(() -> segment("{'words': [{'word':' x','end':1}]}"))
        .hasMessageContaining("\"start\", but found nothing");
    assertThatThrownBy(() -> WhisperFile.read(InputFile.ofText("a.json", "[]"), warnings::add))
        .hasMessageContaining("a.json: it has no list");
  }

  @Test
  void wordsListedBesideTheSegmentsKeepTheirTimings() {
    String json =
        "{'segments': [{'text':' Fish on','start':0,'end':4}, {'text':' deck','start':4,'end':6}],"
            + " 'words': [{'word':'Fish','start':0,'end':1}, {'word':'on','start':3,'end':4}, {'word':'deck','start':5,'end':6}]}";
    Subtitles take =
        WhisperFile.read(InputFile.ofText("take.json", json.replace('\'', '"')), warnings::add);

    assertThat(take.wordsAt(2999)).isEqualTo("Fish");
    assertThat(take.wordsAt(4500)).isEqualTo("Fish on");
    assertThat(take.wordsAt(5000)).isEqualTo("deck");
    assertThat(warnings).isEmpty();
  }
}
