package dev.azar.web;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.story.OnlineStory;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryView;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** An {@link OnlineStory} for JavaScript. */
public final class OnlineMatch {
  private final GameCodec<?, ?, StoryAction, StoryEvent, StoryView> codec;
  private final OnlineStory story;

  OnlineMatch(GameCodec<?, ?, StoryAction, StoryEvent, StoryView> codec, OnlineStory story) {
    this.codec = codec;
    this.story = story;
  }

  @JSExport
  public JSObject account() {
    return Codec.writeStoryAccount(story.account());
  }

  @JSExport
  public JSObject actions() {
    return Js.array(story.actions(), id -> Js.of(id));
  }

  @JSExport
  public JSObject view() {
    return codec.views().write(story.view());
  }

  @JSExport
  public String draw() {
    return codec.draw(story.view());
  }

  @JSExport
  public JSObject legal() {
    return Js.array(story.legal(), id -> Js.of(id));
  }

  @JSExport
  public JSObject options() {
    return codec.options(typed(), story.view());
  }

  @JSExport
  public String suggest(JSObject bot) {
    Rng luck = Rng.of(story.account().revision()).fork(story.actions().size());
    return codec.suggest(Js.optional(bot, Js::text).orElse("story"), typed(), story.view(), luck);
  }

  @JSExport
  public JSObject play(JSObject id) {
    Step<OnlineStory, StoryEvent> step = story.play(Js.text(id));
    return step instanceof Step.Refused<OnlineStory, StoryEvent> refused
        ? GameCodec.refused(refused)
        : accepted(step.orThrow().state(), step.orThrow().events());
  }

  @JSExport
  public JSObject request() {
    return story.request().isPresent()
        ? Codec.writeStoryRequest(story.request().get())
        : Js.undefined();
  }

  @JSExport
  public JSObject receive(JSObject json) {
    StoryAnswer answer = Codec.readStoryAnswer(json);
    return accepted(story.from(answer.account()), answer.events());
  }

  private JSObject accepted(OnlineStory next, List<StoryEvent> events) {
    return codec.accepted(new OnlineMatch(codec, next), events, next.view());
  }

  private List<StoryAction> typed() {
    return codec.read(story.legal(), story.view());
  }
}
