// Moves against work, on one thread and with no clock, so that any machine gives the same lengths.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { DeckScout } from "../../web/api/deck-search.ts";
import { DeckTools } from "../../web/api/deck-tools.ts";
import { sourceHost } from "../support/source-host.ts";

const { values: options } = parseArgs({
  options: {
    sizes: { type: "string", default: "52,50,48,46,44,42,40" },
    decks: { type: "string", default: "5" },
    doublings: { type: "string", default: "5" },
    // A row of c/deck/search/methods.c, to measure by itself.
    method: { type: "string" },
    seed: { type: "string", default: String(randomInt(1e6)) },
  },
});

const LEAST_WORK = 6.25e7;
const MEMORY_BYTES = 900 * 2 ** 20;

const { module } = sourceHost();
const { method } = options;
const methods = new DeckScout(module, MEMORY_BYTES).methodNames();
if (method && !methods.includes(method)) throw new Error(`The methods are ${methods.join(", ")}`);

const budgets = Array.from(
  { length: Number(options.doublings) + 1 },
  (_, doublings) => LEAST_WORK * 2 ** doublings,
);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function movesAfter(work, deck) {
  const scout = new DeckScout(module, MEMORY_BYTES, { searchBytes: MEMORY_BYTES, method });
  scout.glance(deck, {}, work);
  return scout.standing().moves?.length ?? Number.POSITIVE_INFINITY;
}

function row(size) {
  const scramble = { count: Number(options.decks), seed: Number(options.seed) };
  const decks = new DeckTools(module).scramble(size, scramble);
  const start = process.cpuUsage();
  const lengths = budgets.map((work) => median(decks.map((deck) => movesAfter(work, deck))));
  const { user, system } = process.cpuUsage(start);
  const allWork = decks.length * budgets.reduce((sum, work) => sum + work);
  const halvings = lengths.slice(1).map((length, at) => lengths[at] / length - 1);
  return [
    size,
    ...lengths.map((length) => (Number.isFinite(length) ? length : "none")),
    `${(100 * Math.max(...halvings)).toFixed(0)}%`,
    ((1000 * (user + system)) / allWork).toFixed(1),
  ];
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
const heads = ["Cards", ...budgets.map((work) => work / 1e9), "Dearest halving", "ns a unit"];
console.log(
  `Median moves by billions of units of work: ${method ?? "all methods"}, ` +
    `${options.decks} decks a row, seed ${options.seed}\n`,
);
printRow(heads);
printRow(heads.map(() => "---"));
for (const size of options.sizes.split(",")) printRow(row(Number(size)));
