import type { Result } from "../job.ts";

export const maskFor =
  ({ lexicon }: Result, showsOffensive: boolean) =>
  (word: string) =>
    lexicon && !showsOffensive ? lexicon.withMask(word) : word;
