import { randomSeed } from "../../api/seed.ts";
import type { RollOptions } from "../../api/words-types.ts";
import type { Runtime } from "../shared/runtime.ts";
import { exactFile } from "../shared/source.ts";
import type { WordsModel } from "./words-model.ts";
import { AT_THE_START, type Inputs, withGames } from "./work.ts";

type Roll = RollOptions & { side: number };

export async function rolled(runtime: Runtime, roll: Roll, name: string): Promise<Inputs> {
  const text = await runtime.use("wordTools", (tools) => tools.call("roll", roll));
  return withGames(exactFile(name, text), { width: roll.side, height: roll.side });
}

/** New grids for the same item, under its list and rules. A board is rolled to be played. */
export function rollAgain(model: WordsModel, roll: Omit<Roll, "seed">, name: string): void {
  const { item, shell } = model;
  shell.runtime.attempt(async () => {
    const grids = await rolled(shell.runtime, { ...roll, seed: randomSeed() }, name);
    const isRound = model.inputs.value.kind === "board";
    const { drawer } = item.place.value;
    const place = { ...AT_THE_START, hidesAnswers: isRound, ...(drawer === "roll" && { drawer }) };
    const inputs = { ...model.inputs.value, ...grids, isRound };
    item.change("Roll", { inputs, title: undefined }, place, isRound ? "round" : undefined);
  });
}
