// The module against what Recordings.java wrote on the JVM.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { checked, load } from "../../../target/azar/azar.js";

const target = (path) => new URL(`../../../target/${path}`, import.meta.url);
const pack = JSON.parse(readFileSync(target("azar/default-pack.json"), "utf8"));
const rules = load(pack);

function recorded(name) {
  const lines = readFileSync(target(`recordings/${name}.jsonl`), "utf8");
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Both sides write a record's keys in the order of its components, so the texts must be equal. */
function same(actual, expected, where) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) {
    assert.deepEqual({ where, value: actual }, { where, value: expected });
  }
}

function replay(start, steps, name) {
  let match = start;
  for (const [index, expected] of steps.entries()) {
    const where = `${name}, step ${index + 1}, ${expected.id}`;
    const step = match.play(expected.id);
    assert.ok(step.accepted, `${where}: ${step.reason}`);
    match = step.match;
    same(step.events, expected.events, where);
    same(step.text, expected.text, where);
    same(match.fingerprint?.(), expected.fingerprint, where);
    if (expected.after) {
      same(
        { view: match.view(), legal: match.legal(), drawn: match.draw() },
        expected.after,
        where,
      );
    }
  }
  return match;
}

test("1,000 refereed duels give the JVM's fingerprints, events and text", () => {
  const submissions = recorded("tickets").map(({ submission, steps }) => {
    const { ticket } = submission;
    const made = replay(rules.ticket(ticket), steps, ticket.terms.id).submission();
    same(made, submission, ticket.terms.id);
    return JSON.stringify(made);
  });
  assert.equal(submissions.length, 1000);
  writeFileSync(target("recordings/submissions.jsonl"), submissions.join("\n"));
});

test("10 whole stories do too", (t) => {
  const stories = recorded("stories");
  assert.equal(stories.length, 10);
  for (const { setup, seed, steps } of stories) {
    const end = replay(rules.story(setup, seed), steps, setup.name);
    assert.equal(end.view().screen["@type"], "the-end");
  }
  t.diagnostic(`${stories.flatMap((story) => story.steps).length} steps`);
});

test("so do duels of two seats, and the bots suggest the JVM's moves", () => {
  for (const { setup, seed, steps } of recorded("duels")) {
    let match = rules.duel(setup, seed);
    for (const step of steps) {
      assert.equal(match.suggest(), step.id);
      match = replay(match, [step], `duel ${seed}`);
    }
    assert.equal(match.turn()["@type"], "over");
  }
});

test("a bot that searches gives a legal action", () => {
  const duel = rules.ticket(recorded("tickets")[0].submission.ticket);
  assert.ok(duel.legal().includes(duel.suggest("search:4")));
  assert.throws(() => duel.suggest("gredy"), /Did you mean "greedy"/);
});

test("the codec reads and writes every type as Jackson stores it", () => {
  const samples = recorded("samples");
  for (const { type, value } of [...samples, { type: "StoryPack", value: pack.content }]) {
    assert.deepEqual(checked(type, value), value, type);
  }
  const declared = readFileSync(target("azar/records.d.ts"), "utf8").match(/(?<=export \w+ )\w+/g);
  const tried = new Set([...samples.map((sample) => sample.type), "StoryPack", "DuelPack"]);
  assert.deepEqual(tried, new Set(declared));
});

test("a bad action is refused, and a bad argument gets its cause", () => {
  const story = rules.story({ "@type": "new-game", name: "Ana" }, "7");
  const against = { deck: rules.starterDeck("7"), terrain: 0, terrainLocked: false };
  const duel = rules.duel({ ...against, opponent: { "@type": "computer", rival: 1 } }, "7");

  assert.equal(story.play("fly").code, "match.no-such-action");
  assert.equal(story.play("save").code, "story.cannot-save");
  for (const action of ["pick 999", "pick 0", "attack 9 9", "use 99", "pick Ñandú", ""]) {
    assert.equal(duel.play(action).accepted, false, action);
  }
  assert.throws(() => story.view("1"), /there is no seat 1/);
  assert.throws(() => story.play(7), /expected text, but found 7/);
  assert.throws(() => load({}), /expected an object with "content"/);
  assert.throws(() => rules.card(1.5), /expected a whole number/);
  assert.throws(() => rules.card(9999), /9999/);
  assert.throws(() => rules.story({ "@type": "new-game", name: " " }, "7"), /1 to 40 characters/);
  assert.throws(() => checked("Screen", { "@type": "map" }), /a kind of Screen, but found "map"/);
});

test("the module is at most 350 KB gzipped", (t) => {
  const bytes = gzipSync(readFileSync(target("azar/azar.js"))).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 350_000, `it has ${bytes} bytes`);
});
