// What is saved of a word search in the making. Fields may be added, but none may change its meaning.
import type { InputFile } from "../../../api/input-types.ts";
import type { Problem } from "../../../api/problem.ts";
import type { MakeRequest } from "../../../api/words-making.ts";
import type { GridSize } from "../../../api/words-types.ts";

export type MakingOptions = Omit<MakeRequest, "words">;

export interface Making {
  options: MakingOptions;
  /** The list that the grid on show was made from, and what there was to say of it. */
  made?: { from: InputFile; warnings: Problem[] } | undefined;
  /** Why the options as they stand gave no grid. */
  refusal?: { problem: Problem; sizeThatFits?: GridSize } | undefined;
}

export function isMadeFrom(making: Making | undefined, list: InputFile | undefined): boolean {
  const from = making?.made?.from;
  if (!from || !list || from.encoding !== list.encoding) return false;
  return (
    from.bytes.length === list.bytes.length &&
    from.bytes.every((byte, at) => byte === list.bytes[at])
  );
}
