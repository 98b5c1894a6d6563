package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.BadInputException;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbyPackTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mostSeats=1 | from 2 to 100, but is 1",
        "seatDelay.mostSeconds=19 | from 20 to 604800, but is 19",
        "chat.greetPercent=101 | from 0 to 100, but is 101",
        "experience.perLevel=0 | from 1 to 1000000, but is 0",
        "styles[0].bots=[] | names no bot",
        "personas[0].pace=0 | from 1 to 100, but is 0",
        "personas[0].joined=2025-02-30 | is no date",
        "personas[1].id=regular-marta | is also used at"
      })
  void aValueThatTheRulesCannotUseIsRefusedWithItsCause(String override, String cause) {
    assertThatThrownBy(() -> Packs.load(new LobbyPackType(), PackChoice.DEFAULT.set(override)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aPackBuiltInCodeCannotHoldAPersonaTwice() {
    assertThatThrownBy(() -> Server.pack().addPersonas(Server.PACK.personas().get(0)).build())
        .hasMessageContainingAll("personas[12].id", "regular-marta");
  }
}
