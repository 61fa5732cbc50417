// The built command line on goals that are not the contest's, a process for each, at 52 cards.
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { Workspace } from "../support/cli.ts";

const { values: options } = parseArgs({
  options: {
    goals: { type: "string", default: "9" },
    seed: { type: "string", default: "1" },
    // MOVES:CARDS places that many cards; MOVES:all:DEPTH is a whole deck that many moves away.
    rows: { type: "string", default: "IO:4,CSF:4,IO:7,CSF:7,IO:8,IO:all:40,IOA:5,IOA:8" },
    flags: { type: "string", default: "" },
  },
});

let draws = 0;
function randomBelow(bound) {
  return createHash("sha1").update(`${options.seed} ${draws++}`).digest().readUInt32LE() % bound;
}

const cli = new Workspace();

/** Where random moves take some cards, or all of them: so the goal can be reached. */
async function randomTarget(using, cards, depth) {
  const typed = (letter) => (letter === "A" ? `cut ${1 + randomBelow(51)}` : letter);
  const moves = Array.from({ length: depth }, () => typed(using[randomBelow(using.length)])).join(
    " ",
  );
  const order = (await cli.json(`apply 1-52 ${moves}`)).result.split(" ");
  if (cards === "all") return order;
  // Two cards that mirror each other are no harder than one.
  const pairs = new Set();
  while (pairs.size < Number(cards)) pairs.add(randomBelow(26));
  const places = [...pairs].map((pair) => (randomBelow(2) ? pair : 51 - pair));
  return order.map((card, place) => (places.includes(place) ? card : "?"));
}

const range = (values) => `${Math.min(...values)} to ${Math.max(...values)}`;

console.log("| Moves | Goal | Proven | Length | Bound | Seconds | Peak MiB |");
console.log("|---|---|---|---|---|---|---|");
for (const row of options.rows.split(",")) {
  const [using, cards, depth = "400"] = row.split(":");
  const runs = [];
  while (runs.length < Number(options.goals)) {
    const target = (await randomTarget(using, cards, Number(depth))).join(",");
    const command = `deck --cards 1-52 --target ${target} --using ${using} --json ${options.flags}`;
    const start = performance.now();
    const { stdout, peakMiB } = await cli.measure(command.trim());
    const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
    runs.push({ ...JSON.parse(stdout).decks[0], seconds, peakMiB: Math.round(peakMiB) });
  }
  const cells = [
    using,
    cards === "all" ? `all, ${depth} random moves away` : `${cards} cards`,
    `${runs.filter(({ optimal }) => optimal).length} of ${runs.length}`,
    range(runs.map(({ count }) => count ?? Infinity)),
    range(runs.map(({ lowerBound }) => lowerBound)),
    range(runs.map(({ seconds }) => seconds)),
    Math.max(...runs.map(({ peakMiB }) => peakMiB)),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
cli.close();
