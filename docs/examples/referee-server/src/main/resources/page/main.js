// Loads the rules, signs the player in, and draws whichever screen is due.
/** @import { StoryAnswer } from "./azar/azar.js" */
/** @import { Child } from "./dom.js" */
/** @import { Views } from "./ranking.js" */
import { load } from "./azar/azar.js";
import { deckScreen } from "./deck.js";
import { button, el, moveFocus, show } from "./dom.js";
import { duelScreen } from "./duel.js";
import { loginScreen } from "./login.js";
import { rankingScreen } from "./ranking.js";
import { endScreen, sceneScreen } from "./scene.js";
import { call, callUntilAnswered, causeOf, forgetSession, hasSession, tryNow } from "./server.js";
import { Story } from "./story.js";
import { other, say, switchLanguage, words } from "./text.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Story | undefined} */
let story;
/** The ranking, while it is the screen that is shown. @type {Views | undefined} */
let ranking;

addEventListener("keydown", moveFocus);
addEventListener("unhandledrejection", ({ reason }) => {
  notify(say("failed", { cause: reason.message }));
});
document.title = say("title");
show(part("screen"), [el("p", {}, say("loading"))]);
const rules = load(await ask("GET", "/story/pack")).withWords(words);
if (hasSession()) {
  enter();
} else {
  draw();
}

async function enter() {
  const answer = /** @type {StoryAnswer} */ (await ask("GET", "/story"));
  notify("");
  story = new Story(rules, { draw, notify, ask }, answer);
  await story.sync();
}

/**
 * Waits for the server's answer for as long as it takes.
 * @param {Parameters<typeof call>} request
 * @returns {Promise<unknown>}
 */
async function ask(...request) {
  const retry = button("retry-now", "", tryNow, say("net.retry"));
  const wait = () => retry.isConnected || notify(say("net.waiting"), retry);
  const { status, json } = await callUntilAnswered(wait, ...request);
  if (retry.isConnected) {
    notify("");
  }
  if (status === 401) {
    leave(say("login.expired"));
    // The moves are kept in the browser, so the next sign-in takes over from this request.
    return new Promise(() => {});
  }
  if (causeOf(json)) {
    throw new Error(causeOf(json));
  }
  return json;
}

/** @param {string} why */
function leave(why) {
  forgetSession();
  story = undefined;
  ranking = undefined;
  notify(why);
  draw();
}

async function signOut() {
  await call("DELETE", "/session");
  forgetSession();
  // Loading afresh also drops a request that is still waiting.
  location.reload();
}

/** @param {number} page */
async function openRanking(page) {
  const answer = await call("GET", `/story/ranking?page=${page}`);
  ranking = /** @type {Views | undefined} */ (answer?.json);
  notify(ranking ? "" : say("net.unreachable"));
  draw();
}

function closeRanking() {
  ranking = undefined;
  draw();
}

/**
 * @param {string} sentence empty to take the notice away
 * @param {Child} [control]
 */
function notify(sentence, control) {
  show(part("notice"), sentence ? [el("span", {}, sentence), control] : []);
}

function draw() {
  const nav = el(
    "nav",
    {},
    button("story", ranking ? "" : "current", closeRanking, say("nav.story")),
    button("ranking", ranking ? "current" : "", () => openRanking(1), say("nav.ranking")),
    button("live", "", () => location.assign("live.html"), say("nav.live")),
    button("language", "", switchLanguage, el("span", { lang: other.tag }, other.name)),
    story && button("sign-out", "", signOut, say("nav.signOut")),
  );
  show(part("header"), [el("h1", {}, say("title")), nav]);
  show(part("screen"), screen());
  part("screen").ariaBusy = String(story?.match.request() !== undefined);
}

/** @returns {Child[]} */
function screen() {
  if (ranking) {
    return rankingScreen(rules, ranking, openRanking);
  }
  if (!story) {
    return loginScreen(enter, notify);
  }
  const { screen, progress } = story.match.view();
  switch (screen["@type"]) {
    case "place":
      return sceneScreen(story, screen, progress);
    case "workbench":
      return deckScreen(story, progress.cards);
    case "duelling":
      return duelScreen(story, screen);
    default:
      return endScreen(story, screen);
  }
}
