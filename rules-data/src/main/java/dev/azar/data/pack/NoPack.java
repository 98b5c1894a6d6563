package dev.azar.data.pack;

/** The pack of a game that has nothing to tune, such as chess. */
public record NoPack() {
  /** The pack type that such a game declares. */
  public static final PackType<NoPack> TYPE = PackType.of("none", NoPack.class);
}
