package dev.azar.data.voyage;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.azar.data.profile.Update;
import dev.azar.voyage.LiveVoyageEvent;

/**
 * What a server sends the client of a live voyage, as JSON or CBOR. It holds no secret.
 *
 * @param format the version of this message; one that this release does not know cannot be read
 * @param update for the client's {@code Replica}, whose data is a {@code LiveVoyageView}
 * @param events what to animate and say. The copy is right without them.
 */
public record VoyagePacket(int format, Update update, ImmutableList<LiveVoyageEvent> events) {
  private static final int FORMAT = 1;

  /** Checks the format. */
  public VoyagePacket {
    checkArgument(
        format == FORMAT,
        "the packet has format %s, but this release reads format %s. Update the client.",
        format,
        FORMAT);
  }

  VoyagePacket(Update update, ImmutableList<LiveVoyageEvent> events) {
    this(FORMAT, update, events);
  }
}
