package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.junit.jupiter.api.Test;

class FaultsTest {
  @Test
  void faultsAreAllListedWithTheirPaths() {
    Faults faults =
        new Faults()
            .range("low", 0, 1, 3)
            .range("least", 1, 1, 3)
            .range("most", 3, 1, 3)
            .check(false, "name", "is %s.", "odd");

    assertThatThrownBy(faults::throwIfAny)
        .hasMessage("low: must be from 1 to 3, but is 0.\nname: is odd.");
  }

  @Test
  void aFaultOfTheWholeValueHasNoPath() {
    assertThat(new Faults().check(true, "name", "is odd.").isEmpty()).isTrue();
    assertThat(new Faults().add("", "is odd.").isEmpty()).isFalse();
    assertThatThrownBy(new Faults().add("", "is odd.")::throwIfAny).hasMessage("is odd.");
  }

  @Test
  void theFaultsSurviveATripToAnotherJvm() throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(catchThrowable(new Faults().add("name", "is odd.")::throwIfAny));
    }

    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
      assertThat(((InvalidValueException) in.readObject()).faults())
          .containsExactly(new InvalidValueException.Fault("name", "is odd."));
    }
  }
}
