package dev.azar.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanTest {
  private static final Position BUSY =
      Position.parse("r3k3/1P6/8/3pP3/7Q/1N6/8/R3KN1R w Qq d6 0 1");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4k3/8/8/8/8/8/8/1N2KN2 w - - | b1d2 | Nbd2",
        "4k3/8/8/R7/8/8/8/R3K3 w - - | a1a3 | R1a3",
        "1k6/8/8/8/4Q2Q/8/8/K6Q w - - | h4e1 | Qh4e1",
        "4k3/8/8/8/1b6/8/3N4/4K1N1 w - - | g1f3 | Nf3",
        "4k3/8/8/8/8/8/8/1NB1K3 w - - | b1d2 | Nd2",
        "r3k3/1P6/8/8/8/8/8/4K3 w - - | b7a8q | bxa8=Q+",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 | e5d6 | exd6",
        "3k4/8/8/8/8/8/8/R3K3 w Q - | e1c1 | O-O-O+",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - | a1a8 | Ra8#"
      })
  void writesAsTheStandardDoes(String fen, String uci, String san) {
    assertThat(San.write(Position.parse(fen), Move.parse(uci))).isEqualTo(san);
  }

  @ParameterizedTest
  @CsvSource({
    "Ng3, f1g3",
    "♘g3, f1g3",
    "♔d1, e1d1",
    "Nf1-g3, f1g3",
    "f1-g3, f1g3",
    "Ng3mate, f1g3",
    "Nf1–g3!?, f1g3",
    "ng3, f1g3",
    "f1g3, f1g3",
    "F1G3, f1g3",
    "6173, f1g3",
    "N-KN3, f1g3",
    "Kt-KKt3, f1g3",
    "e6, e5e6",
    "Pe6, e5e6",
    "e5-e6, e5e6",
    "P-K6, e5e6",
    "exd6e.p., e5d6",
    "ed, e5d6",
    "e:d6, e5d6",
    "e5×d6, e5d6",
    "PxPep, e5d6",
    "b8Q, b7b8q",
    "b8=N, b7b8n",
    "b8(R), b7b8r",
    "b8/B, b7b8b",
    "b7b8q, b7b8q",
    "27284, b7b8n",
    "bxa8Q++, b7a8q",
    "PxR(Q)ch, b7a8q",
    "0-0-0+, e1c1",
    "O–O–O, e1c1",
    "ooo, e1c1",
    "e1a1, e1c1",
    "Castles, e1c1",
    "QN-Q2, b3d2",
    "R(QR1)-R2, a1a2",
    "Rxa8†, a1a8"
  })
  void readsWhatProgramsAndBooksPrint(String written, String uci) {
    assertThat(San.read(BUSY, written)).isEqualTo(Move.parse(uci));
  }

  @ParameterizedTest
  @CsvSource({
    "Nd2, could be Nfd2 or Nbd2",
    "b8, could be b8=Q",
    "d6, not legal",
    "O-O, not legal",
    "Nf6, not legal",
    "Bf1-g3, not legal",
    "hello, not a move",
    "'', not a move"
  })
  void saysWhyItCannot(String written, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> San.read(BUSY, written))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"QN-QB3, d1", "KN-QB3, e2"})
  void theQueensHalfOfTheBoardEndsAtTheDFile(String written, String from) {
    Position knights = Position.parse("4k3/8/8/8/8/8/4N3/3N2K1 w");

    assertThat(San.read(knights, written).from()).hasToString(from);
  }
}
