package dev.azar.voyage;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.fishing.FishingPack;
import dev.azar.kernel.Names;
import dev.azar.kernel.internal.CommandWords;
import dev.azar.quest.Journal;
import dev.azar.quest.QuestPack;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a person types on a voyage: ids, or the reader's words and names as they are shown. */
final class VoyageInput {
  private static final Splitter VERB = Splitter.onPattern("\\s+(to\\s+)?").limit(2);
  private static final ImmutableList<String> VERBS =
      Arrays.stream(Verb.values()).map(Names::of).collect(ImmutableList.toImmutableList());

  /** What a verb may act on, with its name in the pack. */
  private record Target(String id, String name) {}

  private final VoyageRules rules;
  private final VoyageNames names;
  private final CommandWords verbs;
  private final CommandWords wares;

  VoyageInput(VoyageNames names) {
    this.rules = names.rules;
    this.names = names;
    this.verbs = new CommandWords(names.words, "fishing", VERBS);
    this.wares = CommandWords.of(names.words, "fishing", VoyageAction.ROD, VoyageAction.BOAT);
  }

  String spelled(String id, VoyageView view) {
    List<String> parts = Splitter.on(' ').limit(2).splitToList(id);
    Optional<Verb> verb = verb(parts.get(0));
    if (verb.isEmpty() || parts.size() == 1) {
      return verbs.spelled(id);
    }
    String target =
        verb.get() == Verb.SAY ? choice(parts.get(1), view) : spelled(verb.get(), parts.get(1));
    return verbs.spelled(parts.get(0)) + " " + target;
  }

  /** Returns how the reader types what a verb acts on. */
  String spelled(Verb verb, String id) {
    return switch (verb) {
      case BAIT -> id;
      case BUY -> wares.spelled(id);
      default ->
          targets(verb, List.of())
              .filter(target -> target.id().equals(id))
              .map(target -> names.typed(id, target.name()))
              .findFirst()
              .orElse(id);
    };
  }

  Optional<VoyageAction> read(String typed, VoyageView view) {
    Optional<String> choice = target(Verb.SAY, typed, view);
    if (choice.isPresent()) {
      return Optional.of(new VoyageAction(Verb.SAY, choice.get()));
    }
    List<String> parts = VERB.splitToList(verbs.read(typed.strip()));
    String rest = parts.size() > 1 ? parts.get(1) : "";
    return verb(parts.get(0))
        .map(
            verb ->
                new VoyageAction(
                    verb,
                    (rest.isEmpty() ? onlyQuest(verb, view) : target(verb, rest, view))
                        .orElse(rest)));
  }

  private static Optional<Verb> verb(String word) {
    return Arrays.stream(Verb.values())
        .filter(verb -> Names.of(verb).equals(Names.folded(word)))
        .findFirst();
  }

  private String choice(String id, VoyageView view) {
    List<Choice> choices = view.choices();
    return IntStream.range(0, choices.size())
        .filter(i -> choices.get(i).id().equals(id))
        .filter(i -> !names.typed(id, choices.get(i).text()).equals(id))
        .mapToObj(i -> Integer.toString(i + 1))
        .findFirst()
        .orElse(id);
  }

  private Optional<String> onlyQuest(Verb verb, VoyageView view) {
    List<Journal.Entry> possible =
        switch (verb) {
          case TAKE -> view.offers();
          case FINISH ->
              view.journal().stream()
                  .filter(
                      entry ->
                          rules.quests().status(view.log(), entry.quest()) == Quests.Status.READY)
                  .toList();
          default -> List.of();
        };
    return possible.size() == 1 ? Optional.of(possible.get(0).quest()) : Optional.empty();
  }

  /** What is shown comes before an id, which may look like another's number. */
  private Optional<String> target(Verb verb, String typed, VoyageView view) {
    String wanted = Names.folded(verb == Verb.BUY ? wares.read(typed) : typed);
    List<Target> all = wanted.isEmpty() ? List.of() : targets(verb, view.choices()).toList();
    return Stream.<Function<Target, String>>of(
            target -> names.words.textIfKnown(target.name()), Target::name, Target::id)
        .flatMap(name -> all.stream().filter(each -> Names.folded(name.apply(each)).equals(wanted)))
        .map(Target::id)
        .findFirst();
  }

  private Stream<Target> targets(Verb verb, List<Choice> choices) {
    FishingPack fishing = rules.fishing().pack();
    QuestPack story = rules.quests().pack();
    return switch (verb) {
      case SAY ->
          Stream.concat(
              IntStream.range(0, choices.size())
                  .mapToObj(i -> new Target(choices.get(i).id(), Integer.toString(i + 1))),
              choices.stream().map(choice -> new Target(choice.id(), choice.text())));
      case TALK -> story.people().stream().map(person -> new Target(person.id(), person.name()));
      case FINISH, TAKE, DROP ->
          story.quests().stream().map(quest -> new Target(quest.id(), quest.title()));
      case BAIT ->
          IntStream.range(0, fishing.baits().size())
              .mapToObj(i -> new Target(Integer.toString(i + 1), fishing.baits().get(i).name()));
      case SAIL -> fishing.islands().stream().map(island -> new Target(island.id(), island.name()));
      case BUY -> wares.ids().stream().map(what -> new Target(what, what));
      case BYE, CAST, FISH -> Stream.empty();
    };
  }
}
