package dev.azar.data.chess;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The letters of the pieces in other languages. R is a rook in English and a king in Spanish, so
 * the language is chosen for a whole game: English, unless its moves use a letter that English
 * lacks.
 */
final class PieceLetters {
  private static final String ENGLISH = "KQRBNP";
  private static final Pattern PIECE =
      Pattern.compile("^[A-Z](?=[a-h1-8x:×-]{1,3}[a-h1-8])|(?<=[a-h][18]=?)[A-Z]");

  /**
   * King, queen, rook, bishop, knight: Spanish and Italian, French, Portuguese, German and Nordic,
   * Dutch, Polish.
   */
  private static final ImmutableList<String> OTHERS =
      ImmutableList.of("RDTAC", "RDTFC", "RDTBC", "KDTLS", "KDTLP", "KHWGS");

  private static final CharMatcher FOREIGN =
      CharMatcher.anyOf(String.join("", OTHERS)).and(CharMatcher.noneOf(ENGLISH)).precomputed();

  private PieceLetters() {}

  static UnaryOperator<String> translatorFor(List<String> moves) {
    if (moves.stream().noneMatch(FOREIGN::matchesAnyOf)) {
      return UnaryOperator.identity();
    }
    String used =
        moves.stream()
            .flatMap(move -> PIECE.matcher(move).results())
            .map(found -> found.group())
            .collect(joining());
    return OTHERS.stream()
        .filter(
            letters -> FOREIGN.matchesAnyOf(used) && CharMatcher.anyOf(letters).matchesAllOf(used))
        .findFirst()
        .<UnaryOperator<String>>map(
            letters ->
                move ->
                    PIECE
                        .matcher(move)
                        .replaceAll(found -> "" + ENGLISH.charAt(letters.indexOf(found.group()))))
        .orElse(UnaryOperator.identity());
  }
}
