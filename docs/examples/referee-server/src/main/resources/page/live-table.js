// A live duel's table, for a player or a spectator. The server decides everything that it shows.
/** @import { DuelView, Field, Rules, Seat } from "./azar/azar.js" */
/** @import { LiveView } from "./live-socket.js" */
import { button, el } from "./dom.js";
import { handCard, sideBar, terrainOf, zoneCard } from "./table.js";
import { say } from "./text.js";

/**
 * This follows `azar schema duel --of spectator-view`.
 * @typedef {{ field: Field, hand: number, deck: number }} PublicSide
 * @typedef {Pick<DuelView, "terms" | "turn" | "phase" | "terrain">
 *   & { sides: [PublicSide, PublicSide] }} SpectatorView
 */

/**
 * @typedef {object} Controls
 * @property {string} selected the key of the zone whose moves are on offer
 * @property {(key: string) => void} select
 * @property {(action: string) => void} play
 * @property {Record<string, string>} explained
 */

/**
 * @param {LiveView} view
 * @param {Seat | undefined} seat
 */
export function nameOf({ viewer }, seat) {
  if (viewer === undefined) {
    return say("live.seat", { seat: seat ?? "" });
  }
  return say(seat === viewer ? "duel.you" : "live.opponent");
}

/**
 * @param {Rules} rules
 * @param {LiveView} view
 * @param {Controls} controls
 */
export function liveTable(rules, view, { selected, select, play }) {
  const { duel, held, deck } = seenFromBelow(view);
  const table = rules.tabletop(duel);

  /**
   * @param {"own" | "other"} side
   * @param {"monsters" | "backRow"} row
   */
  function zones(side, row) {
    const spots = table[side][row].map((spot) => {
      const key = `${side} ${row} ${spot.zone}`;
      const open = view.legal.some((id) => zoneOf(id) === key);
      const press = open && (() => select(key));
      return zoneCard(rules, spot, row, { key, open, selected: open && key === selected, press });
    });
    return el("div", { className: `zones ${side} ${row}` }, ...spots);
  }

  const hand = table.hand.map((card) => {
    const id = `pick ${card.slot + 1}`;
    return handCard(rules, card, id, view.legal.includes(id) && (() => play(id)));
  });
  const turn = say("duel.turn", { turn: duel.turn, terrain: terrainOf(duel, table) });
  const above = nameOf(view, duel.seat === "0" ? "1" : "0");
  return el(
    "div",
    { className: "table" },
    sideBar(above, duel.other, duel.otherHand, duel.otherDeck),
    zones("other", "backRow"),
    zones("other", "monsters"),
    el("p", { className: "quiet middle" }, turn),
    zones("own", "monsters"),
    zones("own", "backRow"),
    sideBar(nameOf(view, duel.seat), duel.own, held, deck),
    el("div", { className: "zones hand", role: "group", ariaLabel: say("duel.hand") }, ...hand),
  );
}

/**
 * The moves of the selected zone, and those that belong to none.
 * @param {LiveView} view
 * @param {Controls} controls
 */
export function liveMoves({ legal }, { selected, play, explained }) {
  return legal
    .filter((id) => !id.startsWith("pick") && [selected, ""].includes(zoneOf(id)))
    .map((id) => button(id, "main way", () => play(id), id, el("small", {}, explained[id])));
}

/**
 * An id names its zone from 1, after its verb: `attack 1 4`, `set 2`.
 * @param {string} id
 */
function zoneOf(id) {
  const [, verb = "", zone] = /^(\w+) (\d+)/.exec(id) ?? [];
  const row = ["set", "use"].includes(verb) ? "backRow" : "monsters";
  return verb === "pick" || zone === undefined ? "" : `own ${row} ${Number(zone) - 1}`;
}

/**
 * A spectator's table is laid out as seat 0's would be, with no cards in the hand.
 * @param {LiveView} view
 * @returns {{ duel: DuelView, held: number, deck: number }}
 */
function seenFromBelow({ viewer, game }) {
  if (viewer !== undefined) {
    const duel = /** @type {DuelView} */ (JSON.parse(game));
    return { duel, held: duel.held, deck: duel.deck.split(" ").filter(Boolean).length };
  }
  const { sides, ...shared } = /** @type {SpectatorView} */ (JSON.parse(game));
  const [below, above] = sides;
  const noCards = { hand: "", held: 0, deck: "", picks: "" };
  const others = { other: above.field, otherHand: above.hand, otherDeck: above.deck };
  return {
    duel: { ...shared, ...noCards, ...others, seat: "0", own: below.field },
    held: below.hand,
    deck: below.deck,
  };
}
