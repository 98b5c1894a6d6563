package dev.azar.data;

/** The most that Azar reads. Each is far above real use, and past it comes a quick refusal. */
public final class Limits {
  /** Bytes in a file that is read whole. PGN and EPD are streamed, and have no limit. */
  public static final int FILE_BYTES = 16 << 20;

  /** Levels of nesting in YAML and JSON. */
  public static final int NESTING = 64;

  private Limits() {}
}
