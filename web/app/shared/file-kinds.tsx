import type { FileKind } from "../../api/input-types.ts";
import { Select } from "./controls.tsx";

/** Each finishes the sentence "It is…". */
export const FILE_KIND_NAMES: Record<FileKind, string> = {
  deck: "a deck",
  answers: "an entry for decks",
  games: "a grid",
  words: "a word list",
  puzzle: "a grid with its words",
  results: "an entry for word games",
};

export const FILE_KINDS = Object.keys(FILE_KIND_NAMES) as FileKind[];

interface Props {
  label: string;
  value: FileKind;
  onChange(kind: FileKind): void;
}

export function FileKindChoice(props: Props) {
  return <Select {...props} options={FILE_KINDS.map((kind) => [kind, FILE_KIND_NAMES[kind]])} />;
}
