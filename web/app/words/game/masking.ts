import { isOffensive, withMask } from "../../../api/offensive.ts";
import type { Result } from "../job.ts";

/** Nobody chose the words of a built-in list, so only those are ever masked. */
export const isMaskable = ({ builtIn }: Result, word: string) =>
  builtIn !== undefined && isOffensive(word);

export const maskFor = (result: Result, showsOffensive: boolean) => (word: string) =>
  showsOffensive || !result.builtIn ? word : withMask(word);
