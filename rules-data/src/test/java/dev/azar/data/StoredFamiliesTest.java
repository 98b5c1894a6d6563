package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

class StoredFamiliesTest {
  sealed interface Order {}

  sealed interface Motion extends Order {}

  record StandStill() implements Order {}

  record Walk(int steps) implements Motion {}

  record Orders(
      Order first, Optional<Motion> then, ImmutableList<Order> rest, PVector<Order> done) {}

  @Test
  void aMemberCarriesItsNameAndIsReadBackAsItsFamily() {
    assertThat(Json.write(new Walk(2))).isEqualTo("{\"@type\":\"walk\",\"steps\":2}");
    assertThat(Json.read("{\"@type\":\"stand-still\"}", Order.class)).isEqualTo(new StandStill());
  }

  @Test
  void membersSurviveInsideOtherValues() {
    Orders orders =
        new Orders(
            new Walk(1),
            Optional.of(new Walk(2)),
            ImmutableList.of(new StandStill()),
            TreePVector.singleton(new Walk(3)));

    assertThat(Json.read(Json.write(orders), Orders.class)).isEqualTo(orders);
  }
}
