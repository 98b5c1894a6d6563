package dev.azar.data.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.std.JsonNodeDeserializer;
import java.io.IOException;

/**
 * Reads JSON trees without rounding a decimal. Jackson's own switch makes every fraction a {@code
 * BigDecimal}, which loses the sign of -0.0 and changes the CBOR of every double.
 */
final class ExactTrees extends JsonNodeDeserializer {
  private static final long serialVersionUID = 1;

  @Override
  public JsonNode deserialize(JsonParser parser, DeserializationContext context)
      throws IOException {
    return super.deserialize(
        new JsonParserDelegate(parser) {
          @Override
          public NumberTypeFP getNumberTypeFP() throws IOException {
            return isNaN() || isWrittenAsADouble(getText())
                ? super.getNumberTypeFP()
                : NumberTypeFP.BIG_DECIMAL;
          }
        },
        context);
  }

  private static boolean isWrittenAsADouble(String number) {
    return Double.toString(Double.parseDouble(number)).equals(number);
  }
}
