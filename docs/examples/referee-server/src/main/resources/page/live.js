// Creates, plays or watches a live duel. The address says which: #ID/KEY plays, and #ID watches.
/** @import { LiveView, Update } from "./live-socket.js" */
import { load } from "./azar/azar.js";
import { button, el, moveFocus, show } from "./dom.js";
import { connect } from "./live-socket.js";
import { liveMoves, liveTable, nameOf } from "./live-table.js";
import { call, callUntilAnswered } from "./server.js";
import { say, words } from "./text.js";

const LINES_SHOWN = 12;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} sentence */
const notify = (sentence) => show(part("notice"), sentence ? [sentence] : []);

addEventListener("keydown", moveFocus);
addEventListener("hashchange", () => location.reload());
document.title = say("live.title");
show(part("header"), [el("h1", {}, say("live.title")), el("a", { href: "/" }, say("nav.story"))]);
const [duelId, seatKey] = location.hash.slice(1).split("/");
if (duelId) {
  await follow(duelId, seatKey);
} else {
  show(part("screen"), [
    el("p", {}, say("live.about")),
    button("create", "main", create, say("live.create")),
  ]);
}

async function create() {
  const answer = await call("POST", "/live");
  if (answer?.status !== 201) {
    notify(say("net.unreachable"));
    return;
  }
  const { id, keys } = /** @type {{ id: string, keys: [string, string] }} */ (answer.json);
  /**
   * @param {string} label
   * @param {string} hash
   */
  const link = (label, hash) => {
    const { href } = new URL(`#${hash}`, location.href);
    return el("p", {}, `${label} `, el("a", { href, target: "_blank" }, href));
  };
  show(part("screen"), [
    link(say("live.ownLink"), `${id}/${keys[0]}`),
    link(say("live.otherLink"), `${id}/${keys[1]}`),
    link(say("live.watchLink"), id),
  ]);
}

/**
 * @param {string} id
 * @param {string | undefined} key
 */
async function follow(id, key) {
  show(part("screen"), [el("p", {}, say("loading"))]);
  const pack = await callUntilAnswered(() => notify(say("net.waiting")), "GET", "/story/pack");
  const rules = load(pack.json).withWords(words);
  const status = el("p", { className: "prompt" });
  /** @type {string[]} */
  const lines = [];
  /** @type {Update | undefined} */
  let latest;
  let selected = "";
  // The browser's clock may be wrong, so time is counted from the server's last word.
  let heardAt = 0;

  const send = connect(id, key, {
    update(update) {
      latest = update;
      heardAt = performance.now();
      lines.push(...sentences(update));
      notify(update.refusal ?? "");
      draw();
    },
    lost: (finalReason) => notify(finalReason ?? say("live.lost")),
  });
  setInterval(drawStatus, 500);

  function drawStatus() {
    if (latest?.view) {
      status.textContent = statusOf(latest.view, latest.now + performance.now() - heardAt);
    }
  }

  function draw() {
    const view = latest?.view;
    if (!latest || !view) {
      show(part("screen"), [el("p", {}, say("live.waiting"))]);
      return;
    }
    const controls = {
      selected,
      explained: latest.explained,
      /** @param {string} action */
      play: (action) => send(view.nextStep, action),
      /** @param {string} zone */
      select(zone) {
        selected = zone;
        draw();
      },
    };
    const playing = view.viewer !== undefined && view.turn["@type"] === "to-act";
    const giveUp =
      selected === "give-up"
        ? button("concede", "danger", () => controls.play("concede"), say("duel.confirmForfeit"))
        : button("give-up", "", () => controls.select("give-up"), say("duel.forfeit"));
    const recent = lines.slice(-LINES_SHOWN).map((line) => el("p", {}, line));
    const side = el(
      "div",
      { className: "controls" },
      status,
      el("div", { className: "choices" }, ...liveMoves(view, controls)),
      playing && el("div", { className: "row" }, giveUp),
      recent.length > 0 && el("div", { className: "happened" }, ...recent),
    );
    drawStatus();
    show(part("screen"), [
      el("div", { className: "duel" }, liveTable(rules, view, controls), side),
    ]);
    part("screen").dataset.step = String(view.nextStep);
  }
}

/** @param {Update} update */
function sentences({ view, events }) {
  return events.flatMap(({ event, text }) => {
    const type = event["@type"];
    return view && (type === "timed-out" || type === "conceded")
      ? [say(`live.${type}`, { name: nameOf(view, event.seat) })]
      : text;
  });
}

/**
 * @param {LiveView} view
 * @param {number} now
 */
function statusOf(view, now) {
  const { turn, seats } = view;
  if (turn["@type"] === "over") {
    const [winner] = turn.outcome.winners;
    return winner ? say("live.won", { name: nameOf(view, winner) }) : say("live.nobodyWon");
  }
  const [mover] = turn.seats;
  const due = seats[Number(mover)]?.dueMillis ?? now;
  const seconds = Math.max(0, Math.ceil((due - now) / 1000));
  const away = seats.flatMap((seat, number) =>
    seat.away ? [say("live.away", { name: nameOf(view, `${number}`) })] : [],
  );
  const hint = view.legal.length > 0 ? [say("live.hint")] : [];
  return [say("live.toMove", { name: nameOf(view, mover), seconds }), ...away, ...hint].join(" ");
}
