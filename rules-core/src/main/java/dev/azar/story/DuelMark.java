package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Effect;
import java.util.Optional;

/**
 * A duel in the script.
 *
 * @param terrain its number or name
 * @param locked whether a changed terrain comes back as the rival's turn starts
 * @param music a cue for the client, which the rules only pass on
 * @param won the scene that a win leads to
 * @param lost the scene that a loss leads to; without one, a loss is game over
 */
public record DuelMark(
    int rival,
    @Default("none") String terrain,
    @Default("false") boolean locked,
    @Default("") String music,
    String won,
    Optional<String> lost) {
  static final String WON = "won";
  static final String LOST = "lost";

  /** Game over needs no choice: it leads back to this duel or to a save, both already reached. */
  ImmutableList<Choice> results() {
    ImmutableList<Effect> unlock = ImmutableList.of(Campaign.unlocking(rival));
    Choice win = new Choice(WON, "", won, Condition.ALWAYS, unlock, false);
    return lost.map(scene -> ImmutableList.of(win, Choice.of(LOST, "", scene)))
        .orElse(ImmutableList.of(win));
  }
}
