package dev.azar.quest;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The grammar of objectives. */
final class ObjectiveText {
  private static final Pattern LAND =
      Pattern.compile(
          "catch ([0-9]{1,7}) (\\S+)(?: over ([0-9]{1,6}(?:\\.[0-9]{1,3})?) ?(g|kg))?(?: at (\\S+))?");
  private static final Pattern TALK = Pattern.compile("talk to (\\S+)");
  private static final Pattern VISIT = Pattern.compile("visit (\\S+)");
  private static final Pattern DELIVER = Pattern.compile("deliver ([0-9]{1,7}) (\\S+) to (\\S+)");

  private ObjectiveText() {}

  static Objective parse(String written) {
    String text = CharMatcher.whitespace().trimAndCollapseFrom(written, ' ');
    // A spreadsheet capitalises the start of a cell.
    text = text.isEmpty() ? text : Ascii.toLowerCase(text.charAt(0)) + text.substring(1);
    Matcher form = LAND.matcher(text);
    if (form.matches()) {
      return new Objective.Land(
          count(form), form.group(2), grams(form), Optional.ofNullable(form.group(5)));
    }
    if (form.usePattern(TALK).matches()) {
      return new Objective.Talk(form.group(1));
    }
    if (form.usePattern(VISIT).matches()) {
      return new Objective.Visit(form.group(1));
    }
    checkArgument(
        form.usePattern(DELIVER).matches(),
        "\"%s\" is no objective. Write \"catch N fish|RARITY|SPECIES [over 2 kg] [at ISLAND]\","
            + " \"talk to PERSON\", \"visit ISLAND\" or \"deliver N ITEM to PERSON\".",
        written);
    return new Objective.Deliver(count(form), form.group(2), form.group(3));
  }

  private static int count(Matcher form) {
    int count = Integer.parseInt(form.group(1));
    checkArgument(count > 0, "\"%s\" asks for nothing. Ask for 1 or more.", form.group());
    return count;
  }

  private static int grams(Matcher form) {
    if (form.group(3) == null) {
      return 0;
    }
    boolean kilos = form.group(4).equals("kg");
    // Much of the world writes 1.500 g for a kilo and a half.
    checkArgument(
        kilos || !form.group(3).contains("."),
        "\"%s\" has a point in its grams. Write whole grams, as in 1500 g.",
        form.group());
    return new BigDecimal(form.group(3)).movePointRight(kilos ? 3 : 0).intValueExact();
  }
}
