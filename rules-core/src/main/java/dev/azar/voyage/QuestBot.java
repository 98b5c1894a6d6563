package dev.azar.voyage;

import com.google.common.collect.Streams;
import dev.azar.fishing.Island;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import dev.azar.quest.Journal;
import dev.azar.script.Choice;
import dev.azar.script.Script;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Does all that costs no cast, and then fishes for the cheapest quest in its journal. */
record QuestBot(VoyageRules rules, boolean spends) implements Bot<VoyageView, VoyageAction> {
  /** It changes to its rod's own bait once it could pay for this many casts with it. */
  private static final int RESERVE_CASTS = 10;

  @Override
  public VoyageAction choose(VoyageView view, List<VoyageAction> legal, Rng rng) {
    if (view.talkingTo().isPresent()) {
      return converse(view.choices());
    }
    Stream<VoyageAction> wishes =
        Streams.concat(
            legal.stream().filter(action -> action.verb() == Verb.FINISH),
            legal.stream().filter(action -> spends && action.verb() == Verb.BUY),
            errands(view),
            Stream.of(new VoyageAction(Verb.BAIT, Integer.toString(bait(view)))),
            goals(view).map(goal -> at(view, goal.island(), VoyageAction.of(Verb.FISH))),
            Stream.of(VoyageAction.of(Verb.FISH)));
    return wishes.filter(legal::contains).findFirst().orElse(legal.get(0));
  }

  /** Once-only choices run out, so following them cannot go round for ever. */
  private static VoyageAction converse(List<Choice> choices) {
    return Stream.concat(
            choices.stream().filter(Choice::once),
            choices.stream().filter(choice -> choice.to().equals(Script.END)))
        .findFirst()
        .map(choice -> new VoyageAction(Verb.SAY, choice.id()))
        .orElse(VoyageAction.of(Verb.BYE));
  }

  /** What needs no cast, with what can be done here before any journey. */
  private Stream<VoyageAction> errands(VoyageView view) {
    return Streams.concat(
            view.offers().stream().map(offer -> atGiver(view, Verb.TAKE, offer.quest())),
            view.journal().stream()
                .filter(entry -> entry.goals().stream().allMatch(Journal.Goal::met))
                .map(entry -> atGiver(view, Verb.FINISH, entry.quest())),
            goals(view)
                .filter(goal -> goal.casts() == 0)
                .map(goal -> at(view, goal.island(), onArrival(view, goal))))
        .sorted(Comparator.comparing(action -> action.verb() == Verb.SAIL));
  }

  /** A visit to the island where it already stands means going away first. */
  private VoyageAction onArrival(VoyageView view, Journal.Goal goal) {
    return goal.person()
        .map(person -> new VoyageAction(Verb.TALK, person))
        .orElseGet(
            () ->
                new VoyageAction(
                    Verb.SAIL,
                    rules.fishing().pack().islands().stream()
                        .map(Island::id)
                        .filter(
                            island ->
                                !island.equals(goal.island())
                                    && rules.quests().isOpen(view.log(), island))
                        .findFirst()
                        .orElse("")));
  }

  private int bait(VoyageView view) {
    int own = view.gear().rod();
    return spends && view.coins() >= RESERVE_CASTS * rules.fishing().baitPrice(own) ? own : 1;
  }

  private VoyageAction atGiver(VoyageView view, Verb verb, String quest) {
    return at(view, rules.giverOf(quest).island(), new VoyageAction(verb, quest));
  }

  private static VoyageAction at(VoyageView view, String island, VoyageAction there) {
    return island.equals(view.island()) ? there : new VoyageAction(Verb.SAIL, island);
  }

  private static Stream<Journal.Goal> goals(VoyageView view) {
    return view.journal().stream()
        .flatMap(entry -> entry.goals().stream())
        .filter(goal -> !goal.met());
  }
}
