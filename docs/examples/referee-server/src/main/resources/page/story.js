// The story being played: the module's match, kept in step with the server and with the browser.
/** @import { OnlineMatch, Rules, StoryAnswer } from "./azar/azar.js" */
import { say, words } from "./text.js";

/**
 * @typedef {object} Host
 * @property {() => void} draw
 * @property {(sentence: string) => void} notify
 * @property {(method: string, path: string, body?: unknown) => Promise<unknown>} ask
 */

export class Story {
  /** The sentences of the latest step that had any. @type {string[]} */
  told = [];

  /** What the player has chosen on the screen, until the next action. */
  selected = "";

  /**
   * Goes on from the server's account, and from the moves that this browser has made since.
   * @param {Rules} rules
   * @param {Host} host
   * @param {StoryAnswer} answer
   */
  constructor(rules, host, answer) {
    this.rules = rules;
    this.host = host;
    const step = rules.online(answer.account).receive(answer);
    /** @type {OnlineMatch} */
    this.match = step.match;
    this.told = step.text;
    // A tab's own copy outlives a reload, and the shared one outlives the tab.
    const kept = sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
    /** @type {{ revision: number, actions: string[] }} */
    const { revision, actions } = JSON.parse(kept ?? '{"actions":[]}');
    if (revision === answer.account.revision) {
      this.replay(actions);
    } else if (actions.length > 0) {
      host.notify(say("story.movedOn"));
    }
  }

  /** Where the browser keeps this account's unsent moves. */
  get key() {
    return `azar.moves.${this.match.account().id}`;
  }

  /**
   * What a button does to take an action; false while the server must answer first.
   * @param {string} id
   */
  action(id) {
    return !this.match.request() && (() => this.play(id));
  }

  /** @param {string} id */
  play(id) {
    const step = this.match.play(id);
    this.host.notify(step.accepted ? "" : words.refusal(step.code, step.reason));
    if (step.accepted) {
      const inDuel = step.match.view().screen["@type"] === "duelling";
      this.told = inDuel && step.text.length === 0 ? this.told : step.text;
      this.match = step.match;
      this.sync();
    }
  }

  /** A pick shows nothing to anyone, so it may be undone. */
  takeBackPick() {
    this.replay(this.match.actions().slice(0, -1));
    this.sync();
  }

  /** @param {string} key */
  select(key) {
    this.selected = key;
    this.host.draw();
  }

  /** Keeps the moves, draws, and sends the request that the match has stopped at, if it has. */
  async sync() {
    const { revision } = this.match.account();
    for (const storage of [sessionStorage, localStorage]) {
      storage.setItem(this.key, JSON.stringify({ revision, actions: this.match.actions() }));
    }
    this.selected = "";
    this.host.draw();
    const request = this.match.request();
    if (request) {
      const answer = /** @type {StoryAnswer} */ (await this.host.ask("POST", "/story", request));
      const step = this.match.receive(answer);
      const { refusal } = answer;
      this.match = step.match;
      this.told = refusal ? step.text : [...this.told, ...step.text];
      const reason = refusal ? words.refusal(refusal.code, refusal.reason) : "";
      this.host.notify(refusal?.code === "story.stale" ? say("story.stale") : reason);
      await this.sync();
    }
  }

  /** @param {string[]} actions */
  replay(actions) {
    this.match = this.rules.online(this.match.account());
    for (const id of actions) {
      const step = this.match.play(id);
      if (!step.accepted) {
        this.host.notify(words.refusal(step.code, step.reason));
        return;
      }
      this.match = step.match;
    }
  }
}
