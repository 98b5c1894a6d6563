package dev.azar.data.story;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.data.Families;
import dev.azar.data.Json;
import dev.azar.data.pack.Pack;
import dev.azar.data.reader.internal.Shape;
import dev.azar.story.StoryPack;
import java.util.Arrays;

/**
 * A story's pack as the JavaScript module loads it: already merged, checked and bound, in the
 * stored form of its records. The text is for the module of the same release, so make it afresh and
 * do not keep it.
 *
 * <pre>{@code
 * String json = WebPack.text(Packs.load(new StoryPackType(), PackChoice.DEFAULT));
 * }</pre>
 */
public final class WebPack {
  private WebPack() {}

  /** The pack's {@code hash} and its {@code content}, as JSON on one line. */
  public static String text(Pack<StoryPack> pack) {
    return Json.write(
        ImmutableMap.of(
            "hash", pack.ref().hash(), "content", attributes(StoryPack.class, pack.content())));
  }

  /** Jackson sees nothing of an Immutables interface, so its attributes become a map. */
  private static Object attributes(Class<?> type, Object value) {
    if (!isImmutables(type)) {
      return value;
    }
    return Maps.toMap(
        Shape.of(type).types().keySet(),
        name -> {
          try {
            var attribute = type.getMethod(name);
            return attributes(attribute.getReturnType(), attribute.invoke(value));
          } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + name + " of " + type, e);
          }
        });
  }

  private static boolean isImmutables(Class<?> type) {
    return type.isInterface()
        && !Families.isFamily(type)
        && Arrays.stream(type.getDeclaredClasses())
            .anyMatch(nested -> nested.getSimpleName().equals("Builder"));
  }
}
