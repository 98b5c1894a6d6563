package dev.azar.web;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Card;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Tabletop;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.story.OnlineStory;
import dev.azar.story.Story;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import dev.azar.story.TicketDuel;
import java.util.Optional;
import java.util.OptionalInt;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The duel and the story under one pack. */
public final class LoadedRules {
  private final StoryPack pack;
  private final String hash;
  private final Optional<Words> words;
  private final Catalog catalog;
  private final StoryGame storyGame;
  private final GameCodec<DuelSetup, Duel, DuelAction, DuelEvent, DuelView> duels;
  private final GameCodec<StorySetup, Story, StoryAction, StoryEvent, StoryView> stories;

  LoadedRules(StoryPack pack, String hash, Optional<Words> words) {
    this.words = words;
    DuelGame duelGame = new DuelGame(pack.duel());
    this.pack = pack;
    this.hash = hash;
    this.catalog = pack.duel().catalog();
    this.storyGame = new StoryGame(pack);
    this.duels =
        new GameCodec<>(
            duelGame,
            Codec::writeDuelAction,
            Codec::writeDuelEvent,
            Codec::writeDuelView,
            words.map(in -> view -> duelGame.presenter(audience(view, in))));
    this.stories =
        new GameCodec<>(
            storyGame,
            Codec::writeStoryAction,
            Codec::writeStoryEvent,
            Codec::writeStoryView,
            words.map(
                in ->
                    view ->
                        storyGame.presenter(
                            new Audience(
                                in,
                                Optional.of(Seat.FIRST),
                                ImmutableList.of(view.progress().duelist().name())))));
  }

  private Audience audience(DuelView view, Words in) {
    OptionalInt rival = view.terms().rival();
    String second =
        rival.isPresent()
            ? in.text(catalog.rival(rival.getAsInt()).name())
            : in.say("match.player", "number", 2);
    return new Audience(
        in,
        Optional.of(view.seat()),
        ImmutableList.of(in.say("match.player", "number", 1), second));
  }

  @JSExport
  public LoadedRules withWords(JSObject catalogue) {
    return new LoadedRules(pack, hash, Optional.of(new JsWords(catalogue)));
  }

  @JSExport
  @JSProperty
  public String getHash() {
    return hash;
  }

  @JSExport
  public JSObject card(JSObject id) {
    Card card = catalog.card(Js.integer(id));
    JSObject json = Codec.writeCard(card);
    Js.put(json, "kind", Codec.writeCardKind(card.kind()));
    CardText text = new CardText(catalog);
    Js.put(
        json,
        "description",
        Js.of(words.isPresent() ? text.describe(card, words.get()) : text.describe(card)));
    return json;
  }

  @JSExport
  public JSObject rival(JSObject id) {
    return Codec.writeRival(catalog.rival(Js.integer(id)));
  }

  @JSExport
  public JSObject limits() {
    return Codec.writeDuelLimits(catalog.limits());
  }

  @JSExport
  public JSObject starterDeck(JSObject seed) {
    return Js.array(new Decks(catalog).starter(Codec.readRng(seed)), card -> Js.of(card));
  }

  @JSExport
  public JSObject tabletop(JSObject view) {
    return Codec.writeTabletop(Tabletop.of(catalog, Codec.readDuelView(view)));
  }

  @JSExport
  public LocalMatch<?, ?, ?, ?, ?> duel(JSObject setup, JSObject seed) {
    return LocalMatch.start(duels, Codec.readDuelSetup(setup), Rng.parse(Js.text(seed)));
  }

  @JSExport
  public LocalMatch<?, ?, ?, ?, ?> story(JSObject setup, JSObject seed) {
    return LocalMatch.start(stories, Codec.readStorySetup(setup), Rng.parse(Js.text(seed)));
  }

  @JSExport
  public TicketMatch ticket(JSObject ticket) {
    return new TicketMatch(duels, TicketDuel.begin(pack.duel(), hash, Codec.readTicket(ticket)), 0);
  }

  @JSExport
  public OnlineMatch online(JSObject account) {
    return new OnlineMatch(
        stories, OnlineStory.of(storyGame, hash, Codec.readStoryAccount(account)));
  }
}
