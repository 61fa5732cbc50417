import { isBetter } from "../deck/solving/ledger.ts";
import { type DeckContents, type DeckSettings, type DeckWork, deckStart } from "../deck/work.ts";
import type { Start } from "../items/item.ts";
import type { FormerFiles } from "./files.ts";

type Findings = DeckContents["results"];

/** The steps of its history have no findings and no settings. */
export type FormerDeckWork = DeckWork & Partial<DeckSettings> & { findings?: Findings };

/** Each move was one letter. */
const withCount = ([key, finding]: [string, Findings[string]]) => [
  key,
  { ...finding, count: finding.moves?.length ?? null },
];

export function fromDeckWork(former: FormerDeckWork, place: object, files: FormerFiles): Start {
  const {
    goal,
    ownMoves,
    detours,
    findings = {},
    isStopped,
    seconds,
    memoryMiB,
    faces,
    tempo,
  } = former;
  const answersFile = files.of(former.answersFile);
  const work = {
    files: former.files.map((file) => files.of(file)),
    goal,
    answersFile,
    ownMoves,
    detours,
  };
  return {
    ...deckStart(answersFile ? "deck-entry" : "decks", work, place),
    settings: { isStopped, seconds, memoryMiB, faces, tempo },
    results: Object.fromEntries(Object.entries(findings).map(withCount)),
  };
}

export function withBestFindings(some: object = {}, others: object): Findings {
  const best = { ...some } as Findings;
  for (const [key, finding] of Object.entries(others as Findings)) {
    if (!best[key] || !isBetter(best[key], finding)) best[key] = finding;
  }
  return best;
}
