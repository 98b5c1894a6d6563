// A live duel's WebSocket. It reconnects by itself, and asks for the events that it missed.
/** @import { Seat } from "./azar/azar.js" */
import { words } from "./text.js";

/**
 * These follow `azar schema live`, and the server's `LiveUpdate`.
 * @typedef {{ winners: Seat[], reason: string }} Outcome
 * @typedef {{ "@type": "to-act", seats: Seat[] } | { "@type": "over", outcome: Outcome }} Turn
 * @typedef {{ dueMillis?: number, away: boolean }} Timing
 * @typedef {{ viewer?: Seat, nextStep: number, lastEvent: number, turn: Turn, seats: Timing[],
 *   game: string, legal: string[] }} LiveView
 * @typedef {{ "@type": "stepped" | "timed-out" | "conceded" | "ended", seat?: Seat }} LiveEvent
 * @typedef {{ now: number, view?: LiveView, events: { event: LiveEvent, text: string[] }[],
 *   explained: Record<string, string>, refusal?: string }} Update
 */

const RETRY_MILLIS = 1000;

/** The server closes with such a code when coming back would not help. */
const FIRST_FINAL_CODE = 4000;

/**
 * @param {string} id
 * @param {string | undefined} key without one, it watches
 * @param {{ update: (update: Update) => void, lost: (finalReason?: string) => void }} listener
 * @returns {(step: number, action: string) => void} sends a move
 */
export function connect(id, key, listener) {
  let lastEvent = 0;
  let socket = open();

  function open() {
    const query = new URLSearchParams({
      after: String(lastEvent),
      lang: words.language,
      ...(key && { key }),
    });
    const origin = location.origin.replace(/^http/, "ws");
    const opened = new WebSocket(`${origin}/live/${encodeURIComponent(id)}?${query}`);
    opened.onmessage = ({ data }) => {
      const update = /** @type {Update} */ (JSON.parse(data));
      lastEvent = update.view?.lastEvent ?? 0;
      listener.update(update);
    };
    opened.onclose = ({ code, reason }) => {
      if (code >= FIRST_FINAL_CODE) {
        listener.lost(reason);
        return;
      }
      listener.lost();
      setTimeout(() => {
        socket = open();
      }, RETRY_MILLIS);
    };
    return opened;
  }

  return (step, action) => {
    if (socket.readyState === WebSocket.OPEN) {
      socket.send(JSON.stringify({ step, action }));
    }
  };
}
