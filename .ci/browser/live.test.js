// Two players and a spectator on the live page, against the real server.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { Player, startBrowser, startServer } from "./player.js";

test("a duel is created, played, watched, reloaded and given up", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/azar-live-`);
  const server = await startServer(folder);
  t.after(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  const browser = await startBrowser();
  t.after(() => browser.close());
  const phone = await browser.newContext({ viewport: { width: 360, height: 740 } });
  const desk = await browser.newContext({ viewport: { width: 1024, height: 700 } });
  const host = await Player.open(phone, `${server.url}/live.html`);
  await host.press("create");
  await host.page.getByText("To watch").waitFor();
  await host.screenshot("live-links");
  const links = await host.page.locator("main a").allInnerTexts();
  const first = await Player.open(phone, links[0]);
  const second = await Player.open(desk, links[1]);
  const spectator = await Player.open(desk, links[2]);
  const atStep = (player, step) => player.page.locator(`main[data-step="${step}"]`).waitFor();

  // Only a monster's figures are bold. A hand without one plays a card to the back row.
  await atStep(first, 1);
  const monsters = first.page.locator(".hand .card:has(b)");
  const hasMonster = (await monsters.count()) > 0;
  await (hasMonster ? monsters.first().click() : first.press("pick 1"));
  await atStep(first, 2);
  await first.press(hasMonster ? "own monsters 0" : "own backRow 0");
  await first.screenshot("live-player");
  await first.press(hasMonster ? "place 1 down" : "set 1");
  await atStep(first, 3);
  await first.press("end");

  await spectator.page.reload();
  await Promise.all([atStep(second, 4), atStep(spectator, 4)]);
  assert.equal(await spectator.page.locator(".own .card.down").innerText(), "Face-down");
  assert.equal(await second.page.locator(".other .card.down").innerText(), "Face-down");
  assert.equal(await spectator.page.locator("main button:enabled, .hand .card").count(), 0);
  assert.match(await spectator.page.locator(".happened").innerText(), /face-down/);
  await spectator.screenshot("live-spectator");

  await second.press("give-up", "concede");
  await first.page.getByText("Winner: You.").waitFor();
  await spectator.page.getByText("Winner: Seat 0.").waitFor();
  for (const player of [host, first, second, spectator]) {
    assert.deepEqual(player.errors, []);
  }
});
