import { CONTEST_SIDE } from "../../../api/words-types.ts";
import { rolled } from "../../words/rolling.ts";
import { wordsStart } from "../../words/work.ts";
import type { Sample } from "../kind.ts";

/** Its first game shows a five-letter word, and a Q read as QU. */
const SEED = 33;

const sample = (id: string, name: string, about: string, count: number): Sample => ({
  id,
  name,
  about,
  async start(runtime) {
    const inputs = await rolled(runtime, { count, side: CONTEST_SIDE, seed: SEED }, "Sample games");
    return wordsStart("contest", { inputs });
  },
});

export const CONTEST_SAMPLES = [
  sample("games", "100 games", "5×5 grids, as in the contest", 100),
  sample("many-games", "100,000 games", "To see how fast it goes", 100_000),
];
