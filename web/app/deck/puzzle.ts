// Turns files and links into decks to solve, or into the reasons why not.
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { DeckLink } from "../link.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, type Refusal, textFile } from "../shared/source.ts";
import { type Entry, freshEntry } from "./entry.ts";

export interface Decks {
  file: InputFile;
  entries: Entry[];
  warnings: Problem[];
}

export interface Target {
  /** The order to reach; empty for the deck in order. */
  target: string;
  /** The same as it was given. */
  targetFile: InputFile | undefined;
}

export const TARGET = "Target order";
export const IN_ORDER: Target = { target: "", targetFile: undefined };

const LINKED = "Deck from a link";
const WRONG_ANSWER: Problem = {
  code: "wrong-answer",
  file: LINKED,
  line: 0,
  column: 0,
  cause: "its moves do not solve it, so it was solved afresh",
};

export const replay = (runtime: Runtime, deck: string, moves: string, target: string) =>
  runtime.use("deckTools", (tools) => tools.call("replay", deck, moves, target));

/** A file is refused only when it has no deck at all. */
async function readFile(runtime: Runtime, file: InputFile): Promise<Decks | Refusal> {
  const read = await runtime.use("deckTools", (tools) => tools.call("read", file)).catch(asProblem);
  if ("cause" in read) return { file, problems: [read] };
  const problems = read.entries.flatMap(({ problem }) => problem ?? []);
  if (problems.length === read.entries.length) return { file, problems };
  return { file, entries: read.entries.map(freshEntry), warnings: read.warnings };
}

/** Several files become one list of their decks, and what is not a deck becomes a warning. */
export async function readFiles(runtime: Runtime, files: InputFile[]): Promise<Decks | Refusal> {
  const reads = await Promise.all(files.map((file) => readFile(runtime, file)));
  const good = reads.filter((read) => "entries" in read);
  if (reads[0] && (reads.length === 1 || good.length === 0)) return reads[0];

  const decks = good.flatMap(({ entries }) => entries.flatMap(({ deck }) => deck ?? []));
  const warningsOf = (read: Decks | Refusal) =>
    "problems" in read
      ? read.problems
      : [...read.warnings, ...read.entries.flatMap(({ problem }) => problem ?? [])];
  return {
    file: textFile(good.map(({ file }) => file.name).join(", "), decks.join("\n")),
    entries: decks.map((deck, index) => freshEntry({ line: index + 1, deck, problem: null })),
    warnings: reads.flatMap(warningsOf),
  };
}

/** A link's answer is believed once it has been replayed; that it is shortest, never. */
export async function readLink(
  runtime: Runtime,
  link: DeckLink,
): Promise<(Decks & Target) | Refusal> {
  const file = textFile(LINKED, link.deck);
  const played = await replay(runtime, link.deck, link.moves ?? "", link.target).catch(asProblem);
  if ("cause" in played) return { file, problems: [{ ...played, file: LINKED }] };

  const { moves, target, decks, inPlace } = played;
  const entry = freshEntry({ line: 1, deck: decks[0] ?? "", problem: null });
  const answer = { moves, answer: `${moves}${moves.length}`, inPlace: inPlace.at(-1) ?? 0 };
  const solved = decks.at(-1) === target;
  return {
    file,
    ...(link.target ? { target, targetFile: textFile(TARGET, target) } : IN_ORDER),
    entries: [link.moves && solved ? { ...entry, ...answer, searched: true } : entry],
    warnings: link.moves && !solved ? [WRONG_ANSWER] : [],
  };
}

/** `deck` is one of those that the target is meant for. */
export async function readTarget(
  runtime: Runtime,
  file: InputFile,
  deck: string,
): Promise<Target | Refusal> {
  const text = new TextDecoder().decode(file.bytes);
  const played = await replay(runtime, deck, "", text).catch(asProblem);
  if (!("cause" in played)) return { target: played.target, targetFile: file };
  return { file, problems: [{ ...played, file: TARGET, line: played.column > 0 ? 1 : 0 }] };
}
