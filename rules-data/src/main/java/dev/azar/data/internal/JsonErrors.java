package dev.azar.data.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import dev.azar.data.Limits;
import dev.azar.kernel.Names;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Describes Jackson's failures in words that a user can act on. */
public final class JsonErrors {
  private static final Pattern JACKSON_DETAIL =
      Pattern.compile("(?s)\\s*(\\(for |\\(start marker|: enable `|: maybe a |\\n).*");

  private JsonErrors() {}

  public static String describe(JsonProcessingException failure) {
    JsonLocation location = failure.getLocation();
    String line =
        location == null || location.getLineNr() < 1 ? "" : "line " + location.getLineNr() + ": ";
    return line + describeWithoutLine(failure);
  }

  public static String describeWithoutLine(JsonProcessingException failure) {
    return path(failure) + cause(failure);
  }

  private static String cause(JsonProcessingException failure) {
    Throwable root = Throwables.getRootCause(failure);
    String message =
        Strings.nullToEmpty(
            root instanceof JsonProcessingException json
                ? json.getOriginalMessage()
                : root.getMessage());
    if (root instanceof JsonEOFException || message.contains("end-of-input")) {
      return "it ends too soon, so it was cut short. Use a whole copy.";
    }
    if (failure instanceof StreamConstraintsException) {
      return message.contains("nesting")
          ? "it nests deeper than the limit of " + Limits.NESTING + " levels."
          : "it is larger than the limits allow (" + Limits.STORED_TOKENS + " keys and values).";
    }
    if (failure instanceof UnrecognizedPropertyException unknown) {
      Collection<Object> known =
          Objects.requireNonNullElse(unknown.getKnownPropertyIds(), List.of());
      return "this key is unknown."
          + Names.didYouMean(
              unknown.getPropertyName(), known.stream().map(Object::toString).sorted().toList());
    }
    if (failure instanceof InvalidNullException) {
      return "this value is missing.";
    }
    if (failure instanceof InvalidTypeIdException kind) {
      return kind.getTypeId() == null
          ? "\"@type\" is missing."
          : "\"" + kind.getTypeId() + "\" is no known kind.";
    }
    if (root instanceof MismatchedInputException) {
      return "this is not the kind of value that belongs here.";
    }
    String plain = JACKSON_DETAIL.matcher(message).replaceAll("");
    return root instanceof JsonProcessingException ? "it is not valid JSON: " + plain + "." : plain;
  }

  private static String path(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping) || mapping.getPath().isEmpty()) {
      return "";
    }
    String path =
        mapping.getPath().stream()
            .map(
                step ->
                    step.getFieldName() == null
                        ? "[" + step.getIndex() + "]"
                        : "." + step.getFieldName())
            .collect(joining());
    return CharMatcher.is('.').trimLeadingFrom(path) + ": ";
  }
}
