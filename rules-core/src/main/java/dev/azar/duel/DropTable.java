package dev.azar.duel;

/** A rival's three drop tables, of which the winner's rank chooses one. */
public enum DropTable {
  /** For S-POW and A-POW. */
  POW,
  /** For the B, C and D ranks. */
  BCD,
  /** For S-TEC and A-TEC. */
  TEC
}
