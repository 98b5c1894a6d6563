package dev.azar.data.story;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryReferee;
import dev.azar.story.StoryRequest;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Requests and answers of format 1, in turn: Ana gives up her first duel, retries and wins. */
class GoldenExchangeTest {
  private static final StoryReferee REFEREE =
      new StoryReferee(
          Packs.load(new StoryPackType(), PackChoice.of("default@2")).content(),
          "hash",
          new byte[16],
          1_000);
  private static final StoryAccount NEW = REFEREE.signUp(new UUID(0, 1), "Ana");

  private final List<String> lines =
      Resources.readLines(Resources.getResource("golden/story-exchange-1.jsonl"), UTF_8);

  GoldenExchangeTest() throws IOException {}

  @Test
  void theSameRequestsStillGetTheSameAnswers() {
    StoryAccount account = NEW;
    for (int i = 0; i < lines.size(); i += 2) {
      StoryAnswer answer = REFEREE.answer(account, Json.read(lines.get(i), StoryRequest.class), 0);
      assertThat(answer).isEqualTo(Json.read(lines.get(i + 1), StoryAnswer.class));
      account = answer.account();
    }

    assertThat(account.revision()).isEqualTo(5);
    assertThat(account.progress().against(1).wins()).isEqualTo(1);
  }

  @Test
  void aRequestOfAnotherFormatIsRefusedAndChangesNothing() {
    StoryAnswer answer = REFEREE.answer(NEW, Json.read(inFormat2(0), StoryRequest.class), 0);

    assertThat(answer.refusal().map(StoryAnswer.Refusal::code)).contains("story.other-format");
    assertThat(answer.account()).isEqualTo(NEW);
  }

  @Test
  void anAnswerOfAnotherFormatIsNotRead() {
    assertThatThrownBy(() -> Json.read(inFormat2(1), StoryAnswer.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the answer has format 2");
  }

  private String inFormat2(int line) {
    return lines.get(line).replace("\"format\":1", "\"format\":2");
  }
}
