// The deck's fields of a link, which docs/links.md describes. Every one must open for ever.
import { describeProblem } from "../../api/problem.ts";
import type { Start } from "../items/item.ts";
import type { Shell } from "../kinds/kind.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, exactFile } from "../shared/source.ts";
import { joinPlaces, splitPlaces } from "./goal/goal.ts";
import { NOTHING_FOUND, withProgress } from "./solving/ledger.ts";
import { readInputs, type Task } from "./solving/reading.ts";
import {
  CONTEST_GOAL,
  type DeckWork,
  deckStart,
  type Finding,
  type Goal,
  NO_WORK,
} from "./work.ts";

/** A puzzle that comes ready made, from a link or as a sample. */
export interface Setting {
  decks: string;
  goal?: Partial<Goal>;
  /** Claimed to reach the goal. */
  answer?: string | undefined;
  /** The user's own moves with which the answer starts. */
  first?: string | undefined;
  ownMoves?: string | undefined;
  showsCycles?: boolean;
}

export const writeLink = ({ decks, goal = {}, first, answer, ownMoves }: Setting) => ({
  deck: decks,
  target: goal.target?.trim(),
  place: splitPlaces(goal.places ?? ""),
  deal: goal.deal?.map((cards) => cards.replaceAll(";", " ").trim()).join(";"),
  using: goal.using === CONTEST_GOAL.using ? undefined : goal.using,
  first,
  moves: answer,
  play: ownMoves?.trim(),
});

export async function readLink(fields: URLSearchParams, shell: Shell): Promise<Start> {
  const field = (name: string) => fields.get(name) || undefined;
  const setting = {
    decks: field("deck") ?? "",
    goal: {
      target: field("target") ?? "",
      places: joinPlaces(fields.getAll("place")),
      deal: field("deal")?.split(";"),
      using: field("using")?.toUpperCase() ?? CONTEST_GOAL.using,
    },
    first: field("first"),
    ownMoves: field("play"),
  };
  const { start, task } = await startWith(shell.runtime, "Deck from a link", setting);
  const answer = field("moves");
  if (!task || !answer) return start;
  const finding = await replay(shell.runtime, task, answer);
  if (typeof finding !== "string") return { ...start, results: { [task.key]: finding } };
  shell.complain(finding);
  return start;
}

/** A new item for a setting, and its first deck if that can be read. */
export async function startWith(runtime: Runtime, name: string, setting: Setting) {
  const { decks, first, ownMoves, showsCycles } = setting;
  const goal = { ...CONTEST_GOAL, ...setting.goal };
  const read = async (work: DeckWork) => {
    const outcome = await runtime.use("deckTools", (tools) => readInputs(tools, work));
    return "entries" in outcome ? outcome.entries[0] : undefined;
  };
  const bare = { ...NO_WORK, files: [exactFile(name, decks)], goal };
  const entry = await read(bare);
  const byDeck = (moves?: string) => (moves ? { [entry?.task?.puzzle.deck ?? decks]: moves } : {});
  const work = { ...bare, firstMoves: byDeck(first), ownMoves: byDeck(ownMoves ?? first) };
  return {
    start: deckStart("decks", work, { follows: ownMoves ? "own" : "answer", showsCycles }),
    task: first ? (await read(work))?.detour : entry?.task,
  };
}

/** A link's answer is believed once it has been replayed; that it is shortest, never. */
async function replay(
  runtime: Runtime,
  { puzzle }: Task,
  linked: string,
): Promise<Finding | string> {
  const labelled = { ...puzzle, labels: { ...puzzle.labels, moves: "The link's answer" } };
  const play = await runtime
    .use("deckTools", (tools) => tools.call("play", labelled, linked))
    .catch(asProblem);
  if ("cause" in play) return `${describeProblem(play)}. It was left out.`;
  const { moves, count, answer } = play;
  if (answer === null) return "The link's answer was left out: its moves do not solve it.";
  const progress = { moves, count, answer, optimal: false, lowerBound: 0, seconds: 0 };
  return { ...withProgress(NOTHING_FOUND, progress, 0), isSettled: true };
}
