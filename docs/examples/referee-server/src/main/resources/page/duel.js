// The duel: the table, and under it what the player can do with the zone that is selected.
/** @import { DuelAction, ScreenDuelling, Tabletop } from "./azar/azar.js" */
/** @import { Story } from "./story.js" */
import { button, el } from "./dom.js";
import { choice, happened } from "./scene.js";
import { handCard, printed, sideBar, terrainOf, zoneCard } from "./table.js";
import { say, words } from "./text.js";

/**
 * A legal action, with the key of the zone that it belongs to; empty if it has none.
 * @typedef {{ id: string, action: DuelAction, text: string, zone: string }} Move
 */

/**
 * @param {Story} story
 * @param {ScreenDuelling} screen
 */
export function duelScreen(story, { encounter, duel }) {
  const { rules } = story;
  const table = rules.tabletop(duel);
  const moves = legalMoves(story);
  const selected = story.selected || likeliestZone(moves, table);

  /**
   * @param {"own" | "other"} side
   * @param {"monsters" | "backRow"} row
   */
  function zones(side, row) {
    const spots = table[side][row].map((spot) => {
      const key = `${side} ${row} ${spot.zone}`;
      const open = moves.some((move) => move.zone === key);
      const press = (open || spot.stats !== undefined) && (() => story.select(key));
      return zoneCard(rules, spot, row, { key, open, selected: key === selected, press });
    });
    return el("div", { className: `zones ${side} ${row}` }, ...spots);
  }

  const hand = table.hand.map((card) => {
    const id = `pick ${card.slot + 1}`;
    const isLastPick = card.picked !== undefined && story.match.actions().at(-1) === id;
    const press = isLastPick
      ? () => story.takeBackPick()
      : moves.some((move) => move.id === id) && story.action(id);
    return handCard(rules, card, id, press);
  });

  const board = el(
    "div",
    { className: "table" },
    sideBar(
      words.text(rules.rival(encounter.rival).name),
      duel.other,
      duel.otherHand,
      duel.otherDeck,
    ),
    zones("other", "backRow"),
    zones("other", "monsters"),
    el(
      "p",
      { className: "quiet middle" },
      say("duel.turn", { turn: duel.turn, terrain: terrainOf(duel, table) }),
    ),
    zones("own", "monsters"),
    zones("own", "backRow"),
    sideBar(say("duel.you"), duel.own, duel.held, duel.deck.split(" ").filter(Boolean).length),
    el("div", { className: "zones hand", role: "group", ariaLabel: say("duel.hand") }, ...hand),
  );
  const controls = el(
    "div",
    { className: "controls" },
    el("p", { className: "prompt", role: "status" }, prompt(story, table, duel.phase, selected)),
    el("div", { className: "choices" }, ...offers(story, moves, selected)),
    el("div", { className: "row" }, ...waysOut(story, table)),
    happened(story),
  );
  return [el("div", { className: "duel" }, board, controls)];
}

/**
 * @param {Story} story
 * @returns {Move[]}
 */
function legalMoves(story) {
  return story.match.options().flatMap(({ id, action: played, text }) => {
    if (played["@type"] !== "play") {
      return [];
    }
    const { action } = played;
    const row = ["set-card", "use", "use-equip"].includes(action["@type"]) ? "backRow" : "monsters";
    return [{ id, action, text, zone: "zone" in action ? `own ${row} ${action.zone}` : "" }];
  });
}

/**
 * The zone that is selected until the player chooses: a free one to land on, or an attacker.
 * @param {Move[]} moves
 * @param {Tabletop} table
 */
function likeliestZone(moves, { own }) {
  const likeliest = moves.find(
    ({ action }) =>
      (action["@type"] === "place" && !own.monsters[action.zone]?.placed) ||
      (action["@type"] === "set-card" && !own.backRow[action.zone]?.placed) ||
      action["@type"].startsWith("attack"),
  );
  return likeliest?.zone ?? "";
}

/**
 * @param {Story} story
 * @param {Move[]} moves
 * @param {string} selected
 */
function offers(story, moves, selected) {
  return moves.flatMap(({ id, action, text, zone }) => {
    const type = action["@type"];
    if (type === "pick" || (zone !== "" && zone !== selected)) {
      return [];
    }
    const key = type === "place" && action.faceDown ? "placeDown" : type;
    const label = say(`action.${key}`, { target: "target" in action ? action.target + 1 : 0 });
    return [choice(story, id, "main way", label, type === "end" ? undefined : text)];
  });
}

/**
 * @param {Story} story
 * @param {Tabletop} table
 */
function waysOut(story, { chain }) {
  const free = !story.match.request();
  return [
    chain && button("take-back", "", free && (() => story.takeBackPick()), say("duel.takeBack")),
    story.selected === "give-up"
      ? choice(story, "forfeit", "main danger", say("duel.confirmForfeit"))
      : button("give-up", "", free && (() => story.select("give-up")), say("duel.forfeit")),
  ];
}

/**
 * @param {Story} story
 * @param {Tabletop} table
 * @param {"hand" | "field"} phase
 * @param {string} selected
 */
function prompt({ rules, match }, table, phase, selected) {
  if (match.request()) {
    return say("net.sending");
  }
  const { chain } = table;
  if (chain && table.hand.some((card) => card.picked === 1)) {
    return say("duel.chain", { ...printed(chain), name: words.text(rules.card(chain.card).name) });
  }
  const [side, row, zone] = selected.split(" ");
  const spots = table[side === "own" ? "own" : "other"][row === "backRow" ? "backRow" : "monsters"];
  const looked = chain ?? spots[Number(zone)]?.stats;
  if (looked) {
    const { name, description } = rules.card(looked.card);
    return say("duel.card", { name: words.text(name), description });
  }
  return say(phase === "hand" ? "duel.pickFirst" : "duel.chooseZone");
}
