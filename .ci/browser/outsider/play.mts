// What someone who installs the packed module writes. It is type-checked, and then run.
import { type DuelEvent, type DuelSetup, load } from "azar-duel";
import pack from "azar-duel/default-pack.json" with { type: "json" };

const rules = load(pack);
const setup: DuelSetup = {
  deck: rules.starterDeck("7"),
  opponent: { "@type": "computer", rival: 1 },
  terrain: 0,
  terrainLocked: false,
};

let duel = rules.duel(setup, "7");
const events: DuelEvent[] = [];
while (duel.turn()["@type"] === "to-act") {
  const step = duel.play(duel.suggest());
  if (!step.accepted) {
    throw new Error(step.reason);
  }
  duel = step.match;
  events.push(...step.events);
}

for (const event of events) {
  if (event["@type"] === "ended") {
    console.log(`Seat ${event.winner} won on turn ${duel.view().turn}.`);
    // @ts-expect-error The types are real ones: this kind of event has no such field.
    event.starchips;
  }
}
