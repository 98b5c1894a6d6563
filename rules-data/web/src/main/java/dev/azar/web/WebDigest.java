package dev.azar.web;

/**
 * The browser's twin of the kernel's {@code Digest}. TeaVM makes each {@code long} a BigInt, so
 * this keeps the same 64 bits in two ints.
 */
final class WebDigest {
  private int high;
  private int low;

  long value() {
    return (long) high << 32 | low & 0xFFFFFFFFL;
  }

  void put(String text) {
    int length = text.length();
    put(length);
    for (int i = 0; i < length; i += 4) {
      int packedHigh = 0;
      int packedLow = 0;
      for (int j = i; j < i + 4 && j < length; j++) {
        packedHigh = packedHigh << 16 | packedLow >>> 16;
        packedLow = packedLow << 16 | text.charAt(j);
      }
      mix(packedHigh, packedLow);
    }
  }

  void put(int number) {
    mix(number >> 31, number);
  }

  void put(long bits) {
    mix((int) (bits >> 32), (int) bits);
  }

  /** Adds SplitMix64's increment, and applies its finaliser. */
  private void mix(int bitsHigh, int bitsLow) {
    int before = low ^ bitsLow;
    low = before + 0x7F4A7C15;
    int carry = (before & ~low) >>> 31;
    high = (high ^ bitsHigh) + 0x9E3779B9 + carry;
    shiftAndXor(30);
    multiply(0xBF58476D, 0x1CE4E5B9);
    shiftAndXor(27);
    multiply(0x94D049BB, 0x133111EB);
    shiftAndXor(31);
  }

  private void shiftAndXor(int distance) {
    low ^= low >>> distance | high << (32 - distance);
    high ^= high >>> distance;
  }

  /** What the two low halves carry into the high one is found in pieces of 16 bits. */
  private void multiply(int byHigh, int byLow) {
    int first = (low >>> 16) * (byLow & 0xFFFF) + ((low & 0xFFFF) * (byLow & 0xFFFF) >>> 16);
    int second = (low & 0xFFFF) * (byLow >>> 16) + (first & 0xFFFF);
    int carried = (low >>> 16) * (byLow >>> 16) + (first >>> 16) + (second >>> 16);
    high = high * byLow + low * byHigh + carried;
    low *= byLow;
  }
}
