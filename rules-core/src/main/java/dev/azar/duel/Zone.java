package dev.azar.duel;

/**
 * What one zone holds, packed in an int: the card's number, four flags and the modifier. A bare
 * card number is that card face-up in attack position, with its first star.
 */
final class Zone {
  static final int EMPTY = 0;
  static final int SECOND_STAR = 1 << 12;
  static final int DEFENDING = 1 << 13;
  static final int FACE_DOWN = 1 << 14;
  static final int SPENT = 1 << 15;

  /** What the other seat cannot see of a face-down card. */
  static final int SECRET = Card.LAST_ID | SECOND_STAR;

  private static final int MODIFIER_SHIFT = 16;
  private static final int FARTHEST = Short.MAX_VALUE;

  private Zone() {}

  /** 0 for a card that the viewer cannot see. */
  static int card(int held) {
    return held & Card.LAST_ID;
  }

  static int star(int held) {
    return (held & SECOND_STAR) / SECOND_STAR;
  }

  static boolean is(int held, int flag) {
    return (held & flag) != 0;
  }

  static int modifier(int held) {
    return held >> MODIFIER_SHIFT;
  }

  static int modified(int held, int change) {
    int modifier = Math.max(-FARTHEST, Math.min(FARTHEST, modifier(held) + change));
    return (held & ((1 << MODIFIER_SHIFT) - 1)) | modifier << MODIFIER_SHIFT;
  }

  static int withStar(int held, int star) {
    return (held & ~SECOND_STAR) | star * SECOND_STAR;
  }

  static int withCard(int held, int card) {
    return (held & ~Card.LAST_ID) | card;
  }

  static int faceUp(int held) {
    return held & ~FACE_DOWN;
  }
}
