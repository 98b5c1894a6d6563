package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.AsText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a FEN says. It is immutable, and always a position that can be played from.
 *
 * <pre>{@code
 * Position next = Position.START.play(Move.parse("e2e4"));
 * next.toString(); // rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
 * }</pre>
 *
 * <p>It knows nothing of draws by repetition, fifty moves or material: see {@link ChessRules}. It
 * has an en passant square only when that capture is legal.
 */
@AsText("A chess position in FEN.")
public final class Position {
  /** The standard start. */
  public static final Position START =
      parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

  private static final long FIRST_RANK = 0xFFL;
  private static final long LAST_RANK = 0xFFL << 56;

  // Seen from the side to move. A queen is both diagonal and straight; a king is in no role's set.
  final long ours;
  final long theirs;
  final long pawns;
  final long knights;
  final long diagonal;
  final long straight;

  /** The rooks that may still castle, and the square that a pawn may take en passant. */
  final long rights;

  final boolean whiteToMove;
  private final int halfmoveClock;
  private final int moveNumber;

  Position(
      long ours,
      long theirs,
      long pawns,
      long knights,
      long diagonal,
      long straight,
      long rights,
      boolean whiteToMove,
      int halfmoveClock,
      int moveNumber) {
    this.ours = ours;
    this.theirs = theirs;
    this.pawns = pawns;
    this.knights = knights;
    this.diagonal = diagonal;
    this.straight = straight;
    this.rights = rights;
    this.whiteToMove = whiteToMove;
    this.halfmoveClock = halfmoveClock;
    this.moveNumber = moveNumber;
  }

  /**
   * Reads FEN, with or without its counters, or a line of EPD. Castling rights that the pieces
   * belie are dropped. Throws {@link IllegalArgumentException} with the cause.
   */
  public static Position parse(String fen) {
    return Fen.read(fen);
  }

  /**
   * These pieces with no castling rights; empty if they are no position, as with a king to take.
   */
  public static Optional<Position> of(Map<Square, Piece> pieces, Color toMove) {
    return Placement.of(pieces).tryPosition(toMove, 0, 0, 1);
  }

  /** Whose turn it is. */
  public Color toMove() {
    return whiteToMove ? Color.WHITE : Color.BLACK;
  }

  /** Plies since the last capture or pawn move. */
  public int halfmoveClock() {
    return halfmoveClock;
  }

  /** The number of the move, from 1. */
  public int moveNumber() {
    return moveNumber;
  }

  /** The squares of one side. */
  public SquareSet squaresOf(Color color) {
    return new SquareSet(color == toMove() ? ours : theirs);
  }

  /** What stands on a square. */
  public Optional<Piece> pieceAt(Square square) {
    long bit = square.bit();
    return ((ours | theirs) & bit) == 0
        ? Optional.empty()
        : Optional.of(new Piece((ours & bit) != 0 ? toMove() : toMove().opposite(), roleAt(bit)));
  }

  /** Every piece, by square. */
  public ImmutableSortedMap<Square, Piece> pieces() {
    ImmutableSortedMap.Builder<Square, Piece> pieces = ImmutableSortedMap.naturalOrder();
    new SquareSet(ours | theirs)
        .forEach(square -> pieces.put(square, pieceAt(square).orElseThrow()));
    return pieces.buildOrThrow();
  }

  /** The squares that a side attacks, those of its own pieces included. */
  public SquareSet attackedBy(Color color) {
    return new SquareSet(
        MoveGenerator.attacked(this, squaresOf(color).bits(), color == Color.WHITE, ours | theirs));
  }

  /** The pieces that check the side to move. */
  public SquareSet checkers() {
    return new SquareSet(MoveGenerator.attackers(this, ourKing(), theirs, ours | theirs));
  }

  /** The legal moves, in an order that never changes. */
  public List<Move> legalMoves() {
    return new MoveList(this).moves();
  }

  /** How many legal moves there are, without listing them. */
  public int legalMoveCount() {
    return MoveGenerator.count(this);
  }

  /** The position after each of {@link #legalMoves}, made when it is asked for. */
  public List<Position> successors() {
    return new MoveList(this).successors();
  }

  /** Whether the side to move may play this. */
  public boolean isLegal(Move move) {
    boolean promotes =
        (pawns & move.from().bit()) != 0 && (move.to().bit() & (FIRST_RANK | LAST_RANK)) != 0;
    return (move.promotion().isPresent()
            ? promotes && Role.PROMOTIONS.contains(move.promotion().get())
            : !promotes)
        && MoveGenerator.generate(this, move.from().bit(), move.to().bit(), null) > 0;
  }

  /** Whether the side to move is mated. */
  public boolean isCheckmate() {
    return !checkers().isEmpty() && legalMoveCount() == 0;
  }

  /** The position after a move, which must be legal. */
  public Position play(Move move) {
    checkArgument(isLegal(move), "%s is not legal in %s", move, this);
    return after(PackedMove.of(move));
  }

  /** Where the piece stands that a legal move takes; for en passant that is not where it goes. */
  public Optional<Square> victimOf(Move move) {
    long victim = victim(move.from().ordinal(), move.to().ordinal());
    return victim == 0
        ? Optional.empty()
        : Optional.of(Square.of(Long.numberOfTrailingZeros(victim)));
  }

  /** The rook's part of a legal move that castles. */
  public Optional<Move> rookMoveOf(Move move) {
    int from = move.from().ordinal();
    int to = move.to().ordinal();
    return from == ourKing() && Math.abs(to - from) == 2
        ? Optional.of(Move.of(Square.of(castlingRook(from, to)), Square.of((from + to) / 2)))
        : Optional.empty();
  }

  /**
   * With a piece on a square, or with none there; empty if that is no position. It gains no right.
   */
  public Optional<Position> with(Square square, Optional<Piece> piece) {
    return Placement.of(this)
        .with(square, piece)
        .tryPosition(toMove(), rights & ~square.bit(), halfmoveClock, moveNumber);
  }

  /** Whether the two count as the same for repetition: all but the counters agree. */
  public boolean repeats(Position other) {
    return ours == other.ours
        && theirs == other.theirs
        && pawns == other.pawns
        && knights == other.knights
        && diagonal == other.diagonal
        && straight == other.straight
        && rights == other.rights
        && whiteToMove == other.whiteToMove;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && repeats(that)
        && halfmoveClock == that.halfmoveClock
        && moveNumber == that.moveNumber;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ours, theirs, pawns, knights, diagonal, straight, rights, whiteToMove);
  }

  /** The FEN. */
  @Override
  public String toString() {
    return Fen.write(this);
  }

  long kings() {
    return (ours | theirs) & ~(pawns | knights | diagonal | straight);
  }

  int ourKing() {
    return Long.numberOfTrailingZeros(ours & kings());
  }

  long enPassant() {
    return rights & ~(FIRST_RANK | LAST_RANK);
  }

  Role roleAt(long bit) {
    if ((pawns & bit) != 0) {
      return Role.PAWN;
    }
    if ((diagonal & bit) != 0) {
      return (straight & bit) != 0 ? Role.QUEEN : Role.BISHOP;
    }
    if ((straight & bit) != 0) {
      return Role.ROOK;
    }
    return (knights & bit) != 0 ? Role.KNIGHT : Role.KING;
  }

  long victim(int from, int to) {
    boolean inPassing = (pawns >>> from & enPassant() >>> to & 1) != 0;
    return inPassing ? 1L << (to ^ 8) : theirs & 1L << to;
  }

  /** Plays a packed move that is known to be legal. */
  Position after(int move) {
    int from = PackedMove.from(move);
    int to = PackedMove.to(move);
    long path = 1L << from | 1L << to;
    long victim = victim(from, to);
    long movers = ours ^ path;
    long nextPawns = carried(pawns & ~victim, from, path);
    long nextKnights = carried(knights & ~victim, from, path);
    long nextDiagonal = carried(diagonal & ~victim, from, path);
    long nextStraight = carried(straight & ~victim, from, path);
    long nextRights = rights & (FIRST_RANK | LAST_RANK) & ~path;
    boolean pawnMove = (pawns >>> from & 1) != 0;

    if (from == ourKing()) {
      nextRights &= whiteToMove ? ~FIRST_RANK : ~LAST_RANK;
      if (Math.abs(to - from) == 2) {
        long rookPath = 1L << castlingRook(from, to) | 1L << (from + to) / 2;
        movers ^= rookPath;
        nextStraight ^= rookPath;
      }
    } else if (PackedMove.promotion(move) != 0) {
      int role = PackedMove.promotion(move);
      nextPawns ^= 1L << to;
      nextKnights |= role == Role.KNIGHT.ordinal() ? 1L << to : 0;
      nextDiagonal |= role == Role.BISHOP.ordinal() || role == Role.QUEEN.ordinal() ? 1L << to : 0;
      nextStraight |= role == Role.ROOK.ordinal() || role == Role.QUEEN.ordinal() ? 1L << to : 0;
    } else if (pawnMove && (from ^ to) == 16) {
      nextRights |=
          (Attacks.pawns(whiteToMove, 1L << (to ^ 8)) & pawns & theirs) != 0 ? 1L << (to ^ 8) : 0;
    }
    return new Position(
            theirs & ~victim,
            movers,
            nextPawns,
            nextKnights,
            nextDiagonal,
            nextStraight,
            nextRights,
            !whiteToMove,
            pawnMove || victim != 0 ? 0 : halfmoveClock + 1,
            whiteToMove ? moveNumber : Math.min(moveNumber + 1, Fen.LAST_MOVE_NUMBER))
        .withoutIdleEnPassant();
  }

  /** A capture that is not legal must not tell two positions apart. */
  Position withoutIdleEnPassant() {
    return enPassant() == 0 || MoveGenerator.enPassantCapturers(this) != 0
        ? this
        : new Position(
            ours,
            theirs,
            pawns,
            knights,
            diagonal,
            straight,
            rights & ~enPassant(),
            whiteToMove,
            halfmoveClock,
            moveNumber);
  }

  /** The set after the move, if the moving piece is in it. */
  private static long carried(long set, int from, long path) {
    return set ^ (path & -(set >>> from & 1));
  }

  private static int castlingRook(int kingFrom, int kingTo) {
    return kingTo > kingFrom ? kingFrom + 3 : kingFrom - 4;
  }
}
