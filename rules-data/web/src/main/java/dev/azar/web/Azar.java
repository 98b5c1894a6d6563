package dev.azar.web;

import java.util.Optional;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The module's own exports. {@code azar.d.ts} documents them and the classes that they lead to. */
public final class Azar {
  private Azar() {}

  @JSExport
  public static LoadedRules load(JSObject pack) {
    return new LoadedRules(
        Codec.readStoryPack(Js.required(pack, "content")),
        Js.text(Js.required(pack, "hash")),
        Optional.empty());
  }

  @JSExport
  public static JSObject checked(JSObject type, JSObject value) {
    return Codec.recode(Js.text(type), value);
  }
}
