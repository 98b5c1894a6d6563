package dev.azar.data.limbo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.BadInputException;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.limbo.LimboPack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimboPackTest {
  private static LimboPack load(String override) {
    return Packs.load(new LimboPackType(), PackChoice.DEFAULT.set(override)).content();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lines.voices=[] | needs a line",
        "lines.soulEpitaph=It fell. | Add {circle}",
        "queue.percent=101 | from 0 to 100, but is 101",
        "queue.spectreTeam=7 | from 1 to 6, but is 7",
        "text.endings[0]=.com | without its dot",
        "text.blacklist[0]=... | no letter or digit",
        "text.longestKept=401 | from 1 to 400, but is 401",
        "nodes.echo=-1 | from 0 to 1000000, but is -1",
        "fight.lowestRoll=0 | from 1 to 100, but is 0",
        "fight.learnLevels=[2,2,8,16,28,40] | must start at 1",
        "fight.learnLevels=[1,9,8,16,28,40] | never fall",
        "fight.learnLevels=[1] | Add a level or drop a move",
        "moves[0].accuracy=0 | from 1 to 100, but is 0",
        "moves[0].power=0 | inflicts nothing",
        "moves[1].name=Shove | is also the name of moves[0]",
        "species[0].speed=0 | from 1 to 1000, but is 0",
        "species[0].type=nothing | there is no type",
        "species[0].moves=[Shove,Shove] | names a move twice",
        "species[0].moves=[Shave] | there is no move",
        "types[0].strong=[nothing] | there is no type",
        "types[0].weak=[nothing] | there is no type"
      })
  void aValueThatTheRulesCannotUseIsRefusedWithItsCause(String override, String cause) {
    assertThatThrownBy(() -> load(override))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
