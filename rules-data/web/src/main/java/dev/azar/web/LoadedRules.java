package dev.azar.web;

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
import dev.azar.kernel.Rng;
import dev.azar.story.OnlineStory;
import dev.azar.story.Story;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import dev.azar.story.TicketDuel;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The duel and the story under one pack. */
public final class LoadedRules {
  private final StoryPack pack;
  private final String hash;
  private final Catalog catalog;
  private final StoryGame storyGame;
  private final GameCodec<DuelSetup, Duel, DuelAction, DuelEvent, DuelView> duels;
  private final GameCodec<StorySetup, Story, StoryAction, StoryEvent, StoryView> stories;

  LoadedRules(StoryPack pack, String hash) {
    this.pack = pack;
    this.hash = hash;
    this.catalog = pack.duel().catalog();
    this.storyGame = new StoryGame(pack);
    this.duels =
        new GameCodec<>(
            new DuelGame(pack.duel()),
            Codec::writeDuelAction,
            Codec::writeDuelEvent,
            Codec::writeDuelView);
    this.stories =
        new GameCodec<>(
            storyGame, Codec::writeStoryAction, Codec::writeStoryEvent, Codec::writeStoryView);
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
    Js.put(json, "description", Js.of(new CardText(catalog).describe(card)));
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
