package dev.azar.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.guava.GuavaModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.azar.data.internal.JsonErrors;
import dev.azar.data.internal.StoredForm;
import dev.azar.kernel.Codec;
import java.lang.reflect.Type;

/**
 * The stored form of states, views, events and setups: JSON, derived from the records themselves.
 *
 * <pre>{@code
 * String saved = Json.write(arena);
 * Arena loaded = Json.read(saved, Arena.class);
 * }</pre>
 *
 * <p>A member of a sealed family carries its name in {@code "@type"}. Names of kinds and of enum
 * constants are in lower case with hyphens. An empty optional is left out; nothing is null.
 */
public final class Json {
  private static final Codec CODEC =
      new Codec() {
        @Override
        public String write(Object value) {
          return Json.write(value);
        }

        @Override
        public Object read(String text, Type type) {
          return Json.read(text, type);
        }
      };

  /** Builds the mapper on first use, so that a run that stores nothing does not wait for it. */
  private static final class Shared {
    static final ObjectMapper MAPPER = newMapper();
    static final JsonFactory FOR_FILES =
        JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxTokenCount(Limits.STORED_TOKENS)
                    .build())
            .build();
  }

  private Json() {}

  /** Returns the codec that {@link dev.azar.kernel.Match} and the laws are handed. */
  public static Codec codec() {
    return CODEC;
  }

  /** Writes a value as JSON on one line. */
  public static String write(Object value) {
    try {
      return Shared.MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("cannot store a " + value.getClass().getName(), e);
    }
  }

  /** Reads a value; a {@link BadInputException} says where the text fails to be one. */
  public static <T> T read(String text, Class<T> type) {
    return type.cast(read(text, (Type) type));
  }

  /**
   * Reads a file within the {@link Limits}; a {@link BadInputException} names the file and the
   * line. Comments, a comma after the last entry and Python's {@code NaN} do no harm.
   */
  public static JsonNode readTree(InputFile file) {
    String text = file.readText();
    if (text.isBlank()) {
      throw new BadInputException(file.name() + ": it is empty.");
    }
    try {
      return Shared.MAPPER
          .reader()
          .with(Shared.FOR_FILES)
          .withFeatures(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .readTree(text);
    } catch (JsonProcessingException e) {
      throw new BadInputException(file.name() + ": " + JsonErrors.describe(e), e);
    }
  }

  /** Creates a mapper of the stored form, so a host can put Azar's values in its own messages. */
  public static ObjectMapper newMapper() {
    return newMapper(new JsonFactory());
  }

  /** Creates a mapper of the stored form in another encoding, such as CBOR. */
  public static ObjectMapper newMapper(JsonFactory encoding) {
    return JsonMapper.builder(encoding)
        .addModules(new GuavaModule(), new Jdk8Module(), new StoredForm())
        .defaultPropertyInclusion(
            JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
        .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
        .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
        .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .build();
  }

  static ObjectMapper mapper() {
    return Shared.MAPPER;
  }

  private static Object read(String text, Type type) {
    Object value;
    try {
      value = Shared.MAPPER.readValue(text, Shared.MAPPER.constructType(type));
    } catch (JsonProcessingException e) {
      // One line is a value out of a larger file, such as a setup, so only its path tells the
      // place.
      throw new BadInputException(
          text.contains("\n") ? JsonErrors.describe(e) : JsonErrors.describeWithoutLine(e), e);
    }
    if (value == null) {
      throw new BadInputException("it holds null instead of a value.");
    }
    return value;
  }
}
