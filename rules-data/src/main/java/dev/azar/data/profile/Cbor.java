package dev.azar.data.profile;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.kernel.Names;
import java.io.IOException;

/**
 * Updates, events and any other stored value as CBOR (RFC 8949). It has the shape of their JSON,
 * except that a {@code UUID} is 16 bytes rather than text, and a map's whole-number keys are
 * integers rather than text. The data inside an {@link Update} is a JSON tree, and has neither.
 */
public final class Cbor {
  private static final ObjectMapper MAPPER = Json.newMapper(new CBORFactory());

  private Cbor() {}

  /** The value as a packet. */
  public static byte[] write(Object value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("cannot store a " + value.getClass().getName(), e);
    }
  }

  /** Reads a packet; a {@link BadInputException} says why it is not one of this type. */
  public static <T> T read(byte[] packet, Class<T> type) {
    T value;
    try {
      value = MAPPER.readValue(packet, type);
    } catch (IOException e) {
      String cause =
          e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
      throw new BadInputException("the packet is no " + Names.of(type) + ": " + cause, e);
    }
    if (value == null) {
      throw new BadInputException("the packet holds null instead of a value.");
    }
    return value;
  }
}
