package dev.azar.web;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Builds plain JavaScript values, and reads them with a clear error for one of the wrong type. */
final class Js {
  /** Writes a value. It is no {@link Function}, whose result TeaVM would wrap. */
  interface Writer<T> {
    JSObject write(T value);
  }

  interface Reader<T> {
    T read(JSObject json);
  }

  private Js() {}

  @JSBody(params = "value", script = "return value;")
  static native JSObject of(String value);

  @JSBody(params = "value", script = "return value;")
  static native JSObject of(double value);

  @JSBody(params = "value", script = "return value;")
  static native JSObject of(boolean value);

  /** An object of an exported class, as JavaScript holds it. */
  @JSBody(params = "value", script = "return value;")
  static native JSObject exported(Object value);

  @JSBody(script = "return undefined;")
  static native JSObject undefined();

  @JSBody(script = "return {};")
  static native JSObject object();

  /** A key may be any text, even {@code __proto__}, so none is simply assigned. */
  static <T> JSObject object(Map<?, T> map, Writer<T> writer) {
    JSObject entries = emptyArray();
    for (Map.Entry<?, T> entry : map.entrySet()) {
      JSObject pair = emptyArray();
      push(pair, of(entry.getKey().toString()));
      push(pair, writer.write(entry.getValue()));
      push(entries, pair);
    }
    return fromEntries(entries);
  }

  static <T> JSObject array(Iterable<T> items, Writer<T> writer) {
    JSObject array = emptyArray();
    for (T item : items) {
      push(array, writer.write(item));
    }
    return array;
  }

  @JSBody(
      params = {"json", "key", "value"},
      script = "json[key] = value;")
  static native void put(JSObject json, String key, JSObject value);

  static JSObject get(JSObject json, String key) {
    expect("object", "an object", json);
    return property(json, of(key));
  }

  static JSObject required(JSObject json, String key) {
    JSObject value = get(json, key);
    if (isAbsent(value)) {
      throw unexpected("an object with \"" + key + "\"", json);
    }
    return value;
  }

  static String text(JSObject json) {
    expect("string", "text", json);
    return asText(json);
  }

  static boolean flag(JSObject json) {
    expect("boolean", "true or false", json);
    return asNumber(json) != 0;
  }

  static double number(JSObject json) {
    expect("number", "a number", json);
    return asNumber(json);
  }

  static int integer(JSObject json) {
    double number = number(json);
    if (number != (int) number) {
      throw unexpected("a whole number of 32 bits", json);
    }
    return (int) number;
  }

  static long whole(JSObject json) {
    if (!isSafeInteger(json)) {
      throw unexpected("a whole number below 2^53", json);
    }
    return (long) asNumber(json);
  }

  static OptionalInt optionalInt(JSObject json) {
    return isAbsent(json) ? OptionalInt.empty() : OptionalInt.of(integer(json));
  }

  static OptionalLong optionalLong(JSObject json) {
    return isAbsent(json) ? OptionalLong.empty() : OptionalLong.of(whole(json));
  }

  static <T> Optional<T> optional(JSObject json, Reader<T> reader) {
    return isAbsent(json) ? Optional.empty() : Optional.of(reader.read(json));
  }

  static <T extends Enum<T>> T constant(T[] constants, JSObject json) {
    String name = text(json);
    for (T constant : constants) {
      if (Names.of(constant).equals(name)) {
        return constant;
      }
    }
    throw unexpected("a name such as " + Names.of(constants[0]), json);
  }

  static <T> ImmutableList<T> list(JSObject json, Reader<T> reader) {
    expect("array", "a list", json);
    ImmutableList.Builder<T> list = ImmutableList.builder();
    int length = integer(property(json, of("length")));
    for (int i = 0; i < length; i++) {
      list.add(reader.read(property(json, of(i))));
    }
    return list.build();
  }

  static <K extends Comparable<K>, V> PSortedMap<K, V> map(
      JSObject json, Function<String, K> keys, Reader<V> values) {
    expect("object", "an object", json);
    PSortedMap<K, V> map = TreePMap.empty();
    for (String key : list(keys(json), Js::text)) {
      map = map.plus(keys.apply(key), values.read(get(json, key)));
    }
    return map;
  }

  static IllegalArgumentException unexpected(String expected, JSObject found) {
    return new IllegalArgumentException("expected " + expected + ", but found " + sample(found));
  }

  private static void expect(String type, String expected, JSObject json) {
    if (!typeOf(json).equals(type)) {
      throw unexpected(expected, json);
    }
  }

  @JSBody(
      params = "json",
      script = "return json === null ? 'null' : Array.isArray(json) ? 'array' : typeof json;")
  private static native String typeOf(JSObject json);

  @JSBody(params = "json", script = "return String(JSON.stringify(json)).slice(0, 80);")
  private static native String sample(JSObject json);

  @JSBody(params = "json", script = "return json === undefined || json === null;")
  private static native boolean isAbsent(JSObject json);

  @JSBody(params = "json", script = "return Number.isSafeInteger(json);")
  private static native boolean isSafeInteger(JSObject json);

  @JSBody(params = "json", script = "return json;")
  private static native String asText(JSObject json);

  @JSBody(params = "json", script = "return +json;")
  private static native double asNumber(JSObject json);

  @JSBody(
      params = {"json", "key"},
      script = "return json[key];")
  private static native JSObject property(JSObject json, JSObject key);

  @JSBody(params = "json", script = "return Object.keys(json);")
  private static native JSObject keys(JSObject json);

  @JSBody(params = "entries", script = "return Object.fromEntries(entries);")
  private static native JSObject fromEntries(JSObject entries);

  @JSBody(script = "return [];")
  private static native JSObject emptyArray();

  @JSBody(
      params = {"array", "item"},
      script = "array.push(item);")
  private static native void push(JSObject array, JSObject item);
}
