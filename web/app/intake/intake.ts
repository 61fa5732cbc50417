import { batch, computed, signal } from "@preact/signals";
import { type FileKind, type InputFile, MAX_FILE_BYTES } from "../../api/input-types.ts";
import { describeProblem } from "../../api/problem.ts";
import { Part } from "../items/part.ts";
import type { Arrival, Puzzle, PuzzleName, Shell } from "../items/puzzle.ts";
import { asProblem, textFile } from "../shared/source.ts";

/** A file, and the kinds that it may be, the likeliest first. */
export interface Candidate {
  file: InputFile;
  kinds: FileKind[];
}

const PASTED = "Pasted text";
const PASTED_NAMES: Record<FileKind, string> = {
  deck: "Pasted deck",
  games: "Pasted grid",
  words: "Pasted words",
  puzzle: "Pasted puzzle",
  results: "Pasted results",
  answers: "Pasted answers",
};

export const puzzleFor = (kind: FileKind): PuzzleName =>
  kind === "deck" || kind === "answers" ? "deck" : "words";

/** Pasted text is named after what it is taken for. */
function named({ file, kind }: Arrival): Arrival {
  const isPasted = file.name === PASTED || Object.values(PASTED_NAMES).includes(file.name);
  return isPasted ? { file: { ...file, name: PASTED_NAMES[kind] }, kind } : { file, kind };
}

/** Takes in files and pasted text, and hands each to its puzzle or asks what it is. */
export class Intake {
  readonly part = new Part({ unclear: [] as Candidate[] }, {});
  private readonly shell: Shell;
  private readonly puzzles: Record<PuzzleName, Puzzle>;
  /** The latest files, and the step that each puzzle took to open them. */
  private readonly latest = signal<{ arrivals: Arrival[]; steps: Map<Puzzle, object> }>();

  /** The files that can still be taken for something else, since nothing has been done with them. */
  readonly taken = computed(() => {
    const { arrivals = [], steps = [] } = this.latest.value ?? {};
    return [...steps].every(([{ part }, step]) => part.undoSteps.value[0] === step) ? arrivals : [];
  });

  constructor(shell: Shell, puzzles: Record<PuzzleName, Puzzle>) {
    this.shell = shell;
    this.puzzles = puzzles;
  }

  openFiles(files: File[]): void {
    this.shell.runtime.attempt(async () => {
      const candidates: Candidate[] = [];
      const complaints: string[] = [];
      for (const file of files) {
        const read = await readFile(file);
        const outcome = typeof read === "string" ? read : await this.identify(read);
        if (typeof outcome === "string") complaints.push(outcome);
        else candidates.push(outcome);
      }
      this.sort(candidates);
      for (const complaint of complaints) this.shell.complain(complaint);
    });
  }

  openPasted(text: string): void {
    this.shell.runtime.attempt(async () => {
      const outcome = await this.identify(textFile(PASTED, text));
      if (typeof outcome === "string") this.shell.complain(outcome);
      else this.sort([outcome]);
    });
  }

  take(unnamed: Arrival[]): void {
    const arrivals = unnamed.map(named);
    const steps = new Map<Puzzle, object>();
    batch(() => {
      for (const name of ["deck", "words"] as const) {
        const puzzle = this.puzzles[name];
        const own = arrivals.filter(({ kind }) => puzzleFor(kind) === name);
        if (own.length === 0) continue;
        this.shell.show(name);
        puzzle.open(own);
        steps.set(puzzle, puzzle.part.undoSteps.value[0] ?? {});
      }
      this.latest.value = { arrivals, steps };
    });
  }

  /** Puts back what the latest files replaced, and opens them again with one as another kind. */
  retake(changed: Arrival, kind: FileKind): void {
    const { arrivals = [], steps = [] } = this.latest.value ?? {};
    for (const [puzzle] of steps) {
      puzzle.part.travel("undo");
      puzzle.resume();
    }
    // Two files that were each taken for the other change places.
    const isSwap = arrivals.length === 2 && puzzleFor(kind) === "words";
    const kindOf = (arrival: Arrival) => {
      if (arrival === changed) return kind;
      return isSwap && arrival.kind === kind ? changed.kind : arrival.kind;
    };
    this.shell.take(arrivals.map((arrival) => ({ ...arrival, kind: kindOf(arrival) })));
  }

  /** With no kind, the file is left out. */
  answer(question: Candidate, kind?: FileKind): void {
    const others = this.part.work.value.unclear.filter((other) => other !== question);
    this.part.update({ unclear: [] });
    this.sort(kind ? [{ ...question, kinds: [kind] }, ...others] : others);
  }

  forget(): void {
    this.latest.value = undefined;
  }

  /** A file that may be a grid or a list is whichever the files beside it are not. */
  private sort(candidates: Candidate[]): void {
    const clear = candidates.flatMap(({ kinds }) => (kinds.length === 1 ? kinds : []));
    const narrowed = candidates.map(({ file, kinds }) => {
      const open = kinds.filter((kind) => kind === "deck" || !clear.includes(kind));
      return { file, kinds: open.length > 0 ? open : kinds };
    });
    const unclear = narrowed.filter(({ kinds }) => kinds.length > 1);
    const arrivals = narrowed.flatMap(({ file, kinds: [kind, other] }) =>
      kind && !other ? [{ file, kind }] : [],
    );
    if (arrivals.length > 0) this.shell.take(arrivals);
    if (unclear.length > 0) {
      this.part.update({ unclear: [...unclear, ...this.part.work.value.unclear] });
    }
  }

  private identify(file: InputFile): Promise<Candidate | string> {
    return this.shell.runtime
      .use("inputTools", (tools) => tools.call("identify", file))
      .then(
        (kinds) => ({ file, kinds }),
        (error) => describeProblem(asProblem(error)),
      );
  }
}

/** The file's bytes, or why they were not read. */
async function readFile(file: File): Promise<InputFile | string> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    return `${name}: the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;
  }
  return file.arrayBuffer().then(
    (buffer) => ({ name, bytes: new Uint8Array(buffer) }),
    () => `${name}: this cannot be read. Is it a folder?`,
  );
}
