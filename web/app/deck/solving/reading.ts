// Turns the inputs into decks to solve or judge, or into the reasons why not. None of it is saved.
import type {
  DeckPuzzle,
  DeckRecord,
  Judgement,
  PuzzleDescription,
  Survey,
  Verdict,
} from "../../../api/deck-types.ts";
import type { InputFile } from "../../../api/input-types.ts";
import type { Problem } from "../../../api/problem.ts";
import type { Remote } from "../../../worker/remote.ts";
import { asProblem, exactFile } from "../../shared/source.ts";
import { typedGoal } from "../goal/goal.ts";
import { CONTEST_GOAL, type DeckWork, type Goal, isContestGoal, namesNoCards } from "../work.ts";

type Tools = Remote<"deckTools">;

const INPUT_FIELDS = [
  "files",
  "goal",
  "answersFile",
  "firstMoves",
  "detours",
  "wantsNearest",
] as const;

export type DeckInputs = Pick<DeckWork, (typeof INPUT_FIELDS)[number]>;

export const hasSameInputs = (one: DeckInputs, other: DeckInputs) =>
  INPUT_FIELDS.every((field) => one[field] === other[field]);

/** A deck with its goal. */
export interface Task
  extends Pick<
    Survey,
    "size" | "goalCards" | "inPlace" | "first" | "firstCount" | "misfit" | "obstacle"
  > {
  /** The same for the same puzzle, however it was typed. */
  key: string;
  puzzle: DeckPuzzle;
  /** How many cards the nearest order has in place, if that is what is sought. */
  nearest?: number;
}

/** One deck of the files, or what stands where one should. */
export interface DeckLine {
  /** Its index in `files`. */
  file: number;
  line: number;
  /** Absent when `problem` says why this is not a deck. */
  task?: Task;
  problem?: Problem;
  /** The same deck, solved from where the user's own moves leave it. */
  detour?: Task | undefined;
  verdict?: Verdict | undefined;
}

export interface DecksRead {
  /** With the defaults that suit the decks. */
  goal: Goal;
  entries: DeckLine[];
  judgement: Judgement | undefined;
  /** One deck, of playing cards or numbers. */
  isLonePack: boolean;
  warnings: Problem[];
}

/** Why the inputs as a whole are no use. */
export interface Refusal {
  part: "deck" | "goal" | "answers";
  problems: Problem[];
}

export async function readInputs(tools: Tools, inputs: DeckInputs): Promise<DecksRead | Refusal> {
  const { files, answersFile, firstMoves = {}, detours } = inputs;
  const reads = await Promise.all(files.map((file) => readFile(tools, file)));
  const lines = reads.flatMap(({ records }, file) => records.map((entry) => ({ ...entry, file })));
  const decks = lines.flatMap(({ deck }) => deck ?? []);
  if (decks.length === 0)
    return { part: "deck", problems: lines.flatMap((at) => at.problem ?? []) };

  const pack = lines.length === 1 ? await tools.call("describe", { deck: decks[0] ?? "" }) : null;
  const goal = answersFile ? CONTEST_GOAL : await withDefaults(tools, inputs.goal, pack);
  const seeksNearest = Boolean(inputs.wantsNearest && !answersFile);
  const tasks = await survey(tools, decks, goal, seeksNearest);
  const detourTasks = new Map<string, Task | undefined>();
  for (const deck of tasks.keys()) {
    const [first, from = deck] = [firstMoves[deck], detours[deck]];
    if (first || from !== deck)
      detourTasks.set(deck, (await survey(tools, [from], goal, seeksNearest, first)).get(from));
  }
  const misfits = [...tasks.values()].flatMap(({ misfit }) => misfit ?? []);
  if (misfits.length === tasks.size) return { part: "goal", problems: misfits.slice(0, 1) };

  const judgement =
    answersFile &&
    (await tools.call("judge", asOneFile(files, lines), answersFile).catch(asProblem));
  if (judgement && "cause" in judgement) return { part: "answers", problems: [judgement] };

  const entries = lines.map(({ file, line, deck, problem }, index): DeckLine => {
    if (deck === null) return { file, line, problem };
    const [task, detour] = [tasks.get(deck) as Task, detourTasks.get(deck)];
    return { file, line, task, detour, verdict: judgement?.decks[index] };
  });
  const warnings = judgement ? judgement.warnings : reads.flatMap((read) => read.warnings);
  const isLonePack = pack !== null && pack.notation !== "letters";
  return { goal, entries, judgement, isLonePack, warnings };
}

async function withDefaults(tools: Tools, goal: Goal, pack: PuzzleDescription | null) {
  const usual = pack?.routineGoal ?? CONTEST_GOAL;
  // Whoever has only laid out cards that cannot be put in order has yet to ask for anything.
  const isMoot = async (deck: string) =>
    isContestGoal(goal) && (await tools.call("findObstacle", { deck })) !== null;
  const isOpen =
    pack?.routineGoal && namesNoCards(goal) && (goal.mayBeOpen || (await isMoot(pack.deck)));
  return { ...goal, target: isOpen ? usual.target : goal.target, using: goal.using || usual.using };
}

/** A file that is refused whole stands for one bad deck, so that later answers keep their lines. */
async function readFile(tools: Tools, file: InputFile) {
  const read = await tools.call("read", file).catch(asProblem);
  if (!("cause" in read)) return read;
  const entry: DeckRecord = { line: read.line, deck: null, problem: read };
  return { records: [entry], warnings: [] };
}

async function survey(
  tools: Tools,
  decks: string[],
  goal: Goal,
  seeksNearest: boolean,
  first?: string,
): Promise<Map<string, Task>> {
  const distinct = [...new Set(decks)];
  const typed = { ...typedGoal(goal), first };
  const surveys = await tools.call("survey", distinct, typed);
  return new Map(
    surveys.map(({ target, places, using, ...facts }, index) => {
      const deck = distinct[index] as string;
      const key = [deck, target, places.join(";"), using, ...(first ? [facts.first] : [])].join(
        "|",
      );
      const task = { ...facts, key, puzzle: { deck, ...typed } };
      return [deck, seeksNearest ? towardsNearest(task) : task];
    }),
  );
}

function towardsNearest(task: Task): Task {
  const nearest = task.obstacle?.nearest ?? undefined;
  if (nearest === undefined) return task;
  return { ...task, key: `${task.key}|nearest`, obstacle: null, nearest };
}

/** The judge pairs answers with the decks of one file. */
function asOneFile(files: InputFile[], lines: DeckRecord[]): InputFile {
  if (files[0] && files.length === 1) return files[0];
  const text = lines.map(({ deck }) => deck ?? "?").join("\n");
  return exactFile(files.map(({ name }) => name).join(", "), text);
}
