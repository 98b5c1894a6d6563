package dev.azar.data.cue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.cue.Subtitles;
import dev.azar.data.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhisperLayoutsTest {
  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'start':0,'end':1,'text':' Haul in.','words':[{'word':' Haul','start':0,'end':0.5},{'word':' in.','start':0.5,'end':1}]}]",
        "{'text':' Haul in.','chunks':[{'text':' Haul','timestamp':[0,0.5]},{'text':' in.','timestamp':[0.5,1]}]}",
        "{'text':'Haul in.','words':[{'word':'Haul','start':0,'end':0.5},{'word':'in','start':0.5,'end':1}]}",
        "{'text':'Haul in.','segments':[],'words':[{'word':' Haul','start':0,'end':0.5},{'word':' in.','start':0.5,'end':1}]}",
        "{'segments':[{'start':0,'end':1,'text':' Haul in.','words':[{'text':'Haul','start':0,'end':0.4},{'text':'[*]','start':0.4,'end':0.5},{'text':'in.','start':0.5,'end':1}]}]}",
        "{'transcription':[{'offsets':{'from':0,'to':1000},'text':' Haul in.','tokens':[{'text':'[_BEG_]','offsets':{'from':0,'to':0}},{'text':' Ha','offsets':{'from':0,'to':200}},{'text':'ul','offsets':{'from':200,'to':500}},{'text':' in','offsets':{'from':500,'to':1000}},{'text':'.','offsets':{'from':1000,'to':1000}}]}]}"
      })
  void everyLayoutGivesTheSameCaption(String json) {
    Subtitles take = read(json);

    assertThat(spans(take)).containsExactly("0-1000 Haul in.");
    assertThat(take.wordsAt(499)).isEqualTo("Haul");
    assertThat(take.wordsAt(500)).isEqualTo("Haul in.");
    assertThat(warnings).isEmpty();
  }

  @Test
  void segmentsWithoutWordsAreSpreadInEveryLayout() {
    assertThat(
            spans(
                read("{'transcription':[{'offsets':{'from':0,'to':2000},'text':' Haul it in.'}]}")))
        .containsExactly("0-2000 Haul it in.");
    assertThat(
            spans(
                read(
                    "{'chunks':[{'text':' Haul in','timestamp':[0,2]},{'text':' Now','timestamp':[2,null]}]}")))
        .containsExactly("0-2000 Haul in", "2000-2000 Now");
    assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("no word timings"));
  }

  @Test
  void bareWordsTimeTheSegmentsOwnText() {
    String text = "Bait is 15% off, for deep-sea boats only.";
    Subtitles take =
        read(
            "{'segments':[{'start':0,'end':8,'text':' "
                + text
                + "'}],"
                + words("Bait", "is", "15", "off", "for", "deep", "sea", "boats", "only"));

    assertThat(spans(take)).containsExactly("0-9000 " + text);
    assertThat(take.wordsAt(2000)).isEqualTo("Bait is 15%");
    assertThat(take.wordsAt(5000)).isEqualTo("Bait is 15% off, for deep-sea");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.9, 2.1})
  void aWordThatIsEarlyOrLateStaysWithItsSegment(double boundary) {
    String segments =
        "{'segments':[{'start':0,'end':1,'text':' Nets out.'},{'start':%s,'end':3,'text':' Ready?'}],";

    assertThat(spans(read(segments.formatted(boundary) + words("Nets", "out", "Ready"))))
        .containsExactly("0-2000 Nets out.", "2000-3000 Ready?");
    assertThat(warnings).isEmpty();
  }

  @Test
  void wordsAloneGiveACaptionForEachSentence() {
    assertThat(spans(read("{'text':'Nets out. Ready?'," + words("Nets", "out", "Ready"))))
        .containsExactly("0-2000 Nets out.", "2000-3000 Ready?");
  }

  @Test
  void aWordThatEndsBeforeItStartsHasNoLength() {
    Subtitles take = read("{'segments':[{'words':[{'word':' Haul','start':0.52,'end':0.5}]}]}");

    assertThat(spans(take)).containsExactly("520-520 Haul");
  }

  @Test
  void nothingIsLostInSilence() {
    assertThat(read("{'text':'Nets out.'," + words("Nets", "um", "out")).wordsAt(1999))
        .isEqualTo("Nets");
    assertThat(read("{'segments':[]}").captions()).isEmpty();
    assertThat(warnings)
        .containsExactly(
            "take.json: the text lacks 1 of the timed words. The text is what is shown, so correct that.",
            "take.json: nothing is said in it.");
    assertThatThrownBy(() -> read("{'text':'Nets out.','segments':[]}"))
        .hasMessageContaining("it has a text, but no times");
  }

  /** The end of a file whose words take a second each. */
  private static String words(String... words) {
    StringJoiner list = new StringJoiner(",", "'words':[", "]}");
    for (int i = 0; i < words.length; i++) {
      list.add("{'word':'%s','start':%s,'end':%s}".formatted(words[i], i, i + 1));
    }
    return list.toString();
  }

  private Subtitles read(String json) {
    return WhisperFile.read(InputFile.ofText("take.json", json.replace('\'', '"')), warnings::add);
  }

  private static List<String> spans(Subtitles take) {
    return take.captions().stream()
        .map(caption -> caption.fromMillis() + "-" + caption.untilMillis() + " " + caption.text())
        .toList();
  }
}
