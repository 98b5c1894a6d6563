package dev.azar.web;

import static java.lang.Integer.rotateRight;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** SHA-256, as in FIPS 180-4. A browser's own answers only later, and a step cannot wait. */
final class Sha256 {
  private static final int[] FIRST_HASH = fractionsOfPrimes(8, Math::sqrt);
  private static final int[] ROUND_KEYS = fractionsOfPrimes(64, Math::cbrt);

  private Sha256() {}

  /** The hash as eight big-endian words. */
  static int[] of(byte[] message) {
    int[] words = new int[((message.length + 8) / 64 + 1) * 16];
    for (int i = 0; i <= message.length; i++) {
      int next = i < message.length ? message[i] & 0xFF : 0x80;
      words[i / 4] |= next << (24 - 8 * (i % 4));
    }
    words[words.length - 2] = message.length >>> 29;
    words[words.length - 1] = message.length << 3;
    int[] hash = FIRST_HASH.clone();
    for (int block = 0; block < words.length; block += 16) {
      absorb(hash, schedule(Arrays.copyOfRange(words, block, block + 16)));
    }
    return hash;
  }

  private static int[] schedule(int[] block) {
    int[] words = Arrays.copyOf(block, 64);
    for (int i = 16; i < words.length; i++) {
      int far = words[i - 15];
      int near = words[i - 2];
      words[i] =
          words[i - 16]
              + (rotateRight(far, 7) ^ rotateRight(far, 18) ^ far >>> 3)
              + words[i - 7]
              + (rotateRight(near, 17) ^ rotateRight(near, 19) ^ near >>> 10);
    }
    return words;
  }

  private static void absorb(int[] hash, int[] words) {
    int[] state = hash.clone();
    for (int round = 0; round < words.length; round++) {
      int a = state[0];
      int e = state[4];
      int choice = (e & state[5]) ^ (~e & state[6]);
      int majority = (a & state[1]) ^ (a & state[2]) ^ (state[1] & state[2]);
      int sum =
          state[7]
              + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25))
              + choice
              + ROUND_KEYS[round]
              + words[round];
      System.arraycopy(state, 0, state, 1, 7);
      state[4] += sum;
      state[0] = sum + (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + majority;
    }
    for (int i = 0; i < hash.length; i++) {
      hash[i] += state[i];
    }
  }

  /** The standard's constants: the first 32 bits after the point in a root of each first prime. */
  private static int[] fractionsOfPrimes(int count, DoubleUnaryOperator root) {
    return IntStream.range(2, 312)
        .filter(number -> IntStream.range(2, number).noneMatch(factor -> number % factor == 0))
        .limit(count)
        .map(prime -> (int) (long) (root.applyAsDouble(prime) * 0x1p32))
        .toArray();
  }
}
