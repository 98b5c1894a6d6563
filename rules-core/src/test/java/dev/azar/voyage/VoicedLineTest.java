package dev.azar.voyage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Subtitles;
import org.junit.jupiter.api.Test;

class VoicedLineTest {
  @Test
  void eachWordIsTypedUntilTheNextStarts() {
    Subtitles words =
        new VoicedLine("take", "Fish on deck", ImmutableList.of(100, 500, 700), 1100).subtitles();

    assertThat(words.typedAt(99)).isEmpty();
    assertThat(words.typedAt(499)).isEqualTo("Fish");
    assertThat(words.typedAt(699)).isEqualTo("Fish on");
    assertThat(words.typedAt(1099)).isEqualTo("Fish on deck");
  }
}
