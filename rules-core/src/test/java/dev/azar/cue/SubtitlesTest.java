package dev.azar.cue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Subtitles.Caption;
import dev.azar.cue.Subtitles.Word;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubtitlesTest {
  private static final Caption FIRST =
      new Caption(ImmutableList.of(new Word(" Good", 1000, 1400), new Word(" day", 1500, 1800)));
  private static final Caption SECOND = Caption.spread(" to you  all", 5000, 5900);
  private static final Subtitles SUBTITLES = new Subtitles(ImmutableList.of(FIRST, SECOND));

  @Test
  void aWordShowsFromItsStartAndACaptionLingersForASecond() {
    assertThat(List.of(999, 1000, 1499, 1500, 2799, 2800, 5000))
        .map(SUBTITLES::wordsAt)
        .containsExactly("", "Good", "Good", "Good day", "Good day", "", "to");
    assertThat(SUBTITLES.text()).isEqualTo("Good day to you all");
  }

  @Test
  void eachLetterTakesAnEqualShareOfItsWord() {
    assertThat(List.of(1000, 1099, 1100, 1399, 1400, 1600))
        .map(SUBTITLES::typedAt)
        .containsExactly("G", "G", "Go", "Good", "Good", "Good da");
  }

  @Test
  void wordsWithNoTimingsShareTheirSpanEvenly() {
    assertThat(SECOND.words())
        .containsExactly(
            new Word(" to", 5000, 5300),
            new Word(" you", 5300, 5600),
            new Word(" all", 5600, 5900));
  }

  @Test
  void aPieceWithNoSpaceJoinsTheWordBeforeExceptInAnUnspacedScript() {
    assertThat(
            Caption.ofPieces(
                    List.of(
                        new Word("sea", 0, 1),
                        new Word("-bass", 1, 2),
                        new Word(" or", 2, 3),
                        new Word("魚", 3, 4)))
                .words())
        .containsExactly(new Word("sea-bass", 0, 2), new Word(" or", 2, 3), new Word("魚", 3, 4));
  }

  @Test
  void timeCannotRunBackwards() {
    assertThatThrownBy(() -> new Word(" no", 2, 1)).hasMessage("\"no\" ends before it starts");
    assertThatThrownBy(() -> new Caption(ImmutableList.of())).hasMessage("a caption needs a word");
    assertThatThrownBy(() -> new Caption(FIRST.words().reverse()))
        .hasMessageContaining("words are not in order");
    assertThatThrownBy(() -> new Subtitles(ImmutableList.of(SECOND, FIRST)))
        .hasMessageContaining("captions are not in order");
  }
}
