// The module's half of the benchmark. It reads what Timing.java printed, and plays the same duels.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../../../target/azar/azar.js";

const WARM_UP = 25;
const ROUNDS = 15;

const jvm = JSON.parse(readFileSync(0, "utf8"));
const pack = new URL("../../../target/azar/default-pack.json", import.meta.url);
const rules = load(JSON.parse(readFileSync(pack, "utf8")));
const duels = jvm.duels.map(({ ticket, actions }) => ({ dealt: rules.ticket(ticket), actions }));
const actions = duels.flatMap((duel) => duel.actions).length;

function round() {
  const start = process.cpuUsage();
  let sentences = 0;
  for (const duel of duels) {
    let match = duel.dealt;
    for (const action of duel.actions) {
      const step = match.play(action);
      match = step.match;
      sentences += step.text.length;
    }
  }
  const { user, system } = process.cpuUsage(start);
  assert.equal(sentences, jvm.sentences);
  return (user + system) / actions;
}

const warm = Array.from({ length: WARM_UP + ROUNDS }, round).slice(WARM_UP);
const micros = warm.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
const ratio = `${(micros / jvm.micros).toFixed(1)}× the JVM's ${jvm.micros.toFixed(1)} µs`;
console.log(
  `| An action with the rival's reply, in Node | ${micros.toFixed(0)} µs | ${ratio} | at most 15× |`,
);
