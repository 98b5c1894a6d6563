package dev.azar.data.text;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import dev.azar.data.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A language as JSON for {@code words.js} in the JavaScript module. The messages are parsed here,
 * so that a browser needs no library for them.
 */
public final class WebTexts {
  private WebTexts() {}

  /**
   * Returns these texts in a language, with English for those that it lacks.
   *
   * @param moreGroups other files under {@code azar/texts}, such as that of the page itself
   */
  public static String text(Language language, Translations texts, String... moreGroups) {
    Map<String, Object> sentences = new TreeMap<>();
    Map<String, String> stored = new TreeMap<>();
    Map<String, String> pack = new TreeMap<>();
    for (TextFile.Row row : texts.rowsWith(moreGroups)) {
      if (row.isOfAPack()) {
        language
            .packText(row.english())
            .filter(text -> !text.equals(row.english()))
            .ifPresent(text -> pack.put(row.english(), text));
      } else {
        sentences.put(
            row.key(),
            parts(
                MessagePatternUtil.buildMessageNode(
                    language.pattern(row.key()).orElse(row.english()))));
        if (row.key().contains(".refusal.")) {
          stored.put(row.key(), row.english());
        }
      }
    }
    return Json.write(
        new TreeMap<>(
            Map.of(
                "language",
                language.tag(),
                "sentences",
                sentences,
                "stored",
                stored,
                "pack",
                pack)));
  }

  private static List<Object> parts(MessageNode message) {
    return message.getContents().stream().map(WebTexts::part).toList();
  }

  private static Object part(MessageContentsNode node) {
    if (node instanceof TextNode text) {
      return text.getText();
    }
    Map<String, Object> part = new TreeMap<>();
    part.put("name", node instanceof ArgNode value ? value.getName() : "#");
    if (node instanceof ArgNode choice && choice.getComplexStyle() != null) {
      Map<String, Object> forms = new TreeMap<>();
      choice
          .getComplexStyle()
          .getVariants()
          .forEach(form -> forms.put(form.getSelector(), parts(form.getMessage())));
      part.put("forms", forms);
      part.put("plural", choice.getArgType() == MessagePattern.ArgType.PLURAL);
    }
    return part;
  }
}
