package dev.azar.duel;

import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChainSearchTest {
  @Test
  void theSecondCopyStandsInForAFirstThatIsLeftOut() {
    List<Picks> chains = new ArrayList<>();

    search(List.of(WHELP, WHELP, WHELP), (picks, length, monster) -> chains.add(new Picks(picks)))
        .passingOverCopies()
        .fromField(SQUIRE, 1, 0b001);

    assertThat(chains).containsExactly(Picks.of(1));
  }

  @Test
  void passingOverCopiesKeepsTheFirstChainOfEachLengthToEachMonster() {
    Draws draws = Rng.of(1).draws();
    List<Integer> cards = List.of(SQUIRE, WHELP, GOLEM, SWORD, CROWN);
    int compared = 0;
    for (int i = 0; i < 100; i++) {
      List<Integer> hand = Stream.generate(() -> draws.pick(cards)).limit(8).toList();
      int skipped = 1 << draws.below(8);
      List<Consumer<ChainSearch>> walks =
          List.of(
              search -> search.fromHand(Zone.EMPTY, 4),
              search -> search.fromHand(WHELP, 4),
              search -> search.fromField(SQUIRE, 3, skipped));
      for (Consumer<ChainSearch> walk : walks) {
        Map<String, Picks> ofEveryChain = firstChains(hand, walk);
        assertThat(firstChains(hand, search -> walk.accept(search.passingOverCopies())))
            .as("%s", hand)
            .isEqualTo(ofEveryChain);
        compared += ofEveryChain.size();
      }
    }
    assertThat(compared).isGreaterThan(1_000);
  }

  private static Map<String, Picks> firstChains(List<Integer> hand, Consumer<ChainSearch> walk) {
    Map<String, Picks> first = new TreeMap<>();
    walk.accept(
        search(
            hand,
            (picks, length, monster) ->
                first.putIfAbsent(monster + " from " + length, new Picks(picks))));
    return first;
  }

  private static ChainSearch search(List<Integer> hand, ChainSearch.Visitor visitor) {
    return new ChainSearch(
        SmallPack.PACK.catalog(), Cards.of(hand), ChainSearch.Equips.ALL, visitor);
  }
}
