package dev.azar.data.pack;

/** The pack of a game that has nothing to tune, such as chess. */
public record NoPack() {
  /** Its type. */
  public static final PackType<NoPack> TYPE = PackType.of("none", NoPack.class);
}
