// Format 1 kept one workspace for each tab, with a part for decks and a part for words. Each part
// becomes an item, with its history.
import type { Candidate } from "../intake/candidates.ts";
import { firstState, type ItemState, type Start, type Step } from "../items/item.ts";
import { type Pieces, uniqueId, unpack } from "../items/pieces.ts";
import { parcelOf } from "../items/saved.ts";
import type { FormerTab, Shelf } from "../items/shelf.ts";
import { questionAbout } from "../kinds/question/question-model.ts";
import type { Runtime } from "../shared/runtime.ts";
import { type FormerDeckWork, fromDeckWork, withBestFindings } from "./deck-work.ts";
import { FormerFiles } from "./files.ts";
import { type FormerWordsWork, WordsWorkReader } from "./words-work.ts";

interface FormerScene {
  /** The id of a piece. */
  work: string;
  place: object;
}

type FormerStep = FormerScene & { label: string };

interface FormerPart extends FormerScene {
  changedAt: number;
  undo: FormerStep[];
  redo: FormerStep[];
}

type Tab = FormerTab & { parts: Record<string, FormerPart | undefined> };
type Convert = (work: never, place: object) => Start | Promise<Start>;

export async function migrate(
  shelf: Shelf,
  runtime: Runtime,
  { tabs, pieces }: { tabs: FormerTab[]; pieces: Pieces },
): Promise<void> {
  const files = new FormerFiles();
  const words = new WordsWorkReader(runtime, files);
  const converters: Record<string, Convert> = {
    deck: (work: FormerDeckWork, place) => fromDeckWork(work, place, files),
    words: (work: FormerWordsWork, place) => words.read(work, place),
    intake: ({ unclear }: { unclear: Candidate[] }) =>
      questionAbout(unclear.map(({ file, kinds }) => ({ file: files.of(file), kinds }))),
  };
  const states: ItemState[] = [];
  for (const { parts } of tabs as Tab[]) {
    for (const [name, convert] of Object.entries(converters)) {
      const state = parts[name] && (await stateOfPart(parts[name], pieces, convert));
      if (state) states.push(state);
    }
  }
  await shelf.replaceFormerTabs(
    withoutCopies(states, files).map((state) => parcelOf(uniqueId(), state)),
  );
}

/** Gives nothing for a part that never had anything in it. */
async function stateOfPart(part: FormerPart, pieces: Pieces, convert: Convert) {
  function startOf({ work, place }: FormerScene) {
    const value = unpack(work, pieces);
    return value && convert(value as never, place);
  }
  async function stepsOf(former: FormerStep[]): Promise<Step[]> {
    const steps: Step[] = [];
    for (const step of former) {
      const { kind, name, work, place } = (await startOf(step)) ?? {};
      if (kind && work && place)
        steps.push({ label: step.label, kind, name: name ?? "", work, place });
    }
    return steps;
  }
  const [start, undo, redo] = [
    await startOf(part),
    await stepsOf(part.undo),
    await stepsOf(part.redo),
  ];
  if (!start || ![start, ...undo, ...redo].some(({ name }) => name)) return undefined;
  return { ...firstState(start), changedAt: part.changedAt, undo, redo };
}

/** Each new tab began as a copy of the latest. The newest copy stays, with all their answers. */
function withoutCopies(states: ItemState[], files: FormerFiles): ItemState[] {
  const distinct = new Map<string, ItemState>();
  for (const state of states.toSorted((one, other) => one.changedAt - other.changedAt)) {
    const key = files.keyOf([
      state.work,
      ...[state.undo, state.redo].map((steps) => steps.map(({ work }) => work)),
    ]);
    distinct.set(key, {
      ...state,
      results: withBestFindings(distinct.get(key)?.results, state.results),
    });
  }
  return [...distinct.values()];
}
