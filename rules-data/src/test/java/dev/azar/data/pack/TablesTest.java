package dev.azar.data.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.kernel.Default;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TablesTest {
  enum Element {
    FIRE,
    SEA_SERPENT
  }

  record Card(
      int id,
      String name,
      Element element,
      int attack,
      @Default("0") int dropPpm,
      @Default("false") boolean wall) {}

  record Amount(int whole, Optional<Double> fraction) {}

  record Secret(String name, String password) {}

  private static final String CLEAN =
      "id,name,element,attack,dropPpm,wall\n1,Dragón,fire,1500,74000,true\n2,\"No, \"\"Sir\"\"\",sea-serpent,20,,\n";
  private static final List<Card> CARDS =
      List.of(
          new Card(1, "Dragón", Element.FIRE, 1500, 74_000, true),
          new Card(2, "No, \"Sir\"", Element.SEA_SERPENT, 20, 0, false));

  static List<String> asPeopleSaveIt() {
    String semicolons =
        "id;name;element;attack;dropPpm;wall\n1;Dragón;fire;1.500;7,4%;VERDADERO\n2;\"No, \"\"Sir\"\"\";sea-serpent;20;;\n";
    return List.of(
        CLEAN,
        CLEAN.strip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,,\n,,,,,,,,\n\n"),
        CLEAN.replace("1500,74000", "\"1,500\",7.4 %").replace(",20,", ",20.00,"),
        CLEAN
            .replace("id,name,element,attack,dropPpm", " ID , Name,ELEMENT ,Attack,Drop ppm")
            .replace("sea-serpent", "Sea Serpent"),
        CLEAN.replace("Dragón", Normalizer.normalize("Dragón", Normalizer.Form.NFD)),
        CLEAN.replace("2,\"", "=\"002\", \""),
        "My cards\nExported 2024-01-02, by me\n\n" + CLEAN,
        "# a note, with a comma\n" + CLEAN + "id,name,element,attack,dropPpm,wall\n",
        "," + CLEAN.strip().replace("\n", "\n,"),
        semicolons,
        "```csv\n" + CLEAN + "```\n",
        CLEAN + "Total,,,1520\n",
        CLEAN.replace("wall\n", "wall,#notes\n").replace("true\n", "true,too strong?\n"),
        CLEAN.replace("1500", "1.5E+03").replace(",20,", ",２０,").replace("No, ", "No,\u00A0"),
        "sep=;\n" + semicolons,
        CLEAN.replace("wall\n", "wall\n,,,-,ppm,\n"),
        CLEAN.replace("wall\n", "wall\n-,-,-,(points),[%],-\n").replace("74000", "7.4"),
        "Cartas;;;;;\n" + semicolons,
        semicolons.replace(';', '\t').replace("1.500", "1 500"),
        "wall,attack,name,id,element,dropPpm\nyes,1500,Dragón,1,FIRE,74000\n,20,\"No, \"\"Sir\"\"\",2,sea_serpent\n");
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveIt")
  void anOrdinaryTableReadsAsTheCleanOne(String table) {
    assertThat(Documents.readRows(InputFile.ofText("cards.csv", table), Card.class))
        .isEqualTo(CARDS);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, true", "windows-1252, false", "UTF-16LE, true", "UTF-16BE, true"})
  void soDoesAnyCommonEncoding(String charset, boolean marked) {
    byte[] bytes =
        ((marked ? String.valueOf((char) 0xFEFF) : "") + CLEAN).getBytes(Charset.forName(charset));

    assertThat(Documents.readRows(new InputFile("cards.csv", ByteSource.wrap(bytes)), Card.class))
        .isEqualTo(CARDS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.000;/20; | 1000 | ",
        "1,000;/20; | 1000 | ",
        "1,500; | 1500 | ",
        "1.000;/1.300; | 1000 | ",
        "2,000;0,5 | 2 | 0.5",
        "2.000;1,25 | 2000 | 1.25",
        "2,000;1.25 | 2000 | 1.25",
        "1.234.567;1,500 | 1234567 | 1.5",
        "−3;55% | -3 | 0.55",
        "1e6;,5 | 1000000 | 0.5"
      })
  void theRestOfTheTableDecidesWhatAMarkMeans(String rows, int whole, Double fraction) {
    assertThat(amounts(rows).get(0)).isEqualTo(new Amount(whole, Optional.ofNullable(fraction)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.000;/2.000; | amounts.csv:2: whole: \"1.000\" could be 1000 or 1.",
        "1;1,500 | could be 1500 or 1.5",
        "2,000;0,5/20; | could be 2000 or 2.",
        "1,5; | not a whole number",
        "1,00,0; | not a whole number",
        "7%; | is a percentage, but this is a plain number",
        "8,96E+07; | has lost digits",
        "2147483648; | too large",
        ";1 | \"whole\" is missing",
        "1;2;3 | \"3\" is in column 3, which has no name",
        "kg;/2;/3; | amounts.csv:2: \"whole\" is not counted in kg.",
        "%;/2;/3; | amounts.csv:3: whole: \"2%\" is a percentage",
        "many;/2;/3; | amounts.csv:2: whole: \"many\" is not a whole number",
        "1;/\"2;/3; | amounts.csv:3: a quote in this row"
      })
  void whatIsAmbiguousOrWrongIsRefusedWithItsLineAndCause(String rows, String message) {
    assertThatThrownBy(() -> amounts(rows))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anUnknownColumnIsNamedOnceAndADoubledOneWithBothPlaces() {
    assertThatThrownBy(
            () ->
                Documents.readRows(
                    InputFile.ofText("c.csv", CLEAN.replace("attack", "atack")), Card.class))
        .hasMessage("c.csv:2: \"atack\" is unknown. Did you mean \"attack\"?");
    assertThatThrownBy(
            () ->
                Documents.readRows(
                    InputFile.ofText("c.csv", CLEAN.replace("wall", "Name")), Card.class))
        .hasMessageContaining("c.csv:1: columns 2 and 6 are both \"Name\"");
  }

  @Test
  void aColumnThatIsLikeNoOtherIsToldHowToBecomeANote() {
    assertThatThrownBy(() -> secrets("name,password,Remarks\nA,1,checked"))
        .hasMessage(
            "s.csv:2: \"Remarks\" is unknown. If it holds notes, name it \"#Remarks\". Else it must be one of name, password.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "00765901 | 00765901",
        "765901.0 | 765901",
        "70,717,355 | 70717355",
        "70 717 355 | 70717355"
      })
  void aPasswordKeepsItsDigitsHoweverItWasFormatted(String cell, String digits) {
    assertThat(secrets("name;password\n2.0;" + cell)).containsExactly(new Secret("2.0", digits));
  }

  @Test
  void aPasswordThatWasRoundedIsRefused() {
    assertThatThrownBy(() -> secrets("name,password\nA,7.07E+07"))
        .hasMessageContaining("lost digits");
  }

  @Test
  void anApostropheThatGuardsAgainstAFormulaIsNoPartOfAName() {
    assertThat(secrets("name,password\n'+1 Sword,1\n'Tis,2"))
        .map(Secret::name)
        .containsExactly("+1 Sword", "'Tis");
  }

  @Test
  void aLastRowWithACellTooManyIsNotTakenForTheHeader() {
    assertThatThrownBy(() -> secrets("name,password\nOx,moo\nWell, then,open"))
        .hasMessageStartingWith("s.csv:3: \"open\" is in column 3, which has no name");
  }

  @Test
  void anEmptyFileIsAFailedExportButAHeaderAloneIsAnEmptyList() {
    assertThatThrownBy(() -> secrets("\n")).hasMessageStartingWith("s.csv: it is empty.");
    assertThatThrownBy(() -> Documents.readRows(InputFile.ofText("s.json", ""), Secret.class))
        .hasMessageStartingWith("s.json: it is empty.");
    assertThat(secrets("My secrets\nname,password\n")).isEmpty();
  }

  private static List<Secret> secrets(String table) {
    return Documents.readRows(InputFile.ofText("s.csv", table), Secret.class);
  }

  private static List<Amount> amounts(String rows) {
    return Documents.readRows(
        InputFile.ofText("amounts.csv", "whole;fraction\n" + rows.replace('/', '\n')),
        Amount.class);
  }
}
