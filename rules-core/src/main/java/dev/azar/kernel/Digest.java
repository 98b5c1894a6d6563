package dev.azar.kernel;

/**
 * The running 64 bits of a {@link Fingerprint}. A {@code long} is slow in a browser, so the build
 * in {@code rules-data/web} has a twin of this class that works on two halves.
 */
final class Digest {
  private long value;

  long value() {
    return value;
  }

  void put(String text) {
    put(text.length());
    for (int i = 0; i < text.length(); i += 4) {
      long packed = 0;
      for (int j = i; j < Math.min(i + 4, text.length()); j++) {
        packed = packed << 16 | text.charAt(j);
      }
      put(packed);
    }
  }

  void put(int number) {
    put((long) number);
  }

  void put(long bits) {
    value = Draws.mix((value ^ bits) + Draws.GAMMA);
  }
}
