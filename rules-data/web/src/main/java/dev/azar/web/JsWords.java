package dev.azar.web;

import dev.azar.kernel.Words;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The catalogue of {@code words.js}, as the presenters of the rules ask for it. */
final class JsWords implements Words {
  private final JSObject words;

  JsWords(JSObject words) {
    Js.required(words, "say");
    this.words = words;
  }

  @Override
  public String say(String key, Object... namesAndValues) {
    JSObject values = Js.object();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      String name = namesAndValues[i].toString();
      if (value instanceof Number number) {
        Js.put(values, name, Js.of(number.doubleValue()));
      } else {
        Js.put(
            values,
            name,
            Js.of(value instanceof Boolean is ? (is ? "yes" : "no") : value.toString()));
      }
    }
    return Js.text(call(words, "say", Js.of(key), values));
  }

  @Override
  public boolean has(String key) {
    return Js.flag(call(words, "has", Js.of(key), Js.undefined()));
  }

  @Override
  public String text(String written) {
    return Js.text(call(words, "text", Js.of(written), Js.undefined()));
  }

  @Override
  public String textIfKnown(String written) {
    return text(written);
  }

  /** The duel and the story store no sentences but their refusals. */
  @Override
  public String retell(String key, String english) {
    return Js.text(call(words, "refusal", Js.of(key.replace(".refusal.", ".")), Js.of(english)));
  }

  @Override
  public String list(List<String> items) {
    return Js.text(call(words, "list", Js.array(items, item -> Js.of(item)), Js.undefined()));
  }

  @JSBody(
      params = {"words", "method", "first", "second"},
      script = "return words[method](first, second);")
  private static native JSObject call(
      JSObject words, String method, JSObject first, JSObject second);
}
