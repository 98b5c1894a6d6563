/**
 * Standard chess on immutable bitboards, with its notations and a search bot.
 *
 * <p>Start at {@code ChessRules}. The state is {@code ChessState}, around a {@code Position}.
 * {@code MoveGenerator} decides what is legal. {@code SearchBot} plays by {@code AlphaBeta} and
 * {@code Evaluation}. Text is read and written by {@code San}, {@code Fen} and {@code Diagram}.
 */
@NullMarked
@ValueStyle
package dev.azar.chess;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
