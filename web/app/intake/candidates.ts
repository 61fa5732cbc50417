// From files and pasted text to what each may be.
import { type FileKind, type InputFile, MAX_FILE_BYTES } from "../../api/input-types.ts";
import { describeProblem } from "../../api/problem.ts";
import type { Arrival } from "../kinds/kind.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, isUndecodable } from "../shared/source.ts";

/** A file, and the kinds that it may be, the likeliest first. It has none until it can be decoded. */
export interface Candidate {
  file: InputFile;
  kinds: FileKind[];
  isGuess?: boolean;
}

export const PASTED = "Pasted text";
const PASTED_NAMES: Record<FileKind, string> = {
  deck: "Pasted deck",
  games: "Pasted grid",
  words: "Pasted words",
  puzzle: "Pasted puzzle",
  results: "Pasted results",
  answers: "Pasted answers",
};

/** Pasted text is named after what it is taken for. */
export function named(arrival: Arrival): Arrival {
  const { file, kind } = arrival;
  const isPasted = file.name === PASTED || Object.values(PASTED_NAMES).includes(file.name);
  return isPasted ? { ...arrival, file: { ...file, name: PASTED_NAMES[kind] } } : arrival;
}

/** The file's bytes, or why they were not read. */
export async function readFile(file: File): Promise<InputFile | string> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    return `${name}: the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;
  }
  return file.arrayBuffer().then(
    (buffer) => ({ name, bytes: new Uint8Array(buffer) }),
    () => `${name}: this cannot be read. Is it a folder?`,
  );
}

/** What the file may be, or why it is of no use. */
export async function identify(runtime: Runtime, file: InputFile): Promise<Candidate | string> {
  const kinds = await runtime
    .use("inputTools", (tools) => tools.call("identify", file))
    .catch(asProblem);
  if (!("cause" in kinds)) return { file, kinds };
  return isUndecodable(kinds) ? { file, kinds: [] } : describeProblem(kinds);
}

/** A picture is a puzzle, unless a list is welcome and it has no grid. Reading it tells any fault. */
export async function identifyPicture(runtime: Runtime, file: InputFile, mayBeList: boolean) {
  const reader = mayBeList && (await import("../../picture/pictures.part.ts"));
  const isList = reader && (await reader.lacksGrid(await runtime.host(), file).catch(asProblem));
  return { file, kinds: [isList === true ? "words" : "puzzle"] } satisfies Candidate;
}

export const isClear = ({ kinds }: Candidate) => kinds.length === 1;

/** A file that may be a grid or a list is whichever the files beside it are not. */
export function narrowed(candidates: Candidate[]): Candidate[] {
  const present = candidates.filter(isClear).flatMap(({ kinds }) => kinds);
  return candidates.map((candidate) => {
    const kinds = candidate.kinds.filter((kind) => kind === "deck" || !present.includes(kind));
    const isSettled = kinds.length === 1 && !isClear(candidate);
    return isSettled ? { ...candidate, kinds, isGuess: true } : candidate;
  });
}

export const arrivalsOf = (candidates: Candidate[]): Arrival[] =>
  candidates.flatMap(({ kinds: [kind], ...rest }) => (kind ? { ...rest, kind } : []));
