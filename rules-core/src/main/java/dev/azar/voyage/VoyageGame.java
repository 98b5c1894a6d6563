package dev.azar.voyage;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.azar.cue.Barks;
import dev.azar.fishing.Angler;
import dev.azar.fishing.FishingPack;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.quest.Journal;
import dev.azar.quest.QuestPack;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The fishing game, with the bots {@code greedy}, which buys gear as soon as it can, {@code
 * frugal}, which buys nothing, and {@code random}.
 */
public final class VoyageGame
    implements Game<VoyageSetup, Voyage, VoyageAction, VoyageEvent, VoyageView> {
  private final VoyageRules rules;
  private final VoyageText text;
  private final FishingPack fishing;

  /** The game under this pack. */
  public VoyageGame(VoyagePack pack) {
    this(new VoyageRules(pack));
  }

  VoyageGame(VoyageRules rules) {
    this.rules = rules;
    this.fishing = rules.fishing().pack();
    this.text = new VoyageText(rules);
  }

  @Override
  public VoyageRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<Voyage, VoyageEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), VoyageView.class));
  }

  @Override
  public int seats(VoyageSetup setup) {
    return 1;
  }

  @Override
  public Voyage start(VoyageSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /** The only secret is the luck to come. */
  @Override
  public Voyage withOtherSecrets(Voyage voyage, Seat seat, Rng rng) {
    Angler angler = voyage.angler();
    return voyage
        .with(Angler.of(angler.casts(), angler.coins(), angler.bait(), angler.meters(), rng))
        .with(new Barks(rng.fork(0), voyage.barks().dealt(), voyage.barks().last()));
  }

  /**
   * Reads a choice's number or words, and names as they are shown: {@code talk to Inés}, {@code
   * bait squid}. A bare {@code take} or {@code finish} means the only quest that it could.
   */
  @Override
  public Optional<VoyageAction> read(String typed, VoyageView view) {
    Optional<String> choice = target(Verb.SAY, typed, view);
    if (choice.isPresent()) {
      return Optional.of(new VoyageAction(Verb.SAY, choice.get()));
    }
    List<String> words = Splitter.onPattern("\\s+(to\\s+)?").limit(2).splitToList(typed.strip());
    Optional<Verb> verb =
        Arrays.stream(Verb.values())
            .filter(known -> Names.of(known).equals(Names.folded(words.get(0))))
            .findFirst();
    String rest = words.size() > 1 ? words.get(1) : "";
    return verb.map(
        known ->
            new VoyageAction(
                known,
                (rest.isEmpty() ? onlyQuest(known, view) : target(known, rest, view))
                    .orElse(rest)));
  }

  @Override
  public ImmutableMap<String, Bot<VoyageView, VoyageAction>> bots() {
    return ImmutableMap.of(
        "greedy",
        new QuestBot(rules, true),
        "frugal",
        new QuestBot(rules, false),
        "random",
        Bot.random());
  }

  @Override
  public String draw(VoyageView view) {
    return text.draw(view);
  }

  @Override
  public Presenter<VoyageAction, VoyageEvent, VoyageView> presenter(
      VoyageSetup setup, Audience audience) {
    return new VoyagePresenter(rules, audience.words());
  }

  @Override
  public Optional<String> nameOf(String field, String id) {
    return fishing.nameOf(field, id);
  }

  @Override
  public String tell(VoyageEvent event) {
    return new Narrator(rules, text).tell(event);
  }

  @Override
  public String explain(VoyageAction action, VoyageView view) {
    return text.explain(action, view);
  }

  /** A catch's size, and a remark, leave no trace in the view. */
  @Override
  public boolean discloses(VoyageEvent event) {
    return event instanceof VoyageEvent.Fished || event instanceof VoyageEvent.Barked;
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

  private Optional<String> target(Verb verb, String typed, VoyageView view) {
    FishingPack fishing = rules.fishing().pack();
    QuestPack story = rules.quests().pack();
    List<Choice> choices = view.choices();
    Stream<Map.Entry<String, String>> idsAndNames =
        switch (verb) {
          case SAY ->
              Stream.concat(
                  IntStream.range(0, choices.size())
                      .mapToObj(i -> Map.entry(choices.get(i).id(), Integer.toString(i + 1))),
                  choices.stream().map(choice -> Map.entry(choice.id(), choice.text())));
          case TALK -> story.people().stream().map(person -> Map.entry(person.id(), person.name()));
          case FINISH, TAKE, DROP ->
              story.quests().stream().map(quest -> Map.entry(quest.id(), quest.title()));
          case BAIT ->
              IntStream.range(0, fishing.baits().size())
                  .mapToObj(i -> Map.entry(Integer.toString(i + 1), fishing.baits().get(i).name()));
          case SAIL ->
              fishing.islands().stream().map(island -> Map.entry(island.id(), island.name()));
          case BUY ->
              Stream.of(VoyageAction.ROD, VoyageAction.BOAT).map(what -> Map.entry(what, what));
          case BYE, CAST, FISH -> Stream.empty();
        };
    String wanted = Names.folded(typed);
    // What is shown comes before an id, which may look like another's number.
    List<Map.Entry<String, String>> all = wanted.isEmpty() ? List.of() : idsAndNames.toList();
    return Stream.concat(
            all.stream().filter(entry -> Names.folded(entry.getValue()).equals(wanted)),
            all.stream().filter(entry -> Names.folded(entry.getKey()).equals(wanted)))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
