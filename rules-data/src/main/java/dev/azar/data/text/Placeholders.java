package dev.azar.data.text;

import com.google.common.collect.Sets;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.util.ULocale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The placeholders of a text, to hold a translation to its English.
 *
 * @param shown those whose value is printed; the others only choose between wordings
 */
record Placeholders(Set<String> all, Set<String> shown) {
  /** Returns what is wrong with a translation, if anything is. */
  static Optional<String> fault(String english, String translation, boolean ofAPack) {
    Placeholders wanted;
    Placeholders given;
    try {
      wanted = ofAPack ? ofPlain(english) : ofMessage(english);
      given = ofAPack ? ofPlain(translation) : ofMessage(translation);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return Optional.of(
          "it is no ICU message: "
              + e.getMessage()
              + ". Check its braces, and keep the words plural, select and other in English.");
    }
    Set<String> unknown = Sets.difference(given.all, wanted.all);
    if (!unknown.isEmpty()) {
      return Optional.of(
          "it has "
              + listed(unknown)
              + ", but the English has "
              + (wanted.all.isEmpty()
                  ? "no placeholder."
                  : listed(wanted.all) + ". Do not translate a placeholder."));
    }
    Set<String> lacking = Sets.difference(wanted.shown, given.all);
    String hint =
        !ofAPack && translation.contains("'{")
            ? " Before a brace, write an apostrophe as ’ or twice."
            : "";
    return lacking.isEmpty()
        ? Optional.empty()
        : Optional.of("it lacks " + listed(lacking) + ", which the English has." + hint);
  }

  private static Placeholders ofPlain(String text) {
    Set<String> names = new TreeSet<>(Template.of(text).names());
    return new Placeholders(names, names);
  }

  private static Placeholders ofMessage(String text) {
    // Building the format finds unknown types and styles, which the pattern alone lets pass.
    MessagePattern pattern = new MessagePattern(new MessageFormat(text, ULocale.ROOT).toPattern());
    Set<String> all = new TreeSet<>();
    Set<String> shown = new TreeSet<>();
    for (int i = 0; i < pattern.countParts(); i++) {
      MessagePattern.Part part = pattern.getPart(i);
      if (part.getType() == MessagePattern.Part.Type.ARG_START) {
        String name = pattern.getSubstring(pattern.getPart(i + 1));
        all.add(name);
        if (part.getArgType() != MessagePattern.ArgType.SELECT) {
          shown.add(name);
        }
      }
    }
    return new Placeholders(all, shown);
  }

  private static String listed(Set<String> names) {
    return names.stream().map(name -> "{" + name + "}").collect(Collectors.joining(", "));
  }
}
