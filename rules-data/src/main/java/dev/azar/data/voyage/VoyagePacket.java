package dev.azar.data.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.data.profile.Update;
import dev.azar.voyage.LiveVoyageEvent;

/**
 * What a server sends the client of a live voyage, as JSON or CBOR. It holds no secret.
 *
 * @param update for the client's {@code Replica}, whose data is a {@code LiveVoyageView}
 * @param events what to animate and say. The copy is right without them.
 */
public record VoyagePacket(Update update, ImmutableList<LiveVoyageEvent> events) {}
