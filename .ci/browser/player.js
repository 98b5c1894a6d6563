// The example server, and a player who uses its page in Chromium by clicks alone.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { load } from "../../rules-data/web/target/azar/azar.js";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const example = path("docs/examples/referee-server");
const read = (file) => readFileSync(file, "utf8");

export const rules = load(JSON.parse(read(path("rules-data/web/target/azar/default-pack.json"))));

export async function startServer(folder) {
  const classes = `target/classes:${read(`${example}/target/classpath`)}`;
  const options = ["-XX:+UseSerialGC", "-Dport=0", `-Ddb=${folder}/referee.db`];
  const child = spawn("java", [...options, "-cp", classes, "com.example.referee.Server"], {
    cwd: example,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  assert.match(String(line), /^Listening on /);
  return { url: line.replace("Listening on ", ""), stop: () => child.kill() && exit };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Player {
  errors = [];

  /** Opens the page in a tab. A new context is a fresh profile, with nothing stored. */
  static async open(context, url) {
    const player = new Player();
    player.touch = context.touch;
    player.url = url;
    player.page = await context.newPage();
    player.page.setDefaultTimeout(90_000);
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.page.on("console", (line) => line.type() === "error" && player.errors.push(line.text()));
    await player.page.goto(url);
    return player;
  }

  async enter(verb, name) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password").fill("correct horse");
    await this.page.getByRole("button", { name: verb }).click();
    await this.key("sign-out").waitFor();
  }

  key(key) {
    return this.page.locator(`[data-key="${key}"]`);
  }

  /** Presses buttons in turn. A button that waits for the server is disabled until it answers. */
  async press(...keys) {
    for (const key of keys) {
      await (this.touch ? this.key(key).tap() : this.key(key).click());
    }
  }

  async text(selector = "main") {
    await this.page.locator('main[aria-busy="false"]').waitFor();
    return this.page.locator(selector).innerText();
  }

  /** Also checks that nothing is wider than the screen. */
  async screenshot(name) {
    const spill = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await this.page.screenshot({ path: path(`target/browser/${name}.png`), fullPage: true });
    assert.ok(spill <= 0, `${name} is ${spill} pixels too wide`);
  }

  /** Calls the server with this player's session, from outside the page. */
  async call(method, body) {
    const token = await this.page.evaluate(() => localStorage.getItem("azar.token"));
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${this.url}/story`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  async account() {
    await this.text();
    return (await this.call("GET")).account;
  }

  /** The server's secret deals, so this gives up until a deal comes that the bot wins. */
  async winningMoves(again) {
    for (let deals = 0; deals < 30; deals++) {
      let match = rules.online(await this.account());
      const moves = [];
      while (!match.request()) {
        const id = match.suggest();
        moves.push(match.options().find((option) => option.id === id));
        match = match.play(id).match;
      }
      if (match.request().submission.won && moves.length > 6) {
        return moves;
      }
      await this.press("give-up", "forfeit", again);
    }
    assert.fail("the bot won none of 30 deals");
  }

  async play(moves) {
    for (const { id, action } of moves) {
      const { zone, "@type": type } = action.action;
      if (zone !== undefined && (await this.key(id).count()) === 0) {
        const row = ["set-card", "use", "use-equip"].includes(type) ? "backRow" : "monsters";
        await this.press(`own ${row} ${zone}`);
      }
      await this.press(id);
    }
  }
}
