package dev.azar.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The browser's twin of {@link dev.azar.kernel.internal.Platform}, method for method. */
public final class WebPlatform {
  /** Most steps leave most of a state as it was, and its values never change. */
  private static final JSObject TEXTS = weakMap();

  private WebPlatform() {}

  public static long sha256(String text) {
    int[] hash = Sha256.of(text.getBytes(UTF_8));
    return (long) Integer.reverseBytes(hash[1]) << 32 | Integer.reverseBytes(hash[0]) & 0xFFFFFFFFL;
  }

  public static String decomposed(String text) {
    return normalize(text);
  }

  public static boolean isText(Object value) {
    return Codec.isText(value);
  }

  public static String text(Object value) {
    String known = remembered(TEXTS, value);
    if (known != null) {
      return known;
    }
    String text = value.toString();
    remember(TEXTS, value, text);
    return text;
  }

  public static Object[] components(Object record) {
    return Codec.components(record);
  }

  @JSBody(script = "return new WeakMap();")
  private static native JSObject weakMap();

  @JSBody(
      params = {"map", "key"},
      script = "return map.get(key) || null;")
  private static native @Nullable String remembered(JSObject map, Object key);

  @JSBody(
      params = {"map", "key", "text"},
      script = "map.set(key, text);")
  private static native void remember(JSObject map, Object key, String text);

  @JSBody(params = "text", script = "return text.normalize('NFKD');")
  private static native String normalize(String text);
}
