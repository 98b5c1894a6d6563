// One player's first evening, against the real server. Each test goes on from the one before.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { Player, rules, startBrowser, startServer } from "./player.js";

const NAME = "<b>Ana</b>";
const folder = mkdtempSync(`${tmpdir()}/azar-page-`);
let server;
let browser;
let phone;
let desk;
let ana;
let anaAtHerDesk;

before(async () => {
  server = await startServer(folder);
  browser = await startBrowser();
  phone = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true });
  phone.touch = true;
  desk = await browser.newContext({ viewport: { width: 1024, height: 700 } });
});

after(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test("a new player signs up, and her name stays text", async () => {
  ana = await Player.open(phone, server.url);
  await ana.page.getByLabel("Name").waitFor();
  await ana.screenshot("sign-up");
  await ana.enter("Sign up", NAME);

  assert.equal(await ana.text(".purse"), `${NAME} · Starchips: 0`);
  assert.equal(await ana.page.locator("main b").count(), 0);
  await ana.screenshot("scene");
});

test("keys alone reach a duel, and giving it up is game over", async () => {
  for (const key of ["ArrowDown", "ArrowUp", "Enter", "Enter", "Enter"]) {
    await ana.page.keyboard.press(key);
  }
  await ana.press("give-up", "forfeit");

  assert.match(await ana.text(), /You lose to Tutor Ombrel.*Game over/s);
  await ana.screenshot("game-over");
  await ana.press("retry");
});

test("she wins through a reload and a cut network, and is paid once when it returns", async () => {
  const moves = await ana.winningMoves("retry");
  const half = Math.floor(moves.length / 2);
  await ana.play(moves.slice(0, half));
  const table = await ana.text(".table");
  await ana.page.reload();
  assert.equal(await ana.text(".table"), table);
  await ana.screenshot("duel");

  await phone.setOffline(true);
  await ana.play(moves.slice(half));
  await ana.page.getByText("The server is out of reach").waitFor();
  await ana.screenshot("offline");
  assert.equal((await ana.call("GET")).account.progress.cards.starchips, 0);

  const sent = ana.page.waitForRequest((request) => request.method() === "POST");
  await phone.setOffline(false);
  assert.match(await ana.text(), /You beat Tutor Ombrel/);
  await ana.screenshot("victory");
  const win = (await sent).postDataJSON();
  await ana.call("POST", win);

  // The grades from D to S are 0 to 4, and pay 1 to 5 starchips.
  const { cards } = (await ana.account()).progress;
  assert.equal(cards.starchips, win.submission.rank + 1);
  assert.deepEqual(Object.values(cards.trunk), [1]);
  assert.equal(await ana.text(".purse"), `${NAME} · Starchips: ${cards.starchips}`);
});

test("she puts her prize in her deck, saves, and goes on from a fresh profile", async () => {
  const { deck, trunk } = (await ana.account()).progress.cards;
  const prize = Number(Object.keys(trunk)[0]);
  const dropped = deck.includes(prize) ? prize : deck[0];
  await ana.press("go shop", "deck", `remove ${dropped}`, "done");
  assert.equal(await ana.text("#notice"), "A deck needs 40 cards, and yours has 39.");
  await ana.press(`add ${prize}`);
  await ana.screenshot("deck");
  await ana.press("done", "save");
  assert.match(await ana.text(), /Saved\./);

  anaAtHerDesk = await Player.open(desk, server.url);
  await anaAtHerDesk.enter("Sign in", NAME);
  assert.match(await anaAtHerDesk.text(), /The shopkeeper.*Tutor Ombrel\s+Won 1/s);
  assert.equal(await anaAtHerDesk.text(".purse"), await ana.text(".purse"));
  await anaAtHerDesk.press("deck");
  assert.equal(await anaAtHerDesk.key(`add ${dropped}`).count(), 1);
  assert.equal(await anaAtHerDesk.key(`remove ${prize}`).count(), 1);
  await anaAtHerDesk.press("done");
  assert.deepEqual(ana.errors, []);
  await phone.close();
  ana = anaAtHerDesk;
});

/** Two cards of the first hand that fuse, and what the rules then put on the field. */
function fusionIn(match) {
  for (const first of match.legal().filter((id) => id.startsWith("pick"))) {
    const picked = match.play(first).match;
    for (const second of picked.legal().filter((id) => id.startsWith("pick"))) {
      const { events = [] } = picked.play(second).match.play("place 1");
      const fused = events.find(({ event }) => event["@type"] === "fused");
      if (fused) {
        return { first, second, name: rules.card(fused.event.result).name };
      }
    }
  }
}

test("in Free Duel she sees what a chain would fuse into", async () => {
  await ana.press("free 1");
  let fusion = fusionIn(rules.online(await ana.account()));
  for (let deals = 0; !fusion && deals < 40; deals++) {
    await ana.press("give-up", "forfeit", "free 1");
    fusion = fusionIn(rules.online(await ana.account()));
  }

  await ana.press(fusion.first);
  assert.ok((await ana.key(fusion.second).innerText()).endsWith(`→ ${fusion.name}`));
  await ana.screenshot("chain");
  await ana.press(fusion.second);
  assert.ok((await ana.text(".prompt")).startsWith(`This chain makes ${fusion.name}, `));
  await ana.press("take-back", fusion.first);
  assert.match(await ana.text(".prompt"), /^Pick a card/);
  await ana.press("give-up", "forfeit");
});

test("she earns enough in Free Duel to buy a card by its password", async () => {
  const offers = ana.page.locator('[data-key^="buy "]');
  do {
    await ana.press("free 1");
    await ana.play(await ana.winningMoves("free 1"));
    assert.match(await ana.text(), /You beat Tutor Ombrel/);
  } while ((await offers.count()) === 0);
  const password = (await offers.first().getAttribute("data-key")).replace("buy ", "");
  const before = (await ana.account()).progress.cards;
  await ana.page.getByLabel("The card's password").fill(password.padStart(8, "0"));
  await ana.page.getByRole("button", { name: "Buy", exact: true }).click();
  assert.match(await ana.text(), /You buy /);
  await ana.screenshot("shop");
  await ana.press("save");

  const { bought, starchips } = (await ana.account()).progress.cards;
  assert.equal(Number(rules.card(bought[0]).password), Number(password));
  assert.equal(starchips, before.starchips - rules.card(bought[0]).cost);
});

test("the server refuses a rival not reached, a deck not owned and a win not refereed", async () => {
  const account = await ana.account();
  const { revision, progress } = account;
  const { deck, trunk } = progress.cards;
  const notOwned = Array.from({ length: 99 }, (_, i) => i + 1).find(
    (card) => !trunk[card] && !deck.includes(card),
  );
  const boast = { ...progress, rivals: { ...progress.rivals, 38: progress.rivals[1] } };

  for (const [code, actions, claimed] of [
    ["story.locked-rival", ["free 7"], progress],
    ["story.not-in-trunk", ["deck", `remove ${deck[0]}`, `add ${notOwned}`, "done"], progress],
    ["story.false-progress", ["save"], boast],
  ]) {
    const answer = await ana.call("POST", {
      "@type": "moves",
      format: 1,
      revision,
      actions,
      progress: claimed,
    });
    assert.deepEqual([answer.status, answer.refusal.code], [422, code]);
  }
  assert.deepEqual(await ana.account(), account);
});

test("of two tabs, the second to save is told, and the first one's save stays", async () => {
  const otherTab = await Player.open(desk, server.url);
  await otherTab.key("save").waitFor();
  await ana.page.bringToFront();
  await ana.press("go leave", "go duel-ground", "go leave", "go shop", "save");
  const { saved } = await ana.account();
  await otherTab.page.bringToFront();
  await otherTab.press("save");

  assert.match(await otherTab.text("#notice"), /another tab or browser, so this was not saved/);
  assert.deepEqual((await otherTab.account()).saved, saved);
  assert.equal(saved.progress.memory.flags.festival, 1);
  await otherTab.screenshot("two-tabs");
  // Chromium itself logs the status of a refused request.
  assert.deepEqual(
    otherTab.errors.filter((error) => !error.includes("status of 409")),
    [],
  );
  await otherTab.page.close();
});

test("the ranking has five views, with her name as text", async () => {
  await ana.page.setViewportSize({ width: 360, height: 740 });
  await ana.press("ranking");
  await ana.page.locator("table").first().waitFor();

  assert.deepEqual(await ana.page.locator("tbody tr:first-child td:nth-child(2)").allInnerTexts(), [
    ...[NAME, NAME, NAME],
    ...["Tutor Ombrel", "Tutor Ombrel"],
  ]);
  await ana.screenshot("ranking");
});

test("a Spanish browser gets the page, the story and a duel in Spanish", async () => {
  const context = await browser.newContext({ locale: "es-ES" });
  const beto = await Player.open(context, server.url);
  await beto.page.getByLabel("Nombre").fill("{name} 100%");
  await beto.page.getByLabel("Contraseña").fill("correct horse");
  await beto.page.getByRole("button", { name: "Crear cuenta" }).click();
  assert.equal(await beto.text(".purse"), "{name} 100% · Estrellas: 0");

  await beto.press("deck");
  await beto.page.getByRole("button", { name: "Quitar" }).first().click();
  await beto.press("done");
  assert.equal(await beto.text("#notice"), "Un mazo necesita 40 cartas, y el tuyo tiene 39.");
  await beto.page.getByRole("button", { name: "Añadir" }).click();
  await beto.press("done");
  const english = /\b(the|you|your|and|with|undefined)\b|[{]\d/i;
  for (let scenes = 0; scenes < 12 && (await beto.key("duel").count()) === 0; scenes++) {
    assert.doesNotMatch(await beto.text(), english);
    await beto.page.locator(".way").first().click();
  }
  await beto.press("duel");
  await beto.page.locator(".hand .card:has(b)").first().click();
  await beto.press("place 1", "end");
  assert.match(await beto.text(), /Turno 3 · Terreno: .*Empiezas el turno 3\./s);
  assert.doesNotMatch(await beto.text(), english);
  await beto.screenshot("duel-in-spanish");

  await beto.press("language");
  await beto.page.getByText("Turn 3 · Terrain: ").waitFor();
  assert.deepEqual(beto.errors, []);
  await context.close();
});

test("she signs out with no error logged, and the stopped server leaves one whole file", async () => {
  await ana.press("sign-out");
  await ana.page.getByLabel("Name").waitFor();
  assert.deepEqual(ana.errors, []);

  assert.ok(existsSync(`${folder}/referee.db-wal`));
  await server.stop();
  assert.ok(!existsSync(`${folder}/referee.db-wal`));
});
