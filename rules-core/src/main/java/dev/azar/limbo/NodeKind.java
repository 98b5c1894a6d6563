package dev.azar.limbo;

/** What a node turns out to be. */
public enum NodeKind {
  /** Someone's last words. */
  ECHO,
  /** A lost soul. */
  SOUL,
  /** The gate of the Coliseum. */
  COLISEUM,
  /** One of the host's own nodes, of which Limbo knows nothing. */
  HOST
}
