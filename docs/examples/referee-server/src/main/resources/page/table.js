// The pieces of a duel's table. Every figure comes from the module's tabletop.
/** @import { Field, Rules, TabletopInHand, TabletopSpot, TabletopStats } from "./azar/azar.js" */
import { button, el } from "./dom.js";
import { say, words } from "./text.js";

/**
 * @param {string} name
 * @param {Field} field
 * @param {number} hand
 * @param {number} deck
 */
export function sideBar(name, { life, swords }, hand, deck) {
  return el(
    "div",
    { className: "side" },
    el("strong", {}, name),
    el("span", { className: "quiet" }, say("duel.side", { hand, deck })),
    swords > 0 && el("span", { className: "quiet" }, say("duel.swords")),
    el("strong", { className: "life" }, say("duel.life", { life })),
  );
}

/**
 * @param {Rules} rules
 * @param {TabletopSpot} spot
 * @param {"monsters" | "backRow"} row
 * @param {{ key: string, open: boolean, selected: boolean, press: (() => void) | false }} state
 */
export function zoneCard(rules, { zone, placed, stats }, row, { key, open, selected, press }) {
  const marks = [
    placed?.faceDown && say("duel.faceDown"),
    placed?.defending && say("duel.defending"),
    placed?.spent && say("duel.spent"),
  ];
  const made = button(
    key,
    ["card", placed ? "" : "empty", placed?.faceDown ? "down" : "", open ? "open" : ""].join(" "),
    press,
    ...(stats ? face(rules, stats) : []),
    el("small", {}, placed ? marks.filter(Boolean).join(", ") : String(zone + 1)),
  );
  made.ariaPressed = String(selected);
  if (!placed) {
    made.ariaLabel = say(row === "monsters" ? "duel.monsterZone" : "duel.backZone", {
      zone: zone + 1,
    });
  }
  return made;
}

/**
 * @param {Rules} rules
 * @param {TabletopInHand} card
 * @param {string} key
 * @param {(() => void) | false} press
 */
export function handCard(rules, { stats, picked, joins }, key, press) {
  const { type, kind, description } = rules.card(stats.card);
  let note = type ? words.text(type) : say(`kind.${kind}`);
  if (picked !== undefined) {
    note = say("duel.picked", { place: picked + 1 });
  } else if (joins) {
    note = say("duel.joins", { name: words.text(rules.card(joins.card).name) });
  }
  const className = `card ${picked === undefined ? "main" : ""} ${joins ? "joins" : ""}`;
  const made = button(key, className, press, ...face(rules, stats), el("small", {}, note));
  made.ariaPressed = String(picked !== undefined);
  made.title = description;
  return made;
}

/**
 * @param {Rules} rules
 * @param {TabletopStats} stats
 */
function face(rules, stats) {
  const { name, effect } = rules.card(stats.card);
  return [
    el("span", {}, words.text(name)),
    !effect && el("b", {}, say("duel.stats", printed(stats))),
  ];
}

/**
 * A card's figures, which are written without separators in every language.
 * @param {TabletopStats} stats
 */
export function printed({ attack, defense }) {
  return { attack: String(attack), defense: String(defense) };
}

/**
 * @param {{ terrain: number }} duel
 * @param {{ terrain: string }} table
 */
export function terrainOf(duel, table) {
  return duel.terrain === 0 ? words.say("duel.no-terrain") : words.text(table.terrain);
}
