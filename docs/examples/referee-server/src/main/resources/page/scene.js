// The screens between duels: a scene with its shop, game over, and the end.
/** @import { Progress, ScreenDefeat, ScreenPlace, ScreenTheEnd } from "./azar/azar.js" */
/** @import { Story } from "./story.js" */
import { button, el } from "./dom.js";
import { say, words } from "./text.js";

/**
 * @param {Story} story
 * @param {ScreenPlace} place
 * @param {Progress} progress
 */
export function sceneScreen(story, place, { duelist, cards }) {
  const rival = place.duel && words.text(story.rules.rival(place.duel.rival).name);
  return [
    el(
      "p",
      { className: "quiet purse" },
      say("scene.purse", { ...duelist, starchips: cards.starchips }),
    ),
    happened(story),
    place.stage !== "" && el("h2", {}, words.text(place.stage)),
    ...place.lines.map((line) => el("p", { className: "line" }, words.text(line))),
    el(
      "div",
      { className: "choices" },
      rival && choice(story, "duel", "main", say("scene.duel", { rival })),
      ...place.ways.map((way) => choice(story, `go ${way.id}`, "main way", words.text(way.text))),
    ),
    el(
      "div",
      { className: "row" },
      choice(story, "deck", "", say("scene.deck")),
      place.canSave && choice(story, "save", "", say("scene.save")),
      place.canSave && place.unsaved && el("span", { className: "quiet" }, say("scene.unsaved")),
    ),
    place.shop && shop(story),
    place.shop && freeDuel(story, place),
  ];
}

/**
 * @param {Story} story
 * @param {ScreenDefeat | ScreenTheEnd} screen
 */
export function endScreen(story, screen) {
  const lost = screen["@type"] === "defeat";
  return [
    happened(story),
    el("h2", {}, say(lost ? "defeat.title" : "end.title")),
    el(
      "div",
      { className: "choices" },
      lost && choice(story, "retry", "main", say("defeat.retry")),
      choice(story, "title", "main way", say("defeat.back"), say("defeat.kept")),
    ),
  ];
}

/**
 * A button that takes an action.
 * @param {Story} story
 * @param {string} id
 * @param {string} className
 * @param {string} label
 * @param {string} [detail]
 */
export function choice(story, id, className, label, detail) {
  return button(id, className, story.action(id), label, detail && el("small", {}, detail));
}

/** @param {Story} story */
export function happened({ told }) {
  const lines = told.map((sentence) => el("p", {}, sentence));
  const log = { className: "happened", role: "log", ariaLabel: say("story.happened") };
  return told.length > 0 && el("div", log, ...lines);
}

/** @param {Story} story */
function shop(story) {
  const password = el("input", { name: "card", required: true, pattern: " *[0-9]{1,9} *" });
  password.inputMode = "numeric";
  password.autocomplete = "off";
  const affordable = story.match.options().flatMap(({ id, action, text }) => {
    return action["@type"] === "buy" ? [choice(story, id, "", String(action.password), text)] : [];
  });

  /** @param {SubmitEvent} event */
  function buy(event) {
    event.preventDefault();
    story.play(`buy ${password.value.trim()}`);
  }

  return el(
    "section",
    {},
    el("h2", {}, say("shop.title")),
    el(
      "form",
      { className: "row", onsubmit: buy },
      el("label", {}, say("shop.password"), password),
      el("button", {}, say("shop.buy")),
    ),
    el(
      "details",
      {},
      el("summary", {}, say("shop.affordable", { count: affordable.length })),
      el("div", { className: "choices" }, ...affordable),
    ),
  );
}

/**
 * @param {Story} story
 * @param {ScreenPlace} place
 */
function freeDuel(story, place) {
  const rivals = place.freeDuel.map(({ rival, name, wins, losses }) =>
    choice(story, `free ${rival}`, "", words.text(name), say("free.record", { wins, losses })),
  );
  return el(
    "section",
    {},
    el("h2", {}, say("free.title")),
    el("div", { className: "choices" }, ...rivals),
  );
}
