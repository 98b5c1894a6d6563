/** @import { CardCollection } from "./azar/azar.js" */
/** @import { Story } from "./story.js" */
import { el } from "./dom.js";
import { choice } from "./scene.js";
import { say, words } from "./text.js";

/**
 * @param {Story} story
 * @param {CardCollection} cards
 */
export function deckScreen(story, { deck, trunk }) {
  const inDeck = Object.fromEntries(
    deck.map((id) => [id, deck.filter((each) => each === id).length]),
  );
  const title = say("deck.title", { count: deck.length, size: story.rules.limits().deck });
  return [
    el(
      "div",
      { className: "row bar" },
      el("h2", {}, title),
      choice(story, "done", "main", say("deck.done")),
    ),
    el(
      "div",
      { className: "columns" },
      el(
        "section",
        {},
        el("h3", {}, say("deck.trunk")),
        Object.keys(trunk).length === 0 && el("p", { className: "quiet" }, say("deck.emptyTrunk")),
        list(story, trunk, "add"),
      ),
      el("section", {}, el("h3", {}, say("deck.cards")), list(story, inDeck, "remove")),
    ),
  ];
}

/**
 * The cards from the strongest down, each with the button that moves a copy across.
 * @param {Story} story
 * @param {Record<string, number>} copies by card number
 * @param {"add" | "remove"} verb
 */
function list(story, copies, verb) {
  const rows = Object.entries(copies)
    .map(([id, count]) => ({ ...story.rules.card(Number(id)), count }))
    .sort((one, other) => other.attack - one.attack)
    .map(({ id, name, count, description }) =>
      el(
        "li",
        {},
        el(
          "span",
          {},
          say("deck.copies", { count, name: words.text(name) }),
          el("small", {}, description),
        ),
        choice(story, `${verb} ${id}`, "", say(`deck.${verb}`)),
      ),
    );
  return el("ul", { className: "cards" }, ...rows);
}
