package dev.azar.data.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.limbo.Filtered;
import dev.azar.limbo.TextFilter;
import dev.azar.limbo.TextRules;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsAndLinksTest {
  private static final TextRules FIRST = rules("default@1");
  private static final TextRules SECOND = rules("default@2");

  private static TextRules rules(String pack) {
    return Packs.load(new LimboPackType(), PackChoice.of(pack)).content().text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a$$          | I was a hero        | false
          a$$          | what an A$$!        | true
          a$$          | ba$$ and a$$et      | false
          @ss          | an SS ship, cl@ss   | false
          @ss          | my @ss              | true
          son-of-a-gun | you son of a... gun | true
          笨蛋         | 你是个笨蛋啊        | true
          笨蛋         | u笨蛋2              | true
          笨蛋         | 笨鸟下蛋            | false
          scam         | 这是scam啊          | true
          scam         | scampi              | false
          ばか         | このばかやろう      | true
          ばか         | はかる              | false
          あほか       | あほが              | false
          โง่          | คุณโง่มาก           | true
          sik          | Çok sık öldüm       | false
          sik          | SİK                 | true
          sık          | Çok SIK öldüm       | true
          sık          | sik                 | false
          """)
  void anEntryBansItsOwnWordAndNoOther(String entry, String text, boolean banned) {
    TextRules rules = new TextRules.Builder().from(FIRST).blacklist(List.of(entry)).build();

    Filtered filtered = new TextFilter(rules).epitaph(text);

    assertThat(filtered instanceof Filtered.Rejected no ? no.code() : filtered.orThrow().text())
        .isEqualTo(banned ? "limbo.blacklisted" : text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          compra en mitienda.es       | compra en
          join t.me/limbo now         | join now
          play at 203.0.113.7:25565 ! | play at !
          see 192.0.2.1.              | see
          1.000.000.000 de ecos       | 1.000.000.000 de ecos
          patch 1.2.3 or 1.2.3.4.5    | patch 1.2.3 or 1.2.3.4.5
          not 256.1.1.1               | not 256.1.1.1
          fin.espero volver           | fin.espero volver
          """)
  void version2DropsMoreLinksAndVersion1KeepsThem(String typed, String kept) {
    assertThat(new TextFilter(SECOND).epitaph(typed).orThrow().text()).isEqualTo(kept);
    assertThat(new TextFilter(FIRST).epitaph(typed).orThrow().text()).isEqualTo(typed);
  }
}
