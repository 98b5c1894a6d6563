package dev.azar.data;

/** The limits on input. Each is far above real use, and input past one is refused quickly. */
public final class Limits {
  /** Bytes in a file that is read whole. PGN and EPD are streamed, and have no limit. */
  public static final int FILE_BYTES = 16 << 20;

  /** Characters in a YAML file, which is the slowest kind to read. */
  public static final int YAML_CHARACTERS = 3 << 20;

  /** Files in a pack. */
  public static final int PACK_FILES = 20_000;

  /** Bytes in all the files of a pack. */
  public static final int PACK_BYTES = 32 << 20;

  /** Values in a pack, or in one file outside a pack: each cell, entry and list is one. */
  public static final int VALUES = 600_000;

  /** Levels of nesting in YAML and JSON. */
  public static final int NESTING = 64;

  /** Aliases in a YAML file. What they repeat counts towards {@link #VALUES} each time. */
  public static final int ALIASES = 10_000;

  /** Characters (code points) in one text: a cell, a key, a name, a line of dialogue. */
  public static final int TEXT = 10_000;

  /** Steps in a replay. */
  public static final int STEPS = 200_000;

  /** Keys, values and brackets in a replay, a save or a checkpoint. */
  public static final int STORED_TOKENS = 2_000_000;

  private Limits() {}

  /** Refuses to write a replay that could not be read back. */
  static void checkStorable(int steps) {
    if (steps > STEPS) {
      throw new BadInputException(
          "this replay has " + steps + " steps, more than the limit of " + STEPS + ".");
    }
  }
}
